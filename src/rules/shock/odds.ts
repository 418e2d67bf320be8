import { CAVALRY, NO_HEX, type Charts, type Hex, type Side, type Unit } from '../../battle/index.ts';
import { firstUnit, isHeldBy, NO_UNIT, unitsIn } from '../core/cells.ts';
import { bestRating, hasSquare, isUnrouted, isTroops, ratingsOf } from '../core/counters.ts';
import { chancesByResult } from '../core/dice.ts';
import { SHOCK_RESULTS, type Modifier, type ShockResult } from '../core/events.ts';
import { directionsBeside, frontOf } from '../core/facing.ts';
import { WAS_ATTACKED, WAS_FIRED_ON, type Attack, type Situation } from '../core/state.ts';
import { attackersOn, hexesAttacked } from './duty.ts';
import { shockModifier, type Attackers, type Defenders } from './modifier.ts';
import { goodOrderCavalry } from './reactions.ts';

/** The strengths and modifiers of a shock (8.3). */
interface ShockTotals {
  readonly attack: number;
  /** Support included. */
  readonly defence: number;
  readonly support: readonly Unit[];
  /** Every modifier that counts; the ratio always does. */
  readonly modifiers: readonly Modifier[];
  readonly modifier: number;
}

export interface ShockOdds extends ShockTotals {
  readonly chances: Record<ShockResult, number>;
}

export function strengthOf(s: Situation, units: readonly Unit[]): number {
  let strength = 0;
  for (const unit of units) strength += ratingsOf(s, unit).strength;
  return strength;
}

/** The best charge bonus among these units; 0 if there are none. */
export function chargeBonus({ battle }: Situation, units: readonly Unit[]): number {
  const { heavy, light } = battle.charts.charge;
  let best = units.length === 0 ? 0 : -Infinity;
  for (const unit of units)
    best = Math.max(best, battle.units[unit].type === 'heavy-cavalry' ? heavy : light);
  return best;
}

function isAllCavalry({ battle }: Situation, units: readonly Unit[]): boolean {
  return units.every((unit) => battle.units[unit].arm === CAVALRY);
}

export function attackersOf(s: Situation, units: readonly Unit[], chargers: readonly Unit[]): Attackers {
  return {
    strength: strengthOf(s, units),
    cohesion: bestRating(s, units, 'cohesion'),
    charge: chargeBonus(s, chargers),
    allCavalry: isAllCavalry(s, units),
  };
}

const ROUTED_RANK = 0;
const GUNS_RANK = 1;
const TROOPS_RANK = 2;

/** Only the defenders of the highest rank in a hex count. */
function defenceRank(s: Situation, unit: Unit): number {
  if (!isUnrouted(s, unit) && s.position.hex[unit] >= 0) return ROUTED_RANK;
  return isTroops(s, unit) ? TROOPS_RANK : GUNS_RANK;
}

/**
 * These units as they would defend a hex, whether or not they stand in it. Those who count are the unrouted
 * troops; with none, the unrouted guns; with none of those, the routed units.
 */
export function defendersOf(
  s: Situation,
  units: readonly Unit[],
  hex: Hex,
  front: number,
  from: number,
  square: boolean,
  byCavalry = false,
): Defenders {
  let rank = ROUTED_RANK;
  for (const unit of units) rank = Math.max(rank, defenceRank(s, unit));
  let strength = 0;
  let cohesion = 0;
  let cavalry = false;
  for (const unit of units) {
    if (defenceRank(s, unit) < rank) continue;
    const ratings = ratingsOf(s, unit);
    strength += ratings.strength;
    cohesion = Math.max(cohesion, ratings.cohesion);
    cavalry ||= s.battle.units[unit].arm === CAVALRY;
  }
  return {
    hex,
    side: s.battle.units[units[0]].side,
    strength: rank === GUNS_RANK ? s.battle.charts.shock.gunsStrength : strength,
    cohesion,
    cavalry,
    square,
    front,
    from,
    byCavalry,
  };
}

/** 8.3: the troops who support a hex against attackers in these directions. None under the duty to attack. */
export function supportOf(s: Situation, hex: Hex, side: Side, from: number): Unit[] {
  const { battle, position, play } = s;
  const support: Unit[] = [];
  if (battle.rules.dutyToAttack) return support;
  const beside = directionsBeside(from);
  for (const direction of IN_HEX_ORDER) {
    const there = beside & (1 << direction) ? battle.grid.neighbours[hex * 6 + direction] : NO_HEX;
    if (there === NO_HEX || !isHeldBy(position, there, side)) continue;
    for (let unit = firstUnit(position, there); unit !== NO_UNIT; unit = position.next[unit]) {
      const isBusy = (play.activation?.marks[unit] ?? 0) & (WAS_ATTACKED | WAS_FIRED_ON);
      if (isTroops(s, unit) && isUnrouted(s, unit) && !isBusy) support.push(unit);
    }
  }
  return support;
}

/** The directions of a hex's neighbours, by ascending hex number. */
const IN_HEX_ORDER = [0, 5, 1, 4, 2, 3];

/** 8.3: totals an attack. Pass a hex as `forming` to see what a square there would change. */
export function shockTotals(s: Situation, attack: Attack, forming: Hex = NO_HEX): ShockTotals {
  const { battle, position } = s;
  const defence = hexesAttacked(attack).map((hex) => {
    const strikers = attackersOn(s, attack, hex);
    let from = 0;
    for (const unit of strikers) from |= 1 << battle.grid.direction(hex, position.hex[unit]);
    const square = hex === forming || hasSquare(s, hex);
    const front = frontOf(battle, position, hex);
    return defendersOf(s, unitsIn(position, hex), hex, front, from, square, isAllCavalry(s, strikers));
  });
  const named = defence[0];
  const support = attack.kind === 'shock' ? supportOf(s, named.hex, named.side, named.from) : [];
  const attackers = attackersOf(s, attack.attackers, attack.chargers);
  const counterCharge = attack.counterCharged ? chargeBonus(s, goodOrderCavalry(s, attack.target)) : 0;
  const modifiers: Modifier[] = [];
  const lent = strengthOf(s, support);
  return {
    attack: attackers.strength,
    defence: defence.reduce((sum, { strength }) => sum + strength, lent),
    support,
    modifiers,
    modifier: shockModifier(s, attackers, defence, lent, counterCharge, modifiers),
  };
}

export function shockResult({ shock: { bands } }: Charts, total: number): ShockResult {
  if (total >= bands.breakthrough) return 'breakthrough';
  return total >= bands.success ? 'success' : total >= bands.repulse ? 'repulse' : 'defeat';
}

export function shockOdds(s: Situation, attack: Attack, forming?: Hex): ShockOdds {
  const totals = shockTotals(s, attack, forming);
  const chances = chancesByResult(SHOCK_RESULTS, totals.modifier, (total) =>
    shockResult(s.battle.charts, total),
  );
  return { ...totals, chances };
}

/** The chance that an attack wins its hex. It is rounded, since 0.1 + 0.2 must compare equal to 0.3. */
export function chanceToWin({ chances }: ShockOdds): number {
  return Math.round(100 * (chances.success + chances.breakthrough)) / 100;
}
