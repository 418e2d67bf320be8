import {
  BARRED,
  CAVALRY,
  enemyOf,
  GUNS,
  INFANTRY,
  NO_HEX,
  POINT,
  type MarkerInfo,
  type Unit,
} from '../../battle/index.ts';
import {
  chanceAtMost,
  defendersOf,
  directionsBeside,
  fireModifier,
  firstUnit,
  fitsProfile,
  frontOf,
  hasEnemyWithin,
  hasSight,
  hasSquare,
  inEnemyFrontZone,
  inEnemyZone,
  isHeld,
  isHeldBy,
  isInArc,
  isUnrouted,
  isTroops,
  boundsOf,
  NO_UNIT,
  ratingsOf,
  ROUTED,
  unitsIn,
  usesLeft,
  WAITING,
  whyUnfit,
  zonesIn,
  type Situation,
} from '../../rules/index.ts';
import { countBits } from '../judgement/bits.ts';
import { weightOf } from '../judgement/forces.ts';
import type { Accumulator } from './accumulator.ts';
import type { Analysis } from './analysis.ts';
import { UNIT } from './inputs.ts';
import { indexOfModifier, stepShareOf } from './odds.ts';
import { BY_CHARGE, DIRECTIONS, FROM_BOTH, FROM_REAR, modifierOf } from './threats.ts';

/** Encodes a unit's ratings and state, and the terrain that it stands on. */
export function encodeCounter(accumulator: Accumulator, s: Situation, analysis: Analysis, unit: Unit): void {
  const { battle, position } = s;
  const { arm, type, side, goodOrder } = battle.units[unit];
  const hex = position.hex[unit];
  const step = position.step[unit];
  if (hex < 0) accumulator.clear(unit);
  accumulator.setFlag(unit, UNIT.cavalry, arm === CAVALRY);
  accumulator.setFlag(unit, UNIT.heavy, type === 'heavy-cavalry');
  accumulator.setFlag(unit, UNIT.guns, arm === GUNS);
  accumulator.set(unit, UNIT.strength, (goodOrder.strength - 4) / 4);
  accumulator.set(unit, UNIT.cohesion, (goodOrder.cohesion - 5) / 2);
  accumulator.set(unit, UNIT.engagement, arm === GUNS ? 0 : (goodOrder.engagement - 4) / 2);
  accumulator.setFlag(unit, UNIT.waiting, hex === WAITING);
  if (hex < 0) return;

  const effects = battle.ground.effects[hex];
  const fromEdge = step === ROUTED ? boundsOf(s, side).costsToEdge(arm)[hex] / POINT : 0;
  accumulator.setFlag(unit, UNIT.disordered, step === 1);
  accumulator.setFlag(unit, UNIT.routed, step === ROUTED);
  accumulator.setFlag(unit, UNIT.square, position.square[unit]);
  accumulator.set(unit, UNIT.cover, -effects.shock / 2);
  accumulator.setFlag(unit, UNIT.allRound, effects.allRound);
  accumulator.setFlag(unit, UNIT.chargeGround, effects.charge);
  accumulator.set(unit, UNIT.fromKeyPoint, analysis.fromKeyPoint(s, hex));
  accumulator.setFlag(unit, UNIT.onKeyPoint, hex === analysis.keyPoint);
  accumulator.setFlag(unit, UNIT.runsOff, step === ROUTED && fromEdge < ratingsOf(s, unit).movement);
  accumulator.set(unit, UNIT.fromEdge, Math.min(2, fromEdge / 8));
}

/** The special markers that can still be played, each with the most uses that it has left. */
export function specialsLeft(s: Situation, { schedule }: Analysis): { info: MarkerInfo; uses: number }[] {
  return s.scenario.specials.flatMap(({ marker }) => {
    const isShown = s.play.played.includes(marker);
    const turns = schedule.turnsLeft + Number(!isShown && schedule.hoursLeft > schedule.turnsLeft);
    const uses = Math.min(turns, usesLeft(s, marker) - Number(isShown));
    return uses > 0 ? [{ info: s.battle.markers[marker], uses }] : [];
  });
}

/** Encodes when a unit acts next, and the special markers that could activate it. */
export function encodeOrders(
  accumulator: Accumulator,
  s: Situation,
  { schedule }: Analysis,
  unit: Unit,
  specials: ReturnType<typeof specialsLeft>,
): void {
  const { battle, scenario, position } = s;
  const info = battle.units[unit];
  const hex = position.hex[unit];
  const post = position.commander[info.side];
  let assault = 0;
  let salvo = 0;
  let other = 0;
  for (const { info: marker, uses } of specials) {
    if (!fitsProfile(marker, info)) continue;
    if (marker.profile.salvo) salvo += uses;
    else if (marker.profile.mustShock) assault += uses;
    else other += uses;
  }
  const isNear =
    hex >= 0 && post >= 0 && battle.grid.distance(hex, post) <= battle.commanders[info.side]!.range;
  const { buffer } = accumulator;
  buffer[UNIT.hoursAway] = hex >= 0 ? 0 : Math.max(0, scenario.arrivals[unit].turn - position.turn) / 4;
  buffer[UNIT.markersLeft] = (schedule.left[info.formation] + schedule.acting[info.formation]) / 2;
  buffer[UNIT.demoralised] = Number(position.demoralised[info.formation]);
  buffer[UNIT.nearCommander] = Number(isNear);
  buffer[UNIT.assaultMarker] = assault / 2;
  buffer[UNIT.salvoMarker] = salvo / 2;
  buffer[UNIT.otherMarker] = other / 2;
  accumulator.flush(unit, UNIT.hoursAway, UNIT.otherMarker);
}

/**
 * Encodes a unit's stack and the six hexes around it. Also notes in `analysis` how it would defend, and what a defeat
 * would cost.
 */
export function encodeNeighbours(
  accumulator: Accumulator,
  s: Situation,
  analysis: Analysis,
  unit: Unit,
): void {
  const { battle, position } = s;
  const { side, arm } = battle.units[unit];
  const hex = position.hex[unit];
  const stack = unitsIn(position, hex);
  const front = frontOf(battle, position, hex);
  const costs = battle.ground.stepCost[arm === GUNS ? INFANTRY : arm];
  let friends = 0;
  let shut = 0;
  let enemies = 0;
  let exits = 0;
  let freeExits = 0;
  let zones = 0;
  for (let direction = 0; direction < 6; direction++) {
    const bit = 1 << direction;
    const there = battle.grid.neighbours[hex * 6 + direction];
    if (there === NO_HEX || costs[hex * 6 + direction] >= BARRED) shut |= bit;
    else if (isHeldBy(position, there, enemyOf(side))) enemies |= holdsFitTroops(s, there) ? bit : 0;
    else {
      if (isHeld(position, there)) friends |= isUnrouted(s, firstUnit(position, there)) ? bit : 0;
      else if (zonesIn(position, there, side) & ~bit) zones |= bit;
      if (inEnemyFrontZone(position, there, side)) continue;
      exits |= bit;
      if (!isHeld(position, there)) freeExits |= bit;
    }
  }
  let troops = 0;
  for (const mate of stack) if (isTroops(s, mate)) troops++;
  const defenders = defendersOf(s, stack, hex, front, 0, hasSquare(s, hex));
  const flanks = directionsBeside(front) & ~front;
  analysis.defences[unit] = [defenders];
  analysis.exits[unit] = exits;
  analysis.setStakes(s, unit, troops > 0);

  const { buffer } = accumulator;
  buffer[UNIT.stackStrength] = defenders.strength / 8;
  buffer[UNIT.doubled] = Number(troops > 1);
  buffer[UNIT.withGuns] = Number(arm !== GUNS && stack.length > troops);
  buffer[UNIT.unescorted] = Number(troops === 0);
  buffer[UNIT.friendsBeside] = countBits(friends) / 3;
  buffer[UNIT.flanksHeld] = countBits((friends | shut) & flanks) / 2;
  buffer[UNIT.rearHeld] = countBits((friends | shut) & ~flanks & ~front) / 2;
  buffer[UNIT.zonesAround] = countBits(zones) / 4;
  buffer[UNIT.enemiesInFront] = countBits(enemies & front) / 2;
  buffer[UNIT.enemiesBehind] = countBits(enemies & ~front) / 2;
  buffer[UNIT.inContact] = Number(hasEnemyWithin(s, hex, side, 1));
  buffer[UNIT.inZone] = Number(inEnemyZone(position, hex, side));
  buffer[UNIT.noExit] = Number(exits === 0);
  buffer[UNIT.oneExit] = Number(countBits(exits) <= 1);
  buffer[UNIT.noFreeExit] = Number(freeExits === 0);
  accumulator.flush(unit, UNIT.stackStrength, UNIT.noFreeExit);
}

function holdsFitTroops(s: Situation, hex: number): boolean {
  for (let unit = firstUnit(s.position, hex); unit !== NO_UNIT; unit = s.position.next[unit])
    if (isUnrouted(s, unit) && !whyUnfit(s, unit)) return true;
  return false;
}

export function encodeInfluence(
  accumulator: Accumulator,
  s: Situation,
  { influence }: Analysis,
  unit: Unit,
): void {
  const info = s.battle.units[unit];
  const hex = s.position.hex[unit];
  const own = weightOf(info, s.position.step[unit]);
  const { buffer } = accumulator;
  buffer[UNIT.friendsNear] = influence.near(info.side, hex, own);
  buffer[UNIT.friendsAbout] = influence.about(info.side, hex, own);
  buffer[UNIT.enemiesNear] = influence.near(enemyOf(info.side), hex);
  buffer[UNIT.enemiesAbout] = influence.about(enemyOf(info.side), hex);
  accumulator.flush(unit, UNIT.friendsNear, UNIT.enemiesAbout);
}

/** Encodes the threats to a unit. A "soon" input weighs each by the chance that it comes before the unit can move. */
export function encodeThreats(accumulator: Accumulator, s: Situation, analysis: Analysis, unit: Unit): void {
  const { units } = s.battle;
  const { side, formation } = units[unit];
  const { schedule, threats, bodies } = analysis;
  let worst = 0;
  let all = 0;
  let worstSoon = 0;
  let allSoon = 0;
  let pushed = 0;
  let pushedSoon = 0;
  let tempting = 0;
  let count = 0;
  let rear = 0;
  let outflanked = 0;
  let both = 0;
  let charge = 0;
  let directions = 0;
  let worstDirections = 0;
  let strongest = -5;
  for (const body of analysis.bodiesOf[enemyOf(side)]) {
    const threat = threats[body * units.length + unit];
    if (threat === 0 || !schedule.actsAgain(bodies[body].formation)) continue;
    const soon = analysis.attackChances[body] * schedule.chanceToActFirst(bodies[body].formation, formation);
    const modifier = modifierOf(threat);
    const risk = analysis.riskOf(unit, modifier);
    const wins = analysis.odds.wins[indexOfModifier(modifier)];
    if (risk > worst) worstDirections = threat & DIRECTIONS;
    worst = Math.max(worst, risk);
    all += risk;
    worstSoon = Math.max(worstSoon, soon * risk);
    allSoon += soon * risk;
    pushed = Math.max(pushed, wins);
    pushedSoon += (1 - pushedSoon) * soon * wins;
    tempting += soon * Math.max(0, analysis.gainOn(unit, modifier));
    strongest = Math.max(strongest, modifier);
    count++;
    directions |= threat & DIRECTIONS;
    // A flank left open to a formation that acts late is still a weakness.
    const pressing = 0.25 + 0.75 * soon;
    if (threat & FROM_REAR) rear = Math.max(rear, pressing);
    if (threat & FROM_REAR) outflanked += (1 - outflanked) * pressing * wins;
    if (threat & FROM_BOTH) both = Math.max(both, pressing);
    if (threat & BY_CHARGE) charge = Math.max(charge, pressing);
  }
  analysis.risk[unit] = worst;
  analysis.pushed[unit] = pushed;
  analysis.outflanked[unit] = outflanked;
  analysis.pushedSoon[unit] = pushedSoon;
  const { buffer } = accumulator;
  buffer[UNIT.worstRisk] = 4 * worst;
  buffer[UNIT.allRisks] = 2 * all;
  buffer[UNIT.worstRiskSoon] = 6 * worstSoon;
  buffer[UNIT.allRisksSoon] = 4 * allSoon;
  buffer[UNIT.pushedSoon] = pushedSoon;
  buffer[UNIT.temptingSoon] = 2 * tempting;
  buffer[UNIT.worstModifier] = Math.min(15, strongest + 5) / 8;
  buffer[UNIT.threats] = count / 3;
  buffer[UNIT.rearOpen] = rear;
  buffer[UNIT.bothOpen] = both;
  buffer[UNIT.chargeOpen] = charge;
  buffer[UNIT.sidesOpen] = countBits(directions) / 4;
  // An attacker's front covers one hex beside the one that he stands in.
  const isCutOff = (analysis.exits[unit] & ~worstDirections & ~directionsBeside(worstDirections)) === 0;
  buffer[UNIT.noSafeExit] = isCutOff ? pushedSoon : 0;
  accumulator.flush(unit, UNIT.worstRisk, UNIT.noSafeExit);
}

/** Encodes a battery's best shot from where it stands, and how many targets it has. */
export function encodeShot(accumulator: Accumulator, s: Situation, analysis: Analysis, battery: Unit): void {
  const { battle, position } = s;
  const { range, side } = battle.units[battery];
  const { bands } = battle.charts.fire;
  const from = position.hex[battery];
  let shot = 0;
  let targets = 0;
  for (const unit of analysis.unitsOf[enemyOf(side)]) {
    const hex = position.hex[unit];
    if (!isUnrouted(s, unit) || battle.grid.distance(from, hex) > range || !isUnrouted(s, battery)) continue;
    if (!isInArc(s, battery, hex) || !hasSight(s, from, hex)) continue;
    const modifier = fireModifier(s, battery, hex, 'fire', null);
    const loses = 1 - chanceAtMost(bands.loss - 1, modifier);
    const tests = 1 - chanceAtMost(bands.test - 1, modifier) - loses;
    const fails = 1 - chanceAtMost(ratingsOf(s, unit).cohesion);
    shot = Math.max(
      shot,
      (loses + tests * fails) * stepShareOf(position.step[unit]) * (1 + analysis.powers[unit]),
    );
    targets++;
  }
  accumulator.set(battery, UNIT.shot, 6 * shot);
  accumulator.set(battery, UNIT.targets, Math.min(3, targets) / 3);
}
