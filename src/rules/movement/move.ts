import { BARRED, enemyOf, FACINGS, POINT, type Facing, type Hex, type Unit } from '../../battle/index.ts';
import { showStatus } from '../command/status.ts';
import type { ActionOf } from '../core/actions.ts';
import { HELD, inEnemyFrontZone, isHeldBy, unitsIn, zoneMask } from '../core/cells.ts';
import { hasEnemyWithin, hasTroops, boundsOf } from '../core/counters.ts';
import { facingsToward, neighboursOf } from '../core/facing.ts';
import { sameList } from '../core/lists.ts';
import { activationOf, mark, profileOf } from '../core/marks.ts';
import type { Reason } from '../core/refusals.ts';
import { MOVED, WAITING, type Game, type Situation } from '../core/state.ts';
import { mayStrike, targetsOf } from '../shock/declare.ts';
import { allowanceIfOrdered, allowanceOf, fullMovement, whyImmobile } from './allowance.ts';
import { relocate } from './arrive.ts';
import { mayForceMarch, searchForcedMarch } from './forced-march.ts';
import { walkOf, searchMove } from './search.ts';
import { isLegalStack, whyNotStack } from './stacking.ts';

type Budget = (s: Situation, unit: Unit) => number;

/** The facings that a move may end with: where all must shock, only those with an enemy to attack in front (2.1.2). */
export function moveFacings(s: Situation, units: readonly Unit[], to: Hex): readonly Facing[] {
  const { mustShock, shock } = profileOf(s);
  if (!mustShock) return FACINGS;
  const enemy = enemyOf(activationOf(s).side);
  if (!shock || !hasEnemyWithin(s, to, activationOf(s).side, 1)) return [];
  const targets = neighboursOf(s.battle, to).filter(
    (hex) => isHeldBy(s.position, hex, enemy) && units.every((unit) => mayStrike(s, unit, to, hex)),
  );
  return facingsToward(s.battle, to, targets);
}

/** Why these units may not end their move in a hex that they can reach. */
export function whyNotEndIn(s: Situation, units: readonly Unit[], to: Hex): Reason | null {
  const { position } = s;
  const { side } = activationOf(s);
  if (inEnemyFrontZone(position, to, side) && position.hex[units[0]] !== to) {
    // 6: guns enter an enemy front zone only where friendly troops stand.
    if (!hasTroops(s, units) && !hasTroops(s, unitsIn(position, to))) return 'gunsInZone';
  }
  if (profileOf(s).mustShock && moveFacings(s, units, to).length === 0) return 'assaultNeedsTarget';
  return whyNotStack(s, units, to);
}

/** A mask by hex, with 1 for each of these. It is valid until the next call. */
function markHexes(s: Situation, hexes: readonly Hex[]): Uint8Array {
  const marked = s.battle.pathfinder.spare.fill(0);
  for (let i = 0; i < hexes.length; i++) marked[hexes[i]] = 1;
  return marked;
}

/** Adds to `ends` each hex that the pathfinder has reached and where these units may stop, unless it is in `known`. */
function addEnds(s: Situation, units: readonly Unit[], ends: Hex[], known: Uint8Array | null): void {
  // Most hexes are empty and outside every enemy zone, and all of those give the same answer.
  const needsCheck = HELD | zoneMask(enemyOf(activationOf(s).side));
  const fitsAnywhere = !profileOf(s).mustShock && isLegalStack(s, units);
  const { cells } = s.position;
  const { reached, count } = s.battle.pathfinder;
  for (let i = 0; i < count; i++) {
    const hex = reached[i];
    if (known !== null && known[hex] !== 0) continue;
    if ((fitsAnywhere && (cells[hex] & needsCheck) === 0) || !whyNotEndIn(s, units, hex)) ends.push(hex);
  }
}

/** The hexes that the first unit can reach and where all may stop: its own hex first, and forced marches last. */
function endsOfFirst(s: Situation, units: readonly Unit[], forced: boolean): Hex[] {
  const [unit] = units;
  const from = s.position.hex[unit];
  searchMove(s, unit, walkOf(s, unit, allowanceOf(s, unit)));
  const ends: Hex[] = from === WAITING || whyNotEndIn(s, units, from) ? [] : [from];
  addEnds(s, units, ends, null);
  if (!forced || !mayForceMarch(s, unit)) return ends;
  searchForcedMarch(s, unit);
  addEnds(s, units, ends, markHexes(s, ends));
  return ends;
}

/** Where these units could end a move together by the usual move or, if `forced`, by a forced march. */
function endsWithin(s: Situation, units: readonly Unit[], forced: boolean): Hex[] {
  let ends = endsOfFirst(s, units, forced);
  for (let i = 1; i < units.length; i++) {
    const others = endsOfFirst(s, [units[i], ...units.toSpliced(i, 1)], forced);
    const shared = markHexes(s, others);
    ends = ends.filter((hex) => shared[hex] !== 0);
  }
  return ends;
}

/** Whether a unit could end a move anywhere with this budget, without a forced march. */
export function hasEndWithin(s: Situation, unit: Unit, budget: Budget): boolean {
  const { pathfinder } = s.battle;
  const from = s.position.hex[unit];
  const alone = [unit];
  if (from !== WAITING && !whyNotEndIn(s, alone, from)) return true;
  if (profileOf(s).mustShock && !profileOf(s).shock) return false;
  const whole = budget(s, unit);
  // A reinforcement can nearly always stop where it enters, so a short search comes first.
  for (const most of whole > 2 * POINT ? [2 * POINT, whole] : [whole]) {
    searchMove(s, unit, walkOf(s, unit, most));
    for (let i = 0; i < pathfinder.count; i++) if (!whyNotEndIn(s, alone, pathfinder.reached[i])) return true;
  }
  return false;
}

/** Whether `destinations` would give this unit any. */
export function hasDestination(s: Situation, unit: Unit): boolean {
  if (whyNotSetOff(s, [unit])) return false;
  return hasEndWithin(s, unit, allowanceOf) || (mayForceMarch(s, unit) && destinations(s, [unit]).length > 0);
}

/** 2.1.2: where all must shock, a unit may test only if, once ordered, it could reach an enemy. */
export function couldAssaultIfOrdered(s: Situation, unit: Unit): boolean {
  if (profileOf(s).movement === 'none') return targetsOf(s, unit).length > 0;
  return hasEndWithin(s, unit, allowanceIfOrdered);
}

/** Whether this is a reinforcement of the activation that can pay its way in and find room, without a forced march (5.2). */
export function couldEnter(s: Situation, unit: Unit): boolean {
  return s.position.hex[unit] === WAITING && !whyImmobile(s, [unit]) && hasEndWithin(s, unit, allowanceOf);
}

/** 5.2: under a division marker, no unit of the second formation enters while one of the first could. */
function mustWaitItsTurn(s: Situation, unit: Unit): boolean {
  const { formation } = s.battle.units[unit];
  return s.scenario.entryOrder.some(
    ([first, second]) =>
      second === formation && s.scenario.formationUnits[first].some((other) => couldEnter(s, other)),
  );
}

/** Why these units may not set off together. */
export function whyNotSetOff(s: Situation, units: readonly Unit[]): Reason | null {
  const immobile = whyImmobile(s, units);
  if (immobile) return immobile;
  const { hex } = s.position;
  const { arrivals } = s.scenario;
  const from = hex[units[0]];
  for (const unit of units) {
    if (hex[unit] !== from || (from === WAITING && arrivals[unit].hex !== arrivals[units[0]].hex))
      return 'notTogether';
    if (from === WAITING && mustWaitItsTurn(s, unit)) return 'entryOrder';
  }
  return null;
}

/** Where these units may end a move together. Their own hex, if offered, is a turn on the spot. */
export function destinations(s: Situation, units: readonly Unit[]): Hex[] {
  return whyNotSetOff(s, units) ? [] : endsWithin(s, units, true);
}

/** 4.1.3: those of their destinations that only a forced march reaches. */
export function forcedDestinations(s: Situation, units: readonly Unit[]): Hex[] {
  const all = destinations(s, units);
  const usual = new Set(all.length > 0 ? endsWithin(s, units, false) : []);
  return all.filter((hex) => !usual.has(hex));
}

export interface Route {
  /** The hexes entered. */
  readonly path: Hex[];
  /** In movement points. */
  readonly cost: number;
  readonly forced: boolean;
}

/** How a unit can get to a hex in this move, if it can. Leaves the way there in the battle's pathfinder. */
function wayTo(s: Situation, unit: Unit, to: Hex): 'usual' | 'forced' | null {
  const { pathfinder, grid, ground, units } = s.battle;
  const from = s.position.hex[unit];
  const allowance = allowanceOf(s, unit);
  const distance = from === WAITING ? 0 : grid.distance(from, to);
  if (distance <= 1 || distance * ground.leastCost[units[unit].arm] <= allowance) {
    searchMove(s, unit, walkOf(s, unit, allowance), to);
    if (pathfinder.costTo(to) < BARRED) return 'usual';
  }
  if (!mayForceMarch(s, unit)) return null;
  searchForcedMarch(s, unit, to);
  return pathfinder.costTo(to) < BARRED ? 'forced' : null;
}

/** A cheapest way for a unit to a hex, by a forced march only if it needs one; null if it cannot get there. */
export function routeTo(s: Situation, unit: Unit, to: Hex): Route | null {
  const { pathfinder } = s.battle;
  const way = wayTo(s, unit, to);
  return (
    way && { path: pathfinder.pathTo(to), cost: pathfinder.costTo(to) / POINT, forced: way === 'forced' }
  );
}

function whyUnreachable(s: Situation, unit: Unit, to: Hex): Reason {
  const { battle, position } = s;
  const { side, arm } = battle.units[unit];
  if (isHeldBy(position, to, enemyOf(side))) return 'enemyHex';
  if (boundsOf(s, side).banned[to]) return 'bannedHex';
  if (battle.ground.entryCost[arm][to] >= BARRED) return 'barredTerrain';
  searchMove(s, unit, { ...walkOf(s, unit, allowanceOf(s, unit)), stops: 0 }, to);
  if (battle.pathfinder.costTo(to) < BARRED) return 'zoneBlocks';
  const from = position.hex[unit];
  if (from === WAITING) return battle.pathfinder.count === 0 ? 'cannotEnter' : 'tooFar';
  return battle.grid.distance(from, to) === 1 ? 'barredTerrain' : 'tooFar';
}

export function whyNotMove(s: Situation, { units, to, facing }: ActionOf<'move'>): Reason | null {
  const stuck = whyNotSetOff(s, units);
  if (stuck) return stuck;
  for (const unit of units) if (!wayTo(s, unit, to)) return whyUnreachable(s, unit, to);
  return (
    whyNotEndIn(s, units, to) ?? (moveFacings(s, units, to).includes(facing) ? null : 'assaultNeedsTarget')
  );
}

export function move(game: Game, { units, to, facing }: ActionOf<'move'>): void {
  const activation = activationOf(game);
  const from = game.position.hex[units[0]];
  const entering = from === WAITING;
  showStatus(game, units);
  mark(game, units, MOVED);
  // The path matters only to the log, and to the cost of an entry hex (5.2).
  if (!game.events && !entering) return relocate(game, 'move', units, to === from ? [] : [to], facing);

  // Horse, foot and guns that set off together may each have a different cheapest way.
  const parties: { units: Unit[]; path: Hex[]; forced: boolean }[] = [];
  for (const unit of units) {
    const { path, forced } = routeTo(game, unit, to)!;
    const party = parties.find((other) => other.forced === forced && sameList(other.path, path));
    if (party) party.units.push(unit);
    else parties.push({ units: [unit], path, forced });
  }
  if (entering) activation.entries = [...activation.entries, ...new Set(parties.map(({ path }) => path[0]))];
  for (const party of parties)
    relocate(game, entering ? 'enter' : 'move', party.units, party.path, facing, party.forced);
}

/** The hexes that a unit on the map could get to with its full movement, whoever's activation it is. */
export function fullReach(s: Situation, unit: Unit): Hex[] {
  searchMove(s, unit, walkOf(s, unit, fullMovement(s, unit)));
  return s.battle.pathfinder.hexes();
}
