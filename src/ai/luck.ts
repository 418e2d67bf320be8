// What the dice and the cup gave beyond their odds, in points for the French. Each part is a fixed reckoning of what
// came up, less its mean over all that could have, so it averages 0 whoever plays and however good the evaluation is.
import { FRENCH, type Marker, type Side } from '../battle/index.ts';
import {
  applyLegal,
  chanceAtMost,
  copyGame,
  decisionOf,
  isOver,
  ROUTED,
  unitsActivatedBy,
  type Action,
  type EventOf,
  type Game,
  type GameEvent,
  type Random,
} from '../rules/index.ts';
import type { Evaluation } from './evaluation/evaluation.ts';
import { lossAt } from './judgement/worth.ts';
import { Budget } from './search/budget.ts';
import { samplesOf } from './search/dice.ts';
import { weighActions } from './search/outcomes.ts';
import { stopAtRally } from './search/playout.ts';

/** That of the blow that an action strikes, and that of the tests and the draw that come after. */
export type Luck = [blow: number, after: number];

const SAMPLES = 10;
/** In points: what each unit gains by passing an initiative test, and the share of a step's worth that a rally regains. */
const TEST_WORTH = { initiative: 0.15, rally: 0.6 };

/** A shot, a salvo or an attack with all that follows it, as the scripts would play it. */
function luckOfBlow(game: Game, side: Side, action: Action, evaluation: Evaluation, random: Random): number {
  const [real, usual] = [[game.chance], samplesOf(SAMPLES, random)].map(
    (samples) =>
      weighActions(
        game,
        side,
        [action],
        samples,
        (s, stage) => evaluation.margin(s, side, stage),
        new Budget(Infinity),
      )[0],
  );
  return side === FRENCH ? real - usual : usual - real;
}

function luckOfDraw(ended: Game, drawn: Marker, evaluation: Evaluation): number {
  const { play, cup } = ended;
  const margins = new Map<Marker, number>();
  for (const marker of new Set(cup)) {
    const activation = { ...play.activation!, units: unitsActivatedBy(ended, marker) };
    const next = { ...ended, play: { ...play, played: [...play.played, marker], activation } };
    margins.set(marker, evaluation.frenchMargin(next, null, 'toMove'));
  }
  return margins.get(drawn)! - cup.reduce((sum, marker) => sum + margins.get(marker)!, 0) / cup.length;
}

function luckOfTest(game: Game, { kind, units, rating, roll, total, passed }: EventOf<'test'>): number {
  if (kind !== 'initiative' && kind !== 'rally') return 0;
  const [unit] = units;
  const surprise = Number(passed) - chanceAtMost(rating, total - roll);
  const wasRouted = game.position.step[unit] + Number(passed) === ROUTED;
  const worth =
    kind === 'initiative'
      ? units.length
      : lossAt(game, unit, wasRouted ? ROUTED : 1) - lossAt(game, unit, Number(wasRouted));
  return (game.battle.units[unit].side === FRENCH ? 1 : -1) * surprise * TEST_WORTH[kind] * worth;
}

/** Plays a legal action in a game that records its events, and gives the luck that it brought. */
export function playForLuck(
  game: Game,
  side: Side,
  action: Action,
  evaluation: Evaluation,
  random: Random,
): Luck {
  const { kind } = decisionOf(game)!;
  const isBlow =
    action.type !== 'pass' && action.type !== 'test' && ['combat', 'fire', 'salvo'].includes(kind);
  const blow = isBlow ? luckOfBlow(game, side, action, evaluation, random) : 0;
  const ended = game.play.activation && action.type !== 'move' ? stopAtRally(copyGame(game)) : null;
  if (ended) applyLegal(ended, side, action);

  const known = game.events!.length;
  applyLegal(game, side, action);
  const events: readonly GameEvent[] = game.events!.slice(known);
  let luck = 0;
  for (const event of events) if (event.type === 'test') luck += luckOfTest(game, event);
  const drawn = events.find((event) => event.type === 'marker');
  if (drawn && ended && isOver(ended) && ended.cup.length > 1)
    luck += luckOfDraw(ended, drawn.marker, evaluation);
  return [blow, luck];
}
