import { enemyOf, type Hex, type Side, type Unit } from '../../battle/index.ts';
import { isTroops, ratingsOf, standingUnits, type Situation } from '../../rules/index.ts';

export function enemyTroops(s: Situation, side: Side): Unit[] {
  return standingUnits(s, enemyOf(side)).filter((unit) => isTroops(s, unit));
}

/** Strength, weighted by cohesion: 1 for each point of ordinary line troops. */
export function powerOf(s: Situation, unit: Unit): number {
  const { strength, cohesion } = ratingsOf(s, unit);
  return (strength * cohesion) / 5;
}

/** Infinity if there are no such units. */
export function distanceToNearest({ battle, position }: Situation, hex: Hex, units: readonly Unit[]): number {
  let nearest = Infinity;
  for (const unit of units) nearest = Math.min(nearest, battle.grid.distance(hex, position.hex[unit]));
  return nearest;
}

/** A unit's hex or, while it waits, its entry hex. */
export function whereabouts({ scenario, position }: Situation, unit: Unit): Hex {
  return position.hex[unit] >= 0 ? position.hex[unit] : scenario.arrivals[unit].hex;
}
