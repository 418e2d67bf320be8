import { enemyOf, type Side } from '../../battle/index.ts';
import { ratingsOf, standingUnits, type Situation } from '../../rules/index.ts';

/** Up to these, which a usual battle stays within, every evaluation costs about the same. */
const USUAL = { movers: 50, enemies: 60, movement: 10 };

/**
 * How many times dearer an evaluation is here than in a usual battle. It weighs each unit that may move against each
 * enemy, over the hexes that they reach.
 */
export function burdenOf(s: Situation, side: Side): number {
  const movers = s.play.activation?.units ?? standingUnits(s, side);
  const enemies = standingUnits(s, enemyOf(side));
  const movement = Math.max(...[...movers, ...enemies].map((unit) => ratingsOf(s, unit).movement));
  return (
    Math.max(1, movers.length / USUAL.movers) ** 2 *
    Math.max(1, enemies.length / USUAL.enemies) *
    Math.max(1, movement / USUAL.movement) ** 2
  );
}
