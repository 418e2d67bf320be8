import type { Marker, Side } from '../../battle/index.ts';
import {
  applyLegal,
  decisionOf,
  orderOptions,
  sampleGame,
  usesLeft,
  type Orders,
  type Situation,
} from '../../rules/index.ts';
import { turnsLeft } from '../judgement/worth.ts';
import { salvo } from '../scripts/combat.ts';
import { WEIGHTS } from '../weights.ts';
import type { SearchContext } from './context.ts';
import { samplesOf } from './dice.ts';
import { searchActivation } from './initiative.ts';
import { weighActions } from './outcomes.ts';
import { stopAtRally } from './playout.ts';

const MOST_EVALUATIONS = 400;
const SALVO_SAMPLES = 10;

/** What playing a special marker at once would gain. The evaluation already charges for the use that is spent. */
function gainOf(ordered: Situation, side: Side, marker: Marker, context: SearchContext): number {
  const { evaluation, budget, random } = context;
  const before = evaluation.margin(ordered, side, 'toMove');
  const game = sampleGame({ ...ordered, play: { ...ordered.play, sealed: [true, true] } }, random);
  // With nothing else on the stack or in the cup, the game cannot run on into the rest of the turn.
  game.play.stack.splice(0, Infinity, { kind: 'pick', side });
  game.cup = [marker];
  applyLegal(game, side, { type: 'pick', marker });
  if (!game.play.activation) return -Infinity;
  if (decisionOf(game)!.kind !== 'salvo')
    return (
      searchActivation(game, side, Math.min(MOST_EVALUATIONS, budget.evaluations), context).margin - before
    );
  const samples = samplesOf(SALVO_SAMPLES, random);
  return (
    weighActions(
      stopAtRally(game),
      side,
      [salvo(game)],
      samples,
      (s, stage) => evaluation.margin(s, side, stage),
      budget,
    )[0] - before
  );
}

/** 2.1.2: the special markers that are worth more now than in hand, and those that would otherwise go unused. */
export function specialsFor(ordered: Situation, side: Side, context: SearchContext): Orders['specials'] {
  return orderOptions(ordered, side).specials.filter(
    (marker) =>
      usesLeft(ordered, marker) > turnsLeft(ordered) ||
      gainOf(ordered, side, marker, context) > WEIGHTS.thrift,
  );
}
