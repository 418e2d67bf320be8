// Measures the luck of the dice and the cup, in points for the French. Each part is the value of what came up, less
// the mean value of all that could have. So it averages 0, whoever plays and however good the evaluation is, and
// subtracting it from a result only removes noise (a control variate).
import { FRENCH, type Marker, type Side } from '../battle/index.ts';
import {
  applyLegal,
  copyGame,
  copyPosition,
  decisionOf,
  isOver,
  unitsActivatedBy,
  type Action,
  type Game,
  type GameEvent,
  type Random,
} from '../rules/index.ts';
import type { Evaluation } from './evaluation/evaluation.ts';
import type { Stage } from './evaluation/schedule.ts';
import { Budget } from './search/budget.ts';
import { samplesOf } from './search/dice.ts';
import { outcomeOf, weighActions } from './search/outcomes.ts';
import { stageAtRest, stopAtRally } from './search/playout.ts';
import { luckOfTests } from './search/test-luck.ts';

/** In points for the French: the luck of an action's attack or shot, then that of the tests and the draw after it. */
export type Luck = [combat: number, after: number];

const SAMPLES = 10;

/** The luck of a shot, a salvo or an attack, with all that follows it played by the scripts. */
function luckOfCombat(
  game: Game,
  side: Side,
  action: Action,
  evaluation: Evaluation,
  random: Random,
): number {
  const marginOf = (s: Game, stage: Stage): number => evaluation.margin(s, side, stage);
  const ended = outcomeOf(game, side, action, game.chance);
  const real = marginOf(ended, stageAtRest(ended));
  const [usual] = weighActions(
    game,
    side,
    [action],
    samplesOf(SAMPLES, random),
    marginOf,
    new Budget(Infinity),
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

/** Plays a legal action in a game that records its events, and gives the luck that it brought. */
export function playForLuck(
  game: Game,
  side: Side,
  action: Action,
  evaluation: Evaluation,
  random: Random,
): Luck {
  const { kind } = decisionOf(game)!;
  const isCombat =
    action.type !== 'pass' && action.type !== 'test' && ['combat', 'fire', 'salvo'].includes(kind);
  const combat = isCombat ? luckOfCombat(game, side, action, evaluation, random) : 0;
  const ended = game.play.activation && action.type !== 'move' ? stopAtRally(copyGame(game)) : null;
  if (ended) applyLegal(ended, side, action);

  const before = { ...game, position: copyPosition(game.position) };
  const known = game.events!.length;
  applyLegal(game, side, action);
  const events: readonly GameEvent[] = game.events!.slice(known);
  // Other kinds of test are already counted in the luck of an attack or a shot.
  const apart = events.filter(
    (event) => event.type !== 'test' || event.kind === 'initiative' || event.kind === 'rally',
  );
  let luck = luckOfTests(before, apart, FRENCH);
  const drawn = events.find((event) => event.type === 'marker');
  if (drawn && ended && isOver(ended) && ended.cup.length > 1)
    luck += luckOfDraw(ended, drawn.marker, evaluation);
  return [combat, luck];
}
