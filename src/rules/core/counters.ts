import {
  BARRED,
  enemyOf,
  GUNS,
  INFANTRY,
  type Hex,
  type Bounds,
  type Mover,
  type Ratings,
  type Side,
  type Unit,
} from '../../battle/index.ts';
import { firstUnit, heldMask, NO_UNIT } from './cells.ts';
import { ascending } from './lists.ts';
import { GOOD_ORDER, ROUTED, type Situation } from './state.ts';

/** 0.3: the ratings on the counter's upper face. Routed units use the disordered face. */
export function ratingsOf({ battle, position }: Situation, unit: Unit): Ratings {
  const info = battle.units[unit];
  return position.step[unit] === GOOD_ORDER ? info.goodOrder : info.disordered;
}

export function bestRating(s: Situation, units: readonly Unit[], rating: keyof Ratings): number {
  let best = 0;
  for (const unit of units) best = Math.max(best, ratingsOf(s, unit)[rating]);
  return best;
}

/** On the map and unrouted. */
export function isUnrouted({ position }: Pick<Situation, 'position'>, unit: Unit): boolean {
  return position.hex[unit] >= 0 && position.step[unit] < ROUTED;
}

export function unroutedUnits(s: Situation, side: Side): Unit[] {
  const { units } = s.battle;
  const unrouted: Unit[] = [];
  for (let unit = 0; unit < units.length; unit++) {
    if (units[unit].side === side && isUnrouted(s, unit)) unrouted.push(unit);
  }
  return unrouted;
}

export function inGoodOrder({ position }: Situation, unit: Unit): boolean {
  return position.step[unit] === GOOD_ORDER;
}

export function isTroops({ battle }: Pick<Situation, 'battle'>, unit: Unit): boolean {
  return battle.units[unit].arm !== GUNS;
}

export function hasTroops(s: Situation, units: readonly Unit[]): boolean {
  for (let i = 0; i < units.length; i++) if (isTroops(s, units[i])) return true;
  return false;
}

export function isInfantry({ battle }: Situation, unit: Unit): boolean {
  return battle.units[unit].arm === INFANTRY;
}

export function hasSquare({ position }: Situation, hex: Hex): boolean {
  for (let unit = firstUnit(position, hex); unit !== NO_UNIT; unit = position.next[unit]) {
    if (position.square[unit]) return true;
  }
  return false;
}

export function boundsOf(
  { scenario, position }: Pick<Situation, 'scenario' | 'position'>,
  side: Side,
): Bounds {
  return scenario.bounds[side][position.turn];
}

/** 0.2: whether a mover can enter a neighbouring hex "for reasons of terrain". */
export function terrainAllows({ battle }: Situation, mover: Mover, from: Hex, to: Hex): boolean {
  return battle.ground.stepCost[mover][from * 6 + battle.grid.direction(from, to)] < BARRED;
}

/** 0.2: whether terrain, roads and the scenario let a unit go from one hex to its neighbour. */
export function canEnter(s: Situation, unit: Unit, from: Hex, to: Hex): boolean {
  const { arm, side } = s.battle.units[unit];
  return terrainAllows(s, arm, from, to) && boundsOf(s, side).banned[to] === 0;
}

export function hasEnemyWithin(
  { battle, position }: Situation,
  hex: Hex,
  side: Side,
  distance: number,
): boolean {
  const { cells } = position;
  const held = heldMask(enemyOf(side));
  const around = battle.grid.within(hex, distance);
  for (let i = 0; i < around.length; i++) if (cells[around[i]] & held) return true;
  return false;
}

/** The hexes of these units, each once, in ascending order. */
export function hexesOf({ position }: Situation, units: readonly Unit[]): Hex[] {
  if (units.length === 1) return [position.hex[units[0]]];
  const hexes: Hex[] = [];
  for (const unit of units) if (!hexes.includes(position.hex[unit])) hexes.push(position.hex[unit]);
  return ascending(hexes);
}

/** As `hexesOf`, but ignoring units that are off the map. */
export function hexesOnMap(s: Situation, units: readonly Unit[]): Hex[] {
  return hexesOf(s, units).filter((hex) => hex >= 0);
}

/** These units, stack by stack, in the order of their hexes. */
export function stacksOf(s: Situation, units: readonly Unit[]): Unit[][] {
  if (units.length === 1) return [[units[0]]];
  return hexesOf(s, units).map((hex) => units.filter((unit) => s.position.hex[unit] === hex));
}
