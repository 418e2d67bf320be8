import { enemyOf, type Side, type Unit } from '../../battle/index.ts';
import {
  pickOptions,
  ratingsOf,
  unroutedUnits,
  unitsActivatedBy,
  type Situation,
} from '../../rules/index.ts';
import { best } from '../judgement/best.ts';

/** Up to these sizes, which a usual battle stays within, every evaluation costs about the same. */
const USUAL = { movers: 25, enemies: 60, movement: 10, formations: 30 };
/** Past this cost a search could not try even one change for each unit: the scripts decide, and a review skips it. */
export const MOST_EVALUATION_COST = 20;

/**
 * How many times more an evaluation costs here than in a usual battle. The cost grows with the units that may move,
 * the enemies, the hexes that they reach, and the formations whose orders are weighed.
 */
export function evaluationCostOf(s: Situation, side: Side): number {
  const largest = (): Unit[] =>
    best(
      pickOptions(s, side).map((marker) => unitsActivatedBy(s, marker)),
      ({ length }) => length,
    ) ?? [];
  const movers = s.play.activation?.units ?? largest();
  const enemies = unroutedUnits(s, enemyOf(side));
  const movement = Math.max(0, ...[...movers, ...enemies].map((unit) => ratingsOf(s, unit).movement));
  return (
    Math.max(1, movers.length / USUAL.movers) ** 3 *
    Math.max(1, enemies.length / USUAL.enemies) *
    Math.max(1, movement / USUAL.movement) ** 2 *
    Math.max(1, s.battle.formations.length / USUAL.formations) ** 2
  );
}
