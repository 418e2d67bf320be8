import { BARRED, enemyOf, FACINGS, POINT, type Facing, type Hex, type Unit } from '../../battle/index.ts';
import { showStatus } from '../command/status.ts';
import type { ActionOf } from '../core/actions.ts';
import { inEnemyZone, isHeldBy, unitsIn } from '../core/cells.ts';
import { isTroops, limitsOf, terrainAllows } from '../core/counters.ts';
import { facingsToward, neighboursOf } from '../core/facing.ts';
import { sameList } from '../core/lists.ts';
import { activationOf, mark } from '../core/marks.ts';
import type { Reason } from '../core/refusals.ts';
import { MOVED, WAITING, type Game, type Situation } from '../core/state.ts';
import { allowanceOf, fullMovement, whyImmobile } from './allowance.ts';
import { relocate } from './arrive.ts';
import { marchOf, searchMove } from './search.ts';
import { whyNotStack } from './stacking.ts';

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
  for (let i = 0; i < pathfinder.count; i++) {
    if (!whyNotEndIn(s, units, pathfinder.reached[i])) ends.push(pathfinder.reached[i]);
  }
  for (const unit of units.slice(1)) {
    searchMove(s, unit, marchOf(s, unit, budget(s, unit)));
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

/** A cheapest way for a unit to a hex, or null if it cannot get there in this move. */
export function routeTo(s: Situation, unit: Unit, to: Hex): Route | null {
  if (to === s.position.hex[unit]) return { path: [], cost: 0 };
  const { pathfinder } = s.battle;
  searchMove(s, unit, marchOf(s, unit, allowanceOf(s, unit)), to);
  const cost = pathfinder.costTo(to);
  return cost < BARRED ? { path: pathfinder.pathTo(to), cost: cost / POINT } : null;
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
  for (const unit of units) if (!routeTo(s, unit, to)) return whyUnreachable(s, unit, to);
  return (
    whyNotEndIn(s, units, to) ?? (moveFacings(s, units, to).includes(facing) ? null : 'assaultNeedsTarget')
  );
}

export function move(game: Game, { units, to, facing }: ActionOf<'move'>): void {
  const activation = activationOf(game);
  const entering = game.position.hex[units[0]] === WAITING;
  showStatus(game, units);
  // Horse, foot and guns that set off together may each have a different cheapest way.
  const parties: { units: Unit[]; path: Hex[] }[] = [];
  for (const unit of units) {
    const { path } = routeTo(game, unit, to)!;
    const party = parties.find((other) => sameList(other.path, path));
    if (party) party.units.push(unit);
    else parties.push({ units: [unit], path });
  }
  mark(game, units, MOVED);
  if (entering) activation.entries = [...activation.entries, ...new Set(parties.map(({ path }) => path[0]))];
  for (const party of parties) relocate(game, entering ? 'enter' : 'move', party.units, party.path, facing);
}
