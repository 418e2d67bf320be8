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
import type { Batch } from './batch.ts';
import { UNIT } from './inputs.ts';
import { placeOf, shareOf } from './odds.ts';
import type { Reckoning } from './reckoning.ts';
import { BY_CHARGE, DIRECTIONS, FROM_BOTH, FROM_REAR, modifierOf } from './threats.ts';

/** What its counter shows, and the ground that it stands on. */
export function putCounter(sheet: Batch, s: Situation, field: Reckoning, unit: Unit): void {
  const { battle, position } = s;
  const { arm, type, side, goodOrder } = battle.units[unit];
  const hex = position.hex[unit];
  const step = position.step[unit];
  if (hex < 0) sheet.clear(unit);
  sheet.flag(unit, UNIT.cavalry, arm === CAVALRY);
  sheet.flag(unit, UNIT.heavy, type === 'heavy-cavalry');
  sheet.flag(unit, UNIT.guns, arm === GUNS);
  sheet.put(unit, UNIT.strength, (goodOrder.strength - 4) / 4);
  sheet.put(unit, UNIT.cohesion, (goodOrder.cohesion - 5) / 2);
  sheet.put(unit, UNIT.engagement, arm === GUNS ? 0 : (goodOrder.engagement - 4) / 2);
  sheet.flag(unit, UNIT.waiting, hex === WAITING);
  if (hex < 0) return;

  const effects = battle.ground.effects[hex];
  const fromEdge = step === ROUTED ? boundsOf(s, side).costsToEdge(arm)[hex] / POINT : 0;
  sheet.flag(unit, UNIT.disordered, step === 1);
  sheet.flag(unit, UNIT.routed, step === ROUTED);
  sheet.flag(unit, UNIT.square, position.square[unit]);
  sheet.put(unit, UNIT.cover, -effects.shock / 2);
  sheet.flag(unit, UNIT.allRound, effects.allRound);
  sheet.flag(unit, UNIT.chargeGround, effects.charge);
  sheet.put(unit, UNIT.fromKeyPoint, field.fromKeyPoint(s, hex));
  sheet.flag(unit, UNIT.onKeyPoint, hex === field.keyPoint);
  sheet.flag(unit, UNIT.runsOff, step === ROUTED && fromEdge < ratingsOf(s, unit).movement);
  sheet.put(unit, UNIT.fromEdge, Math.min(2, fromEdge / 8));
}

/** Each special marker that has not been shown for the last time, with the uses that it may still have. */
export function specialsLeft(s: Situation, { tempo }: Reckoning): { info: MarkerInfo; uses: number }[] {
  return s.scenario.specials.flatMap(({ marker }) => {
    const isShown = s.play.played.includes(marker);
    const turns = tempo.turnsLeft + Number(!isShown && tempo.hoursLeft > tempo.turnsLeft);
    const uses = Math.min(turns, usesLeft(s, marker) - Number(isShown));
    return uses > 0 ? [{ info: s.battle.markers[marker], uses }] : [];
  });
}

/** When it acts next, and under what. */
export function putOrders(
  sheet: Batch,
  s: Situation,
  { tempo }: Reckoning,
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
  const { draft } = sheet;
  draft[UNIT.hoursAway] = hex >= 0 ? 0 : Math.max(0, scenario.arrivals[unit].turn - position.turn) / 4;
  draft[UNIT.markersLeft] = (tempo.left[info.formation] + tempo.acting[info.formation]) / 2;
  draft[UNIT.demoralised] = Number(position.demoralised[info.formation]);
  draft[UNIT.nearCommander] = Number(isNear);
  draft[UNIT.assaultMarker] = assault / 2;
  draft[UNIT.salvoMarker] = salvo / 2;
  draft[UNIT.otherMarker] = other / 2;
  sheet.write(unit, UNIT.hoursAway, UNIT.otherMarker);
}

/** Its stack and the six hexes around it. Also notes how it would defend, and what a defeat would cost it. */
export function putNeighbours(sheet: Batch, s: Situation, field: Reckoning, unit: Unit): void {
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
  field.defences[unit] = [defenders];
  field.exits[unit] = exits;
  field.setStakes(s, unit, troops > 0);

  const { draft } = sheet;
  draft[UNIT.stackStrength] = defenders.strength / 8;
  draft[UNIT.doubled] = Number(troops > 1);
  draft[UNIT.withGuns] = Number(arm !== GUNS && stack.length > troops);
  draft[UNIT.unescorted] = Number(troops === 0);
  draft[UNIT.friendsBeside] = countBits(friends) / 3;
  draft[UNIT.flanksHeld] = countBits((friends | shut) & flanks) / 2;
  draft[UNIT.rearHeld] = countBits((friends | shut) & ~flanks & ~front) / 2;
  draft[UNIT.zonesAround] = countBits(zones) / 4;
  draft[UNIT.enemiesInFront] = countBits(enemies & front) / 2;
  draft[UNIT.enemiesBehind] = countBits(enemies & ~front) / 2;
  draft[UNIT.inContact] = Number(hasEnemyWithin(s, hex, side, 1));
  draft[UNIT.inZone] = Number(inEnemyZone(position, hex, side));
  draft[UNIT.noExit] = Number(exits === 0);
  draft[UNIT.oneExit] = Number(countBits(exits) <= 1);
  draft[UNIT.noFreeExit] = Number(freeExits === 0);
  sheet.write(unit, UNIT.stackStrength, UNIT.noFreeExit);
}

function holdsFitTroops(s: Situation, hex: number): boolean {
  for (let unit = firstUnit(s.position, hex); unit !== NO_UNIT; unit = s.position.next[unit])
    if (isUnrouted(s, unit) && !whyUnfit(s, unit)) return true;
  return false;
}

export function putInfluence(sheet: Batch, s: Situation, { influence }: Reckoning, unit: Unit): void {
  const info = s.battle.units[unit];
  const hex = s.position.hex[unit];
  const own = weightOf(info, s.position.step[unit]);
  const { draft } = sheet;
  draft[UNIT.friendsNear] = influence.near(info.side, hex, own);
  draft[UNIT.friendsAbout] = influence.about(info.side, hex, own);
  draft[UNIT.enemiesNear] = influence.near(enemyOf(info.side), hex);
  draft[UNIT.enemiesAbout] = influence.about(enemyOf(info.side), hex);
  sheet.write(unit, UNIT.friendsNear, UNIT.enemiesAbout);
}

/** Sums up the threats to it. One counts as "soon" by the chance that it comes before the unit can move. */
export function putThreats(sheet: Batch, s: Situation, field: Reckoning, unit: Unit): void {
  const { units } = s.battle;
  const { side, formation } = units[unit];
  const { tempo, threats, bodies } = field;
  let worst = 0;
  let all = 0;
  let worstSoon = 0;
  let allSoon = 0;
  let pushed = 0;
  let pushedSoon = 0;
  let tempting = 0;
  let count = 0;
  let rear = 0;
  let turned = 0;
  let both = 0;
  let charge = 0;
  let directions = 0;
  let worstDirections = 0;
  let strongest = -5;
  for (const body of field.bodiesOf[enemyOf(side)]) {
    const threat = threats[body * units.length + unit];
    if (threat === 0 || !tempo.actsAgain(bodies[body].formation)) continue;
    const soon = field.keenness[body] * tempo.chanceToActFirst(bodies[body].formation, formation);
    const modifier = modifierOf(threat);
    const risk = field.riskOf(unit, modifier);
    const wins = field.odds.wins[placeOf(modifier)];
    if (risk > worst) worstDirections = threat & DIRECTIONS;
    worst = Math.max(worst, risk);
    all += risk;
    worstSoon = Math.max(worstSoon, soon * risk);
    allSoon += soon * risk;
    pushed = Math.max(pushed, wins);
    pushedSoon += (1 - pushedSoon) * soon * wins;
    tempting += soon * Math.max(0, field.gainOn(unit, modifier));
    strongest = Math.max(strongest, modifier);
    count++;
    directions |= threat & DIRECTIONS;
    // A flank left open to a formation that acts late is still a weakness.
    const pressing = 0.25 + 0.75 * soon;
    if (threat & FROM_REAR) rear = Math.max(rear, pressing);
    if (threat & FROM_REAR) turned += (1 - turned) * pressing * wins;
    if (threat & FROM_BOTH) both = Math.max(both, pressing);
    if (threat & BY_CHARGE) charge = Math.max(charge, pressing);
  }
  field.risk[unit] = worst;
  field.pushed[unit] = pushed;
  field.turned[unit] = turned;
  field.pushedSoon[unit] = pushedSoon;
  const { draft } = sheet;
  draft[UNIT.worstRisk] = 4 * worst;
  draft[UNIT.allRisks] = 2 * all;
  draft[UNIT.worstRiskSoon] = 6 * worstSoon;
  draft[UNIT.allRisksSoon] = 4 * allSoon;
  draft[UNIT.pushedSoon] = pushedSoon;
  draft[UNIT.temptingSoon] = 2 * tempting;
  draft[UNIT.worstModifier] = Math.min(15, strongest + 5) / 8;
  draft[UNIT.threats] = count / 3;
  draft[UNIT.rearOpen] = rear;
  draft[UNIT.bothOpen] = both;
  draft[UNIT.chargeOpen] = charge;
  draft[UNIT.sidesOpen] = countBits(directions) / 4;
  // An attacker's front covers one hex beside the one that he stands in.
  const isCutOff = (field.exits[unit] & ~worstDirections & ~directionsBeside(worstDirections)) === 0;
  draft[UNIT.noSafeExit] = isCutOff ? pushedSoon : 0;
  sheet.write(unit, UNIT.worstRisk, UNIT.noSafeExit);
}

/** A battery's best shot as it stands, and how many it has to choose from. */
export function putShot(sheet: Batch, s: Situation, field: Reckoning, battery: Unit): void {
  const { battle, position } = s;
  const { range, side } = battle.units[battery];
  const { bands } = battle.charts.fire;
  const from = position.hex[battery];
  let shot = 0;
  let targets = 0;
  for (const unit of field.unitsOf[enemyOf(side)]) {
    const hex = position.hex[unit];
    if (!isUnrouted(s, unit) || battle.grid.distance(from, hex) > range || !isUnrouted(s, battery)) continue;
    if (!isInArc(s, battery, hex) || !hasSight(s, from, hex)) continue;
    const modifier = fireModifier(s, battery, hex, 'fire', null);
    const loses = 1 - chanceAtMost(bands.loss - 1, modifier);
    const tests = 1 - chanceAtMost(bands.test - 1, modifier) - loses;
    const fails = 1 - chanceAtMost(ratingsOf(s, unit).cohesion);
    shot = Math.max(shot, (loses + tests * fails) * shareOf(position.step[unit]) * (1 + field.powers[unit]));
    targets++;
  }
  sheet.put(battery, UNIT.shot, 6 * shot);
  sheet.put(battery, UNIT.targets, Math.min(3, targets) / 3);
}
