import { BARRED, type Hex, type Unit } from '../../battle/index.ts';
import { hasSight, inEnemyZone, inGoodOrder, type Situation } from '../../rules/index.ts';
import { lowestBit } from './bits.ts';

/** 9.1: whether a unit in one hex could charge another. The path between them is not checked. */
export function hasChargeOn(s: Situation, unit: Unit, from: Hex, target: Hex): boolean {
  const { grid, ground, charts, units } = s.battle;
  const distance = grid.distance(from, target);
  if (distance < charts.charge.minDistance || distance > charts.charge.maxDistance) return false;
  if (!ground.effects[from].charge || !ground.effects[target].charge || !inGoodOrder(s, unit)) return false;
  return !inEnemyZone(s.position, from, units[unit].side) && hasSight(s, from, target);
}

/**
 * Returns those of `riders`, a bit set over `units`, that could charge a hex. `around` holds who could attack it from
 * each direction; where cavalry must charge, this removes each rider from the directions that no charge comes from.
 */
export function siftChargers(
  s: Situation,
  units: readonly Unit[],
  riders: number,
  hex: Hex,
  around: Int32Array,
): number {
  const { grid, ground, rules } = s.battle;
  let chargers = 0;
  for (let left = riders; left !== 0; left &= left - 1) {
    const bit = left & -left;
    const unit = units[lowestBit(left)];
    const start = s.position.hex[unit];
    const distance = grid.distance(start, hex);
    if (hasChargeOn(s, unit, start, hex)) chargers |= bit;
    if (!rules.cavalryMustCharge || distance === 1) continue;
    // A charge comes ever nearer, so it cannot ride round to the far side.
    for (let direction = 0; direction < 6; direction++) {
      const step = hex * 6 + direction;
      const isOpen = chargers & bit && ground.chargeCost[step] < BARRED;
      if (!isOpen || grid.distance(start, grid.neighbours[step]) >= distance) around[direction] &= ~bit;
    }
  }
  return chargers;
}
