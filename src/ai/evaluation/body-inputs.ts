import { CAVALRY, enemyOf, type Unit } from '../../battle/index.ts';
import {
  firstUnit,
  isUnrouted,
  ORDERED,
  reservePrice,
  ROUTED,
  UNORDERED,
  WAITING,
  type Situation,
} from '../../rules/index.ts';
import { countBits, lowestBit } from '../judgement/bits.ts';
import type { Accumulator } from './accumulator.ts';
import type { Analysis } from './analysis.ts';
import type { Body } from './bodies.ts';
import { BODY, UNIT } from './inputs.ts';
import { BY_CHARGE, modifierOf } from './threats.ts';

/** How likely a threat is to be carried out, by its body's status: unshown, ordered, unordered. */
const ATTACK_CHANCE = [0.85, 1, 0.6];

export function attackChanceOf(s: Situation, { schedule }: Analysis, { units, formation }: Body): number {
  // Orders lapse with the turn.
  if (schedule.left[formation] + schedule.acting[formation] === 0) return ATTACK_CHANCE[0];
  let sum = 0;
  let count = 0;
  for (const unit of units) {
    if (!isUnrouted(s, unit)) continue;
    sum += ATTACK_CHANCE[schedule.status[unit]];
    count++;
  }
  return count === 0 ? 0 : sum / count;
}

/** 2.3: how many groups the body's unrouted units make. Also flags each unit that is in a group by itself. */
function countGroups(units: Accumulator, s: Situation, body: Body, unrouted: number): number {
  const { grid, charts } = s.battle;
  const { hex } = s.position;
  let groups = 0;
  for (let loose = unrouted; loose !== 0; groups++) {
    const first = loose & -loose;
    let group = first;
    let open = first;
    for (loose &= ~first; open !== 0;) {
      const here = hex[body.units[lowestBit(open)]];
      open &= open - 1;
      for (let left = loose; left !== 0; left &= left - 1) {
        if (grid.distance(here, hex[body.units[lowestBit(left)]]) > charts.command.groupDistance) continue;
        const bit = left & -left;
        group = group | bit;
        open = open | bit;
        loose = loose & ~bit;
      }
    }
    for (let left = group; left !== 0; left &= left - 1)
      units.setFlag(body.units[lowestBit(left)], UNIT.apart, group === first && group !== unrouted);
  }
  return groups;
}

/** Encodes a body's state, its orders, and what it would cost to commit as a reserve. */
export function encodeBody(
  accumulator: Accumulator,
  units: Accumulator,
  s: Situation,
  analysis: Analysis,
  row: number,
): void {
  const { battle, scenario, position, play } = s;
  const { schedule } = analysis;
  const body = analysis.bodies[row];
  const { formation } = body;
  let unrouted = 0;
  let waiting = 0;
  let broken = 0;
  let ordered = 0;
  let unordered = 0;
  let distance = 0;
  body.units.forEach((unit, index) => {
    if (position.hex[unit] === WAITING) waiting++;
    else if (position.step[unit] >= ROUTED) {
      broken++;
      units.setFlag(unit, UNIT.apart, false);
    } else {
      unrouted |= 1 << index;
      distance += analysis.fromKeyPoint(s, position.hex[unit]);
      if (schedule.status[unit] === ORDERED) ordered++;
      if (schedule.status[unit] === UNORDERED) unordered++;
    }
  });
  const count = countBits(unrouted);
  const moves = schedule.left[formation] + schedule.acting[formation];
  const toDemoralise = body.units.length * battle.charts.rally.demoralisedShare - broken;
  const uncommitted = scenario.reservePrices[formation] ? 2 - position.committed[formation] : 0;
  const priceOn = (turn: number): number => (uncommitted > 0 ? reservePrice(s, formation, turn) / 4 : 0);

  accumulator.setStake(row, body.side, broken < body.units.length ? scenario.data.victory.eliminated : 0);
  const { buffer } = accumulator;
  buffer[BODY.cavalry] = Number(body.arm === CAVALRY);
  buffer[BODY.fit] = countBits(body.fit) / 4;
  buffer[BODY.unrouted] = count / 4;
  buffer[BODY.waiting] = waiting / 4;
  buffer[BODY.broken] = Number(toDemoralise <= 0);
  buffer[BODY.nearDemoralised] = Number(toDemoralise > 0 && toDemoralise <= 1);
  buffer[BODY.demoralised] = Number(position.demoralised[formation]);
  buffer[BODY.groups] = Math.max(0, countGroups(units, s, body, unrouted) - 1) / 2;
  buffer[BODY.initiative] = ((battle.markers[formation].initiative ?? 0) - 4) / 2;
  buffer[BODY.fromKeyPoint] = count === 0 ? 0 : distance / count;
  buffer[BODY.markers] = play.due[formation] / 2;
  buffer[BODY.markersLeft] = moves / 2;
  buffer[BODY.acting] = Number(schedule.acting[formation] === 1);
  buffer[BODY.paired] = Number(schedule.paired[formation] === 1 && moves > 0);
  buffer[BODY.orderedMoves] = (ordered * moves) / 8;
  buffer[BODY.unorderedMoves] = (unordered * moves) / 8;
  buffer[BODY.orderedMarch] = count === 0 ? 0 : (((ordered - unordered) * moves) / 8) * (distance / count);
  buffer[BODY.uncommitted] = uncommitted / 2;
  buffer[BODY.price] = priceOn(position.turn);
  buffer[BODY.priceNextTurn] = priceOn(position.turn + 1);
  accumulator.flush(row, BODY.cavalry, BODY.priceNextTurn);
}

/** Encodes a body's best few attacks. It cannot make all that it threatens, which the units' own inputs do not show. */
export function encodeBestAttacks(
  accumulator: Accumulator,
  s: Situation,
  analysis: Analysis,
  row: number,
): void {
  const { battle, position } = s;
  const { schedule, threats } = analysis;
  const { side, formation } = analysis.bodies[row];
  let first = 0;
  let second = 0;
  let firstSoon = 0;
  let secondSoon = 0;
  let thirdSoon = 0;
  let targets = 0;
  let charges = 0;
  for (const unit of analysis.unitsOf[enemyOf(side)]) {
    const threat = threats[row * battle.units.length + unit];
    if (threat === 0 || position.next[unit] >= 0 || !schedule.actsAgain(formation)) continue;
    const gain = gainOnStack(s, analysis, unit, modifierOf(threat));
    if (gain <= 0) continue;
    const soon =
      gain * analysis.attackChances[row] * schedule.chanceToActFirst(formation, battle.units[unit].formation);
    second = Math.max(second, Math.min(first, gain));
    first = Math.max(first, gain);
    thirdSoon = Math.max(thirdSoon, Math.min(secondSoon, soon));
    secondSoon = Math.max(secondSoon, Math.min(firstSoon, soon));
    firstSoon = Math.max(firstSoon, soon);
    targets++;
    if (threat & BY_CHARGE) charges++;
  }
  const { buffer } = accumulator;
  buffer[BODY.bestGain] = 1.5 * first;
  buffer[BODY.secondGain] = 2 * second;
  buffer[BODY.bestGainSoon] = 2 * firstSoon;
  buffer[BODY.secondGainSoon] = 3 * secondSoon;
  buffer[BODY.thirdGainSoon] = 3 * thirdSoon;
  buffer[BODY.actingGain] = schedule.acting[formation] * (first + second / 2);
  buffer[BODY.targets] = Math.min(6, targets) / 4;
  buffer[BODY.charges] = Math.min(3, charges) / 2;
  accumulator.flush(row, BODY.bestGain, BODY.charges);
}

/** The gain from a shock on a whole stack, given the stack's last unit. */
function gainOnStack(s: Situation, analysis: Analysis, last: Unit, modifier: number): number {
  const { position } = s;
  let gain = analysis.gainOn(last, modifier);
  for (let unit = firstUnit(position, position.hex[last]); unit !== last; unit = position.next[unit])
    gain += analysis.riskOf(unit, modifier) * (1 + analysis.powers[unit]);
  return gain;
}
