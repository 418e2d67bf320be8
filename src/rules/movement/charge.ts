import {
  BARRED,
  CAVALRY,
  enemyOf,
  GUNS,
  POINT,
  type Facing,
  type Hex,
  type Unit,
} from '../../battle/index.ts';
import { hasSight } from '../artillery/sight.ts';
import type { ActionOf } from '../core/actions.ts';
import { inEnemyZone, isHeld, isHeldBy, unitsIn } from '../core/cells.ts';
import { inGoodOrder, boundsOf } from '../core/counters.ts';
import { facingsToward } from '../core/facing.ts';
import { activationOf, isMarked, mark, profileOf, whyTooManyStrikers } from '../core/marks.ts';
import type { Reason } from '../core/refusals.ts';
import { FAILED_TEST, MOVED, type Game, type Situation } from '../core/state.ts';
import { allowanceOf } from './allowance.ts';
import { relocate } from './arrive.ts';
import { whyNotSetOff } from './move.ts';
import { whyNotStack } from './stacking.ts';

/** A way to deliver a charge. */
export interface ChargeOption {
  readonly target: Hex;
  readonly to: Hex;
  /** The hexes entered. */
  readonly path: readonly Hex[];
  readonly facings: readonly Facing[];
}

/** 9.1, 12: whether a charge may go from one hex into its neighbour. */
export function allowsCharge(s: Situation, unit: Unit, from: Hex, to: Hex): boolean {
  const { grid, ground, units } = s.battle;
  const open = ground.chargeCost[from * 6 + grid.direction(from, to)] < BARRED;
  return open && boundsOf(s, units[unit].side).banned[to] === 0;
}

function whyNoChargers(s: Situation, units: readonly Unit[]): Reason | null {
  for (const unit of units) {
    if (s.battle.units[unit].arm !== CAVALRY || !inGoodOrder(s, unit) || s.position.hex[unit] < 0)
      return 'cannotCharge';
  }
  const barred = whyNotSetOff(s, units) ?? (profileOf(s).charge ? whyTooManyStrikers(s, units) : 'noCharge');
  if (barred) return barred;
  // A marker may let a unit move after a failed test, but never attack.
  if (units.some((unit) => isMarked(s, unit, FAILED_TEST))) return 'failedTest';
  return inEnemyZone(s.position, s.position.hex[units[0]], activationOf(s).side) ? 'chargeFromZone' : null;
}

function whyNotTarget(s: Situation, from: Hex, target: Hex): Reason | null {
  const { side } = activationOf(s);
  const { minDistance, maxDistance } = s.battle.charts.charge;
  const distance = s.battle.grid.distance(from, target);
  if (!isHeldBy(s.position, target, enemyOf(side))) return 'noDefender';
  if (distance < minDistance || distance > maxDistance) return 'chargeDistance';
  if (boundsOf(s, side).banned[target]) return 'bannedHex';
  return hasSight(s, from, target) ? null : 'noSight';
}

/** The cheapest path found to a hex, as a linked list back to the start. */
interface Approach {
  readonly hex: Hex;
  readonly cost: number;
  readonly before: Approach | null;
}

function pathOf(approach: Approach): Hex[] {
  const path: Hex[] = [];
  for (let at = approach; at.before; at = at.before) path.push(at.hex);
  return path.reverse();
}

/** 9.1: a cheapest way to each hex from which the units can strike, each hex nearer the target than the last. */
function approaches(
  s: Situation,
  units: readonly Unit[],
  target: Hex,
  allowance = allowanceOf,
): ChargeOption[] {
  const { battle, position } = s;
  const { grid, ground, charts } = battle;
  const { side } = activationOf(s);
  const start = position.hex[units[0]];
  let budget = Infinity;
  for (const unit of units) budget = Math.min(budget, allowance(s, unit));
  const halts = (hex: Hex): boolean =>
    inEnemyZone(position, hex, side) ||
    unitsIn(position, hex).some((unit) => battle.units[unit].arm === GUNS);

  let ring: Approach[] = [{ hex: start, cost: 0, before: null }];
  for (let distance = grid.distance(start, target) - 1; distance >= 1; distance--) {
    const nearer: Approach[] = [];
    for (const before of ring) {
      const { hex: from, cost } = before;
      if (from !== start && halts(from)) continue;
      const toll = from !== start && isHeld(position, from) ? charts.movement.throughFriends * POINT : 0;
      for (let step = from * 6; step < from * 6 + 6; step++) {
        const hex = grid.neighbours[step];
        if (ground.chargeCost[step] >= BARRED || grid.distance(hex, target) !== distance) continue;
        if (isHeldBy(position, hex, enemyOf(side)) || !allowsCharge(s, units[0], from, hex)) continue;
        const total =
          from === start ? Math.min(budget, ground.chargeCost[step]) : cost + toll + ground.chargeCost[step];
        if (total > budget) continue;
        const known = nearer.findIndex((other) => other.hex === hex);
        if (known < 0) nearer.push({ hex, cost: total, before });
        else if (total < nearer[known].cost) nearer[known] = { hex, cost: total, before };
      }
    }
    ring = nearer;
  }
  const options: ChargeOption[] = [];
  for (const approach of ring) {
    const to = approach.hex;
    if (allowsCharge(s, units[0], to, target) && !whyNotStack(s, units, to))
      options.push({ target, to, path: pathOf(approach), facings: facingsToward(battle, to, [target]) });
  }
  return options;
}

export function chargeOptions(s: Situation, units: readonly Unit[], allowance = allowanceOf): ChargeOption[] {
  if (whyNoChargers(s, units)) return [];
  const from = s.position.hex[units[0]];
  const enemy = enemyOf(activationOf(s).side);
  const inRange = s.battle.grid.within(from, s.battle.charts.charge.maxDistance);
  const options: ChargeOption[] = [];
  for (let i = 0; i < inRange.length; i++) {
    if (isHeldBy(s.position, inRange[i], enemy) && !whyNotTarget(s, from, inRange[i]))
      options.push(...approaches(s, units, inRange[i], allowance));
  }
  return options;
}

export function whyNotCharge(s: Situation, { units, target, to, facing }: ActionOf<'charge'>): Reason | null {
  const reason = whyNoChargers(s, units) ?? whyNotTarget(s, s.position.hex[units[0]], target);
  if (reason) return reason;
  const option = approaches(s, units, target).find((approach) => approach.to === to);
  if (!option) return 'chargePath';
  return option.facings.includes(facing) ? null : 'chargeFacing';
}

/** 8.2: whether a charge from this far leaves infantry less time to form square. */
function isCloseCharge({ battle }: Situation, from: Hex, target: Hex): boolean {
  return battle.grid.distance(from, target) <= battle.charts.charge.closeDistance;
}

export function charge(game: Game, { units, target, to, facing }: ActionOf<'charge'>): void {
  const activation = activationOf(game);
  const { path } = approaches(game, units, target).find((approach) => approach.to === to)!;
  const close = isCloseCharge(game, game.position.hex[units[0]], target);
  activation.charges = [...activation.charges, ...units.map((unit) => ({ unit, target, close }))];
  mark(game, units, MOVED);
  game.events?.push({ type: 'charge', units, target });
  relocate(game, 'charge', units, path, facing);
}
