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
import type { Batch } from './batch.ts';
import type { Body } from './bodies.ts';
import { BODY, UNIT } from './inputs.ts';
import type { Reckoning } from './reckoning.ts';
import { BY_CHARGE, modifierOf } from './threats.ts';

/** How likely a threat is to be carried out, by its body's status: unshown, ordered, unordered. */
const KEENNESS = [0.85, 1, 0.6];

export function keennessOf(s: Situation, { tempo }: Reckoning, { units, formation }: Body): number {
  // Orders lapse with the turn.
  if (tempo.left[formation] + tempo.acting[formation] === 0) return KEENNESS[0];
  let sum = 0;
  let count = 0;
  for (const unit of units) {
    if (!isUnrouted(s, unit)) continue;
    sum += KEENNESS[tempo.status[unit]];
    count++;
  }
  return count === 0 ? 0 : sum / count;
}

/** 2.3: how many groups it would make. Also notes on the units' sheet who stands apart. */
function countGroups(units: Batch, s: Situation, body: Body, standing: number): number {
  const { grid, charts } = s.battle;
  const { hex } = s.position;
  let groups = 0;
  for (let loose = standing; loose !== 0; groups++) {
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
      units.flag(body.units[lowestBit(left)], UNIT.apart, group === first && group !== standing);
  }
  return groups;
}

/** Its state, its orders, and what it would cost to commit. */
export function putBody(sheet: Batch, units: Batch, s: Situation, field: Reckoning, row: number): void {
  const { battle, scenario, position, play } = s;
  const { tempo } = field;
  const body = field.bodies[row];
  const { formation } = body;
  let standing = 0;
  let waiting = 0;
  let broken = 0;
  let ordered = 0;
  let unordered = 0;
  let distance = 0;
  body.units.forEach((unit, place) => {
    if (position.hex[unit] === WAITING) waiting++;
    else if (position.step[unit] >= ROUTED) {
      broken++;
      units.flag(unit, UNIT.apart, false);
    } else {
      standing |= 1 << place;
      distance += field.fromKeyPoint(s, position.hex[unit]);
      if (tempo.status[unit] === ORDERED) ordered++;
      if (tempo.status[unit] === UNORDERED) unordered++;
    }
  });
  const count = countBits(standing);
  const moves = tempo.left[formation] + tempo.acting[formation];
  const toDemoralise = body.units.length * battle.charts.rally.demoralisedShare - broken;
  const uncommitted = scenario.reservePrices[formation] ? 2 - position.committed[formation] : 0;
  const priceOn = (turn: number): number => (uncommitted > 0 ? reservePrice(s, formation, turn) / 4 : 0);

  sheet.stake(row, body.side, broken < body.units.length ? scenario.data.victory.eliminated : 0);
  const { draft } = sheet;
  draft[BODY.cavalry] = Number(body.arm === CAVALRY);
  draft[BODY.fit] = countBits(body.fit) / 4;
  draft[BODY.standing] = count / 4;
  draft[BODY.waiting] = waiting / 4;
  draft[BODY.broken] = Number(toDemoralise <= 0);
  draft[BODY.nearDemoralised] = Number(toDemoralise > 0 && toDemoralise <= 1);
  draft[BODY.demoralised] = Number(position.demoralised[formation]);
  draft[BODY.groups] = Math.max(0, countGroups(units, s, body, standing) - 1) / 2;
  draft[BODY.initiative] = ((battle.markers[formation].initiative ?? 0) - 4) / 2;
  draft[BODY.fromKeyPoint] = count === 0 ? 0 : distance / count;
  draft[BODY.markers] = play.due[formation] / 2;
  draft[BODY.markersLeft] = moves / 2;
  draft[BODY.acting] = Number(tempo.acting[formation] === 1);
  draft[BODY.paired] = Number(tempo.paired[formation] === 1 && moves > 0);
  draft[BODY.orderedMoves] = (ordered * moves) / 8;
  draft[BODY.unorderedMoves] = (unordered * moves) / 8;
  draft[BODY.orderedMarch] = count === 0 ? 0 : (((ordered - unordered) * moves) / 8) * (distance / count);
  draft[BODY.uncommitted] = uncommitted / 2;
  draft[BODY.price] = priceOn(position.turn);
  draft[BODY.priceNextTurn] = priceOn(position.turn + 1);
  sheet.write(row, BODY.cavalry, BODY.priceNextTurn);
}

/** Its best few attacks. It cannot make all that it threatens, which the units' own inputs do not show. */
export function putChances(sheet: Batch, s: Situation, field: Reckoning, row: number): void {
  const { battle, position } = s;
  const { tempo, threats } = field;
  const { side, formation } = field.bodies[row];
  let first = 0;
  let second = 0;
  let firstSoon = 0;
  let secondSoon = 0;
  let thirdSoon = 0;
  let targets = 0;
  let charges = 0;
  for (const unit of field.unitsOf[enemyOf(side)]) {
    const threat = threats[row * battle.units.length + unit];
    if (threat === 0 || position.next[unit] >= 0 || !tempo.actsAgain(formation)) continue;
    const gain = gainOnStack(s, field, unit, modifierOf(threat));
    if (gain <= 0) continue;
    const soon = gain * field.keenness[row] * tempo.chanceToActFirst(formation, battle.units[unit].formation);
    second = Math.max(second, Math.min(first, gain));
    first = Math.max(first, gain);
    thirdSoon = Math.max(thirdSoon, Math.min(secondSoon, soon));
    secondSoon = Math.max(secondSoon, Math.min(firstSoon, soon));
    firstSoon = Math.max(firstSoon, soon);
    targets++;
    if (threat & BY_CHARGE) charges++;
  }
  const { draft } = sheet;
  draft[BODY.bestGain] = 1.5 * first;
  draft[BODY.secondGain] = 2 * second;
  draft[BODY.bestGainSoon] = 2 * firstSoon;
  draft[BODY.secondGainSoon] = 3 * secondSoon;
  draft[BODY.thirdGainSoon] = 3 * thirdSoon;
  draft[BODY.actingGain] = tempo.acting[formation] * (first + second / 2);
  draft[BODY.targets] = Math.min(6, targets) / 4;
  draft[BODY.charges] = Math.min(3, charges) / 2;
  sheet.write(row, BODY.bestGain, BODY.charges);
}

function gainOnStack(s: Situation, field: Reckoning, last: Unit, modifier: number): number {
  const { position } = s;
  let gain = field.gainOn(last, modifier);
  for (let unit = firstUnit(position, position.hex[last]); unit !== last; unit = position.next[unit])
    gain += field.riskOf(unit, modifier) * (1 + field.powers[unit]);
  return gain;
}
