import { GUNS, type Hex, type Side, type Unit, type UnitInfo } from '../../battle/index.ts';
import { GOOD_ORDER, isUnrouted, isTroops, ratingsOf, ROUTED, type Situation } from '../../rules/index.ts';

export function enemyTroops(s: Situation, side: Side): Unit[] {
  const { units } = s.battle;
  const troops: Unit[] = [];
  for (let unit = 0; unit < units.length; unit++)
    if (units[unit].side !== side && isUnrouted(s, unit) && isTroops(s, unit)) troops.push(unit);
  return troops;
}

/** Strength, weighted by cohesion: 1 for each point of ordinary line troops. */
export function powerOf(s: Situation, unit: Unit): number {
  const { strength, cohesion } = ratingsOf(s, unit);
  return (strength * cohesion) / 5;
}

/** Strength times cohesion, in whole numbers: less than half of that in disorder, and nothing for guns or in rout. */
export function weightOf({ arm, goodOrder }: UnitInfo, step: number): number {
  const whole = arm === GUNS || step >= ROUTED ? 0 : goodOrder.strength * goodOrder.cohesion;
  return step === GOOD_ORDER ? whole : ((2 * whole) / 5) | 0;
}

/** Infinity if there are no such units. */
export function distanceToNearest({ battle, position }: Situation, hex: Hex, units: readonly Unit[]): number {
  let nearest = Infinity;
  for (const unit of units) nearest = Math.min(nearest, battle.grid.distance(hex, position.hex[unit]));
  return nearest;
}

/** A unit's hex or, while it waits, its entry hex. */
export function whereabouts(
  { scenario, position }: Pick<Situation, 'scenario' | 'position'>,
  unit: Unit,
): Hex {
  return position.hex[unit] >= 0 ? position.hex[unit] : scenario.arrivals[unit].hex;
}
