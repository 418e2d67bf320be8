import { BARRED, enemyOf, FACINGS, POINT, type Facing, type Hex, type Unit } from '../../battle/index.ts';
import { showStatus } from '../command/status.ts';
import type { ActionOf } from '../core/actions.ts';
import { HELD, inEnemyZone, isHeldBy, unitsIn, zoneMask } from '../core/cells.ts';
import { isTroops, limitsOf, terrainAllows } from '../core/counters.ts';
import { facingsToward, neighboursOf } from '../core/facing.ts';
import { sameList } from '../core/lists.ts';
import { activationOf, mark } from '../core/marks.ts';
import type { Reason } from '../core/refusals.ts';
import { MOVED, WAITING, type Game, type Situation } from '../core/state.ts';
import { allowanceOf, fullMovement, whyImmobile } from './allowance.ts';
import { relocate } from './arrive.ts';
import { marchOf, searchMove } from './search.ts';
import { isLegalStack, whyNotStack } from './stacking.ts';

type Budget = (s: Situation, unit: Unit) => number;

/** The facings that a move may end with: under Ney, only those with an enemy to attack in front (2.1.2). */
export function moveFacings(s: Situation, units: readonly Unit[], to: Hex): readonly Facing[] {
  const { kind, side } = activationOf(s);
  if (kind !== 'assault') return FACINGS;
  const { arm } = s.battle.units[units[0]];
  const targets = neighboursOf(s.battle, to).filter(
    (hex) => isHeldBy(s.position, hex, enemyOf(side)) && terrainAllows(s, arm, to, hex),
  );
  return facingsToward(s.battle, to, targets);
}

/** Why these units may not end their move in a hex that they can reach. */
export function whyNotEndIn(s: Situation, units: readonly Unit[], to: Hex): Reason | null {
  const { position } = s;
  const { side, kind } = activationOf(s);
  if (inEnemyZone(position, to, side) && position.hex[units[0]] !== to) {
    // 6: guns enter an enemy zone only where friendly troops stand.
    if (![...units, ...unitsIn(position, to)].some((unit) => isTroops(s, unit))) return 'gunsInZone';
  }
  if (kind === 'assault' && moveFacings(s, units, to).length === 0) return 'assaultNeedsTarget';
  return whyNotStack(s, units, to);
}

/** Where these units could end a move together with these budgets, their own hex first. */
export function endsWithin(s: Situation, units: readonly Unit[], budget: Budget): Hex[] {
  const { pathfinder } = s.battle;
  const from = s.position.hex[units[0]];
  searchMove(s, units[0], marchOf(s, units[0], budget(s, units[0])));
  let ends: Hex[] = from === WAITING || whyNotEndIn(s, units, from) ? [] : [from];
  // Most hexes are empty and outside every enemy zone, and all of those give the same answer.
  const { side, kind } = activationOf(s);
  const telling = HELD | zoneMask(enemyOf(side));
  const fitsAnywhere = kind !== 'assault' && isLegalStack(s, units);
  const { cells } = s.position;
  const { reached, count } = pathfinder;
  for (let i = 0; i < count; i++) {
    const hex = reached[i];
    if ((fitsAnywhere && (cells[hex] & telling) === 0) || !whyNotEndIn(s, units, hex)) ends.push(hex);
  }
  for (let i = 1; i < units.length; i++) {
    searchMove(s, units[i], marchOf(s, units[i], budget(s, units[i])));
    ends = ends.filter((hex) => pathfinder.costTo(hex) < BARRED);
  }
  return ends;
}

/** 2.1.2: under Ney, only a unit that could come to grips if ordered may test. */
export function couldAssaultIfOrdered(s: Situation, unit: Unit): boolean {
  return endsWithin(s, [unit], fullMovement).length > 0;
}

/** Whether this is a reinforcement of the activation that can pay its way in and find room (5.2). */
export function couldEnter(s: Situation, unit: Unit): boolean {
  return (
    s.position.hex[unit] === WAITING &&
    !whyImmobile(s, [unit]) &&
    endsWithin(s, [unit], allowanceOf).length > 0
  );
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
  return whyNotSetOff(s, units) ? [] : endsWithin(s, units, allowanceOf);
}

export interface Route {
  /** The hexes entered. */
  readonly path: Hex[];
  /** In movement points. */
  readonly cost: number;
}

/** Leaves the way there in the battle's pathfinder. */
function canReach(s: Situation, unit: Unit, to: Hex): boolean {
  searchMove(s, unit, marchOf(s, unit, allowanceOf(s, unit)), to);
  return s.battle.pathfinder.costTo(to) < BARRED;
}

/** A cheapest way for a unit to a hex, or null if it cannot get there in this move. */
export function routeTo(s: Situation, unit: Unit, to: Hex): Route | null {
  const { pathfinder } = s.battle;
  return canReach(s, unit, to) ? { path: pathfinder.pathTo(to), cost: pathfinder.costTo(to) / POINT } : null;
}

function whyUnreachable(s: Situation, unit: Unit, to: Hex): Reason {
  const { battle, position } = s;
  const { side, arm } = battle.units[unit];
  if (isHeldBy(position, to, enemyOf(side))) return 'enemyHex';
  if (limitsOf(s, side).banned[to]) return 'bannedHex';
  if (battle.ground.entryCost[arm][to] >= BARRED) return 'barredTerrain';
  searchMove(s, unit, { ...marchOf(s, unit, allowanceOf(s, unit)), stops: 0 }, to);
  if (battle.pathfinder.costTo(to) < BARRED) return 'zoneBlocks';
  const from = position.hex[unit];
  if (from === WAITING) return battle.pathfinder.count === 0 ? 'cannotEnter' : 'tooFar';
  return battle.grid.distance(from, to) === 1 ? 'barredTerrain' : 'tooFar';
}

export function whyNotMove(s: Situation, { units, to, facing }: ActionOf<'move'>): Reason | null {
  const stuck = whyNotSetOff(s, units);
  if (stuck) return stuck;
  for (const unit of units) if (!canReach(s, unit, to)) return whyUnreachable(s, unit, to);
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
  // Only the log and the queue at an entry hex care for the way taken.
  if (!game.events && !entering) return relocate(game, 'move', units, to === from ? [] : [to], facing);

  // Horse, foot and guns that set off together may each have a different cheapest way.
  const parties: { units: Unit[]; path: Hex[] }[] = [];
  for (const unit of units) {
    const { path } = routeTo(game, unit, to)!;
    const party = parties.find((other) => sameList(other.path, path));
    if (party) party.units.push(unit);
    else parties.push({ units: [unit], path });
  }
  if (entering) activation.entries = [...activation.entries, ...new Set(parties.map(({ path }) => path[0]))];
  for (const party of parties) relocate(game, entering ? 'enter' : 'move', party.units, party.path, facing);
}

/** The hexes that a unit on the map could get to with its full movement, whoever's activation it is. */
export function fullReach(s: Situation, unit: Unit): Hex[] {
  searchMove(s, unit, marchOf(s, unit, fullMovement(s, unit)));
  return s.battle.pathfinder.hexes();
}
