import type { Evaluation } from '../ai/evaluation/evaluation.ts';
import { best } from '../ai/judgement/best.ts';
import { withOrders } from '../ai/search/orders.ts';
import type { Side } from '../battle/index.ts';
import {
  applyLegal,
  copyGame,
  orderOptions,
  pickOptions,
  refusalOf,
  type Action,
  type ActionOf,
  type Game,
} from '../rules/index.ts';
import type { PlayedEntry } from './replay-entries.ts';
import { determinise, LEAST_GAIN, type Suspect } from './suspect.ts';

/** The same orders with one thing changed: a reserve's markers, or one group's order. */
function ordersLike(game: Game, side: Side, given: ActionOf<'orders'>): Action[] {
  const { reserves, groups } = orderOptions(game, side, given.pair);
  const commitments = [...new Set(reserves)].flatMap((formation) => {
    const others = given.reserves.filter((each) => each !== formation);
    const markers = reserves.filter((each) => each === formation);
    return [[], ...markers.map((_, count) => markers.slice(0, count + 1))].map((taken) => ({
      ...given,
      reserves: [...others, ...taken].sort((a, b) => a - b),
    }));
  });
  const unordered = groups.filter(
    ({ units, inRange }) => inRange && !units.some((unit) => given.groups.includes(unit)),
  );
  const kept = [
    given.groups,
    ...given.groups.map((dropped) => given.groups.filter((unit) => unit !== dropped)),
  ];
  const changes = unordered.flatMap(({ units }) =>
    kept.map((others) => ({ ...given, groups: [...others, units[0]] })),
  );
  return [...commitments, ...changes].filter((orders) => !refusalOf(game, side, orders));
}

/** Judges a side's orders, or its pick of the first marker. */
export function suspectsOfCommand(evaluation: Evaluation, replayed: PlayedEntry): Suspect[] {
  const { side, entry, action: played } = replayed;
  const { start } = determinise(replayed);
  const worth = (action: Action): number => {
    if (action.type === 'orders') return evaluation.margin(withOrders(start, side, action), side, 'toMove');
    const game = copyGame(start);
    // With nothing under it on the stack, a marker with nothing to do cannot run on into the next.
    game.play.stack.splice(0, game.play.stack.length - 1);
    applyLegal(game, side, action);
    return evaluation.margin(game, side, 'toMove');
  };
  const others =
    played.type === 'orders'
      ? ordersLike(start, side, played)
      : pickOptions(start, side).map((marker): Action => ({ type: 'pick', marker }));
  const own = worth(played);
  const better = best(others, worth, own + LEAST_GAIN);
  return better
    ? [{ side, entry, start, played, better, later: [], gain: worth(better) - own, plainGain: 0 }]
    : [];
}
