import { GUNS, INFANTRY, type Battle, type Hex, type Unit } from '../../battle/index.ts';
import { firstUnit, NO_UNIT } from '../core/cells.ts';
import { hasSquare, isTroops } from '../core/counters.ts';
import type { Reason } from '../core/refusals.ts';
import { ROUTED, type Situation } from '../core/state.ts';

function mayMix({ units, charts }: Battle, a: Unit, b: Unit): boolean {
  const one = units[a];
  const other = units[b];
  if (one.arm !== other.arm) return false;
  if (one.formation === other.formation) return true;
  const compatriots = one.arm === INFANTRY && one.nationality === other.nationality;
  return compatriots && charts.stacking.mixedNationalities.includes(one.nationality);
}

/** 5.1.1: whether one hex may hold exactly these units. */
export function isLegalStack({ battle, position }: Situation, units: readonly Unit[]): boolean {
  if (units.length <= 1) return true;
  const limits = battle.charts.stacking;
  let routed = 0;
  let batteries = 0;
  let strength = 0;
  let firstTroops = NO_UNIT;
  let mixable = true;
  for (const unit of units) {
    const info = battle.units[unit];
    if (position.step[unit] === ROUTED) routed++;
    if (info.arm === GUNS) batteries++;
    else {
      strength += info.goodOrder.strength;
      if (firstTroops === NO_UNIT) firstTroops = unit;
      else mixable &&= mayMix(battle, firstTroops, unit);
    }
  }
  if (routed > 0) return routed === units.length && routed <= limits.routed;
  const troops = units.length - batteries;
  if (batteries > (troops === 0 ? limits.batteries : limits.batteriesWithTroops)) return false;
  return troops <= 1 || (mixable && troops <= limits.troops && strength <= limits.strength);
}

/** A legal stack of unrouted troops, with as many of the candidates as then fit, tried in their order. */
export function filledUp(s: Situation, stack: readonly Unit[], candidates: readonly Unit[]): Unit[] {
  const filled = [...stack];
  for (const unit of candidates) {
    if (filled.length === s.battle.charts.stacking.troops) break;
    if (!filled.includes(unit) && isLegalStack(s, [...filled, unit])) filled.push(unit);
  }
  return filled;
}

/** Sorted by strength, so that filling a stack in this order fits the most units. */
export function weakestFirst({ battle: { units } }: Situation, troops: readonly Unit[]): Unit[] {
  return troops.toSorted((a, b) => units[a].goodOrder.strength - units[b].goodOrder.strength);
}

/** The most of these unrouted troops that one hex may hold. */
export function mostThatStack(s: Situation, troops: readonly Unit[]): number {
  if (troops.length === 1) return 1;
  let most = 0;
  for (let left = weakestFirst(s, troops); left.length > most;) {
    const [weakest] = left;
    most = Math.max(most, filledUp(s, [weakest], left).length);
    left = left.filter((unit) => !mayMix(s.battle, weakest, unit));
  }
  return most;
}

/** Why these units may not end a move, advance or recoil in a hex that holds no enemy. */
export function whyNotStack(s: Situation, units: readonly Unit[], hex: Hex): Reason | null {
  const { position } = s;
  const first = firstUnit(position, hex);
  if (units.length === 1 && (first === NO_UNIT || (first === units[0] && position.next[first] === NO_UNIT)))
    return null;
  // Faster than a slice, which would be reallocated at the first push.
  const stack: Unit[] = [];
  for (let i = 0; i < units.length; i++) stack.push(units[i]);
  for (let unit = first; unit !== NO_UNIT; unit = position.next[unit])
    if (!units.includes(unit)) stack.push(unit);
  if (stack.length > units.length && hasSquare(s, hex)) {
    // 4.3. Troops already in the hex end the square as they start to move.
    if (units.some((unit) => isTroops(s, unit) && position.hex[unit] !== hex)) return 'squareStack';
  }
  return isLegalStack(s, stack) ? null : 'overstacked';
}
