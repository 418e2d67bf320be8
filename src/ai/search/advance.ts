import { FACINGS, type Side } from '../../battle/index.ts';
import {
  applyLegal,
  copyGame,
  decisionOf,
  firstOf,
  legalActions,
  sampleGame,
  type Action,
  type Random,
  type Situation,
} from '../../rules/index.ts';
import { best } from '../judgement/best.ts';
import { Threats } from '../judgement/threats.ts';
import { prizeOf } from '../judgement/worth.ts';
import { gainOfFollowUp, MOST_ADVANCES } from '../scripts/combat.ts';
import { WEIGHTS } from '../weights.ts';
import { Exposure } from './exposure.ts';

/** The advance, and its facing, that leaves least open to the enemy and most to a further attack. */
export function searchAdvance(view: Situation, side: Side, random: Random): Action {
  const start = sampleGame(view, random);
  const actions = firstOf(legalActions(start, side), MOST_ADVANCES * FACINGS.length);
  const units = [...new Set(actions.flatMap((action) => (action.type === 'advance' ? action.units : [])))];
  const exposure = new Exposure(start, side, new Threats(start, side, units).units);
  const dice = random.fork();
  return best(actions, (action) => {
    const game = copyGame(start, dice.copy());
    applyLegal(game, side, action);
    const step = decisionOf(game);
    const further =
      step?.kind === 'breakthrough' || step?.kind === 'counterShock' ? gainOfFollowUp(game, step) : 0;
    const prize = action.type === 'advance' ? prizeOf(start, action.to, side) : 0;
    return prize + further - WEIGHTS.combatWariness * exposure.of(game);
  })!;
}
