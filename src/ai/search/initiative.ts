import type { Marker, Side } from '../../battle/index.ts';
import {
  applyLegal,
  chanceToPass,
  copyGame,
  decisionOf,
  FAILED_TEST,
  initiativeTest,
  PASS,
  PASSED_TEST,
  pickOptions,
  testOptions,
  type Action,
  type Game,
} from '../../rules/index.ts';
import { best } from '../judgement/best.ts';
import { factsOfActivation } from '../scripts/activation-facts.ts';
import { scriptedMoves } from '../scripts/movement.ts';
import type { SearchContext } from './context.ts';
import { MoveSearch } from './move-search.ts';
import { searchMoves } from './movement.ts';
import { afterMoves } from './moves.ts';
import { stopAtRally } from './playout.ts';

/**
 * The margin and the plan's progress after a short search of an activation's moves, with no test taken and no shot
 * fired.
 */
export function searchActivation(
  start: Game,
  side: Side,
  evaluations: number,
  context: SearchContext,
): { margin: number; progress: number } {
  const { evaluation, doctrine, budget, random } = context;
  const game = stopAtRally(copyGame(start));
  const isAt = (...kinds: string[]): boolean => kinds.includes(decisionOf(game)?.kind ?? '');
  while (isAt('status', 'fire')) applyLegal(game, side, PASS);
  if (!isAt('move')) return { margin: evaluation.margin(game, side, 'toAttack'), progress: 0 };
  const facts = factsOfActivation(game, side, doctrine);
  const search = new MoveSearch(game, facts, evaluation, budget.of(evaluations), random.copy());
  const moves = facts.foes.length === 0 ? scriptedMoves(game, facts) : searchMoves(search, 1)[0].moves;
  const ended = afterMoves(game, side, moves)!;
  return {
    margin: evaluation.margin(ended, side, 'toAttack'),
    progress: search.planBonus(ended) - search.planBonus(game),
  };
}

/** With fewer evaluations than this for each marker, a marker is judged with no search of its moves. */
const LEAST_EVALUATIONS = 100;

/** 1.B: the marker that leaves the side best placed by going first. A march loses nothing by waiting. */
export function searchPick(start: Game, side: Side, context: SearchContext): Action {
  const markers = pickOptions(start, side);
  const evaluations = context.budget.evaluations / markers.length;
  const margin = (marker: Marker): number => {
    const game = copyGame(start);
    // The cup is left empty, so that the game cannot run on into another activation.
    game.cup = [marker];
    applyLegal(game, side, { type: 'pick', marker });
    if (!game.play.activation) return -1e6;
    if (evaluations < LEAST_EVALUATIONS) return context.evaluation.margin(game, side, 'toMove');
    return searchActivation(game, side, evaluations, context).margin;
  };
  return { type: 'pick', marker: best(markers, margin)! };
}

/** 2.4: a group takes its initiative test if the whole move that it may win is worth the half move that it risks. */
export function searchTest(start: Game, side: Side, evaluations: number, context: SearchContext): Action {
  const valueWith = (units: readonly number[], mark: number): number => {
    const game = copyGame(start);
    for (const unit of units) game.play.activation!.marks[unit] |= mark;
    const { margin, progress } = searchActivation(game, side, evaluations, context);
    return margin + progress;
  };
  const untested = valueWith([], 0);
  const group = testOptions(start).find((units) => {
    const chance = chanceToPass(initiativeTest(start, units[0]));
    return chance * valueWith(units, PASSED_TEST) + (1 - chance) * valueWith(units, FAILED_TEST) > untested;
  });
  return group ? { type: 'test', unit: group[0] } : PASS;
}
