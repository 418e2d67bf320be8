import { enemyOf, type Hex, type Side, type Unit } from '../../battle/index.ts';
import type { Position } from './state.ts';

// A cell packs what a search asks of a hex into one small integer:
// bits 0-5 and 6-11, the directions in which a French or an Allied zone of control reaches it;
// bits 12 and 13, whether one of those is a front zone; bits 14 and 15, whether French or Allied units hold it;
// from bit 16, its first unit plus one.
export const ZONE_BITS = 6;
const FRONT_SHIFT = 12;
export const HELD_SHIFT = 14;
export const UNIT_SHIFT = 16;
export const ALL_DIRECTIONS = 63;
export const HELD = 3 << HELD_SHIFT;

export const NO_UNIT: Unit = -1;

export function zoneMask(side: Side): number {
  return ALL_DIRECTIONS << (side * ZONE_BITS);
}

export function frontZoneMask(side: Side): number {
  return 1 << (FRONT_SHIFT + side);
}

export function heldMask(side: Side): number {
  return 1 << (HELD_SHIFT + side);
}

/** The hexes that a side's evasions and entries keep out of: enemy units and enemy front zones. */
export function dangerMask(side: Side): number {
  return heldMask(enemyOf(side)) | frontZoneMask(enemyOf(side));
}

export function isHeld(position: Position, hex: Hex): boolean {
  return (position.cells[hex] & HELD) !== 0;
}

export function isHeldBy(position: Position, hex: Hex, side: Side): boolean {
  return (position.cells[hex] & heldMask(side)) !== 0;
}

/** A bit for each direction in which a side's zones reach a hex, as seen from the units that have them. */
export function zonesIn(position: Position, hex: Hex, side: Side): number {
  return (position.cells[hex] >> (side * ZONE_BITS)) & ALL_DIRECTIONS;
}

/** 6: front zones are those that restrict recoils, runs, evasions, entries, guns and commanders. */
export function inEnemyFrontZone(position: Position, hex: Hex, side: Side): boolean {
  return (position.cells[hex] & frontZoneMask(enemyOf(side))) !== 0;
}

/** 6: any zone, front or not, restricts movement and charges. */
export function inEnemyZone(position: Position, hex: Hex, side: Side): boolean {
  return (position.cells[hex] & zoneMask(enemyOf(side))) !== 0;
}

/** With `position.next`, walks a stack without making a list. */
export function firstUnit(position: Position, hex: Hex): Unit {
  return (position.cells[hex] >> UNIT_SHIFT) - 1;
}

/** In the order of their ids. */
export function unitsIn(position: Position, hex: Hex): Unit[] {
  const first = firstUnit(position, hex);
  if (first === NO_UNIT) return [];
  // Most stacks are one unit, and V8 would allocate 17 slots at the first push onto an empty array.
  const units = [first];
  for (let unit = position.next[first]; unit !== NO_UNIT; unit = position.next[unit]) units.push(unit);
  return units;
}
