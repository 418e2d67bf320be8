import assert from 'node:assert/strict';
import { BARRED, enemyOf, GUNS, POINT, type Hex, type Side, type Unit } from '../../src/battle/index.ts';
import {
  ascending,
  destinations,
  forcedDestinations,
  GOOD_ORDER,
  isHeld,
  isHeldBy,
  boundsOf,
  unitsIn,
  UNSHOWN,
  type EventOf,
  type Game,
} from '../../src/rules/index.ts';
import { distanceToEnemy, type Ledger } from './ledger.ts';
import { isInFrontZone, isInZone, type Board } from './zones.ts';

// Section 4, and what each kind of move makes of zones, written afresh from the rulebook.

/** In half points. `first` says that the move starts from `from`. */
function costOfStep(board: Board, unit: Unit, from: Hex, to: Hex, first: boolean): number {
  const { grid, ground, charts, units } = board.battle;
  const { side, arm } = units[unit];
  const terrain = ground.stepCost[arm][from * 6 + grid.direction(from, to)];
  if (terrain >= BARRED || isHeldBy(board.position, to, enemyOf(side))) return Infinity;
  if (isInZone(board, from, side))
    return first && !isInZone(board, to, side) ? terrain + charts.movement.leaveZone * POINT : Infinity;
  return terrain + (!first && isHeld(board.position, from) ? charts.movement.throughFriends * POINT : 0);
}

function isFarFromEnemy(board: Board, unit: Unit, hex: Hex): boolean {
  return distanceToEnemy(board, unit, hex) > board.battle.rules.forcedMarchDistance;
}

/** 4.1.3: what a unit could spend on a forced march; 0 if it may make none. */
function forcedAllowance(board: Board, ledger: Ledger, unit: Unit): number {
  const { rules, units } = board.battle;
  const from = board.position.hex[unit];
  const fit = board.position.step[unit] === GOOD_ORDER && ledger.isOrdered(unit) && !ledger.fired.has(unit);
  if (!rules.forcedMarch || !fit || ledger.marker.kind === 'special') return 0;
  if (from >= 0 && !isFarFromEnemy(board, unit, from)) return 0;
  return units[unit].goodOrder.movement * POINT * rules.forcedMarchRate;
}

/** A move, an entry or a charge. `party` is all the units that set off together, by whatever way. */
export function checkMarch(
  board: Board,
  ledger: Ledger,
  event: EventOf<'moved'>,
  party: readonly Unit[],
): void {
  const { battle, position } = board;
  const { from, path, how } = event;
  const { side } = ledger.marker;
  const to = path.at(-1)!;
  if (from === null) assert(!isInFrontZone(board, path[0], side), 'an entry into a front zone');
  else if (how === 'charge') assert(!isInZone(board, from, side), 'a charge from a zone');
  const escorted = [...party, ...unitsIn(position, to)].some((unit) => battle.units[unit].arm !== GUNS);
  assert(escorted || !isInFrontZone(board, to, side), 'guns alone entered a front zone');

  for (const unit of event.units) {
    const allowance = event.forced ? forcedAllowance(board, ledger, unit) : ledger.allowanceOf(unit);
    const cost = path.reduce((sum, hex, i) => {
      const before = path[i - 1] ?? from;
      if (before === null) return battle.ground.entryCost[battle.units[unit].arm][hex];
      return sum + costOfStep(board, unit, before, hex, i === 0);
    }, 0);
    const isOneHex = from !== null && path.length === 1 && !event.forced;
    assert(isOneHex ? cost < Infinity : cost <= allowance, 'a move went too far, or on through a zone');
    if (!event.forced) continue;
    assert(from === null || cost > ledger.allowanceOf(unit), 'a forced march that was not needed');
    for (const hex of path) {
      const isEmpty = unitsIn(position, hex).every((other) => hex === to && party.includes(other));
      assert(isEmpty && isFarFromEnemy(board, unit, hex), 'a forced march met a unit, or neared the enemy');
    }
  }
}

/** 2.5, 10.4: a way enters an enemy front zone only where friends stand. */
export function checkEscorted(board: Board, side: Side, path: readonly Hex[]): void {
  for (const hex of path)
    assert(isHeldBy(board.position, hex, side) || !isInFrontZone(board, hex, side), 'alone in a front zone');
}

/** An evasion, a recoil or a run. */
export function checkRetreat(board: Board, { how, units, path }: EventOf<'moved'>): void {
  const { rules, charts } = board.battle;
  const { side } = board.battle.units[units[0]];
  const inZones = path.filter((hex) => isInFrontZone(board, hex, side));
  if (how === 'recoil') {
    assert(path.length <= charts.results.recoilDistance, 'a recoil went too far');
    assert(inZones.length === 0 || path.length === 1 || rules.recoilThroughZones, 'a recoil crossed a zone');
  } else if (how === 'run' && rules.runThroughZones) {
    assert(!inZones.includes(path.at(-1)!), 'a run ended in a front zone');
    checkEscorted(board, side, path);
  } else assert.deepEqual(inZones, [], 'a run or an evasion entered a front zone');
}

/** The empty hexes that a unit on the map can get to, by the plainest of searches. */
function emptyReach(game: Game, unit: Unit, allowance: number, allows: (hex: Hex) => boolean): Hex[] {
  const start = game.position.hex[unit];
  const { banned } = boundsOf(game, game.battle.units[unit].side);
  const costs = new Map([[start, 0]]);
  const queue = [start];
  for (const from of queue) {
    for (const to of game.battle.grid.within(from, 1)) {
      const step = costOfStep(game, unit, from, to, from === start);
      const cost = from === start && step < Infinity ? Math.min(step, allowance) : costs.get(from)! + step;
      if (cost > allowance || cost >= (costs.get(to) ?? Infinity) || banned[to] || !allows(to)) continue;
      costs.set(to, cost);
      queue.push(to);
    }
  }
  return [...costs.keys()].filter((hex) => !isHeld(game.position, hex));
}

/** The empty hexes offered to troops who are about to move are all that they could reach, and no others. */
export function probeReach(game: Game, ledger: Ledger, unit: Unit): void {
  const { battle, position } = game;
  const isSecret = game.play.status[unit] === UNSHOWN;
  if (
    position.hex[unit] < 0 ||
    battle.units[unit].arm === GUNS ||
    ledger.marker.profile.mustShock ||
    isSecret
  )
    return;
  const usual = emptyReach(game, unit, ledger.allowanceOf(unit), () => true);
  const allowance = forcedAllowance(game, ledger, unit);
  const isClear = (hex: Hex): boolean =>
    allowance > 0 && !isHeld(position, hex) && isFarFromEnemy(game, unit, hex);
  const forced = emptyReach(game, unit, allowance, isClear).filter((hex) => !usual.includes(hex));
  const offered = destinations(game, [unit]).filter((hex) => !isHeld(position, hex));
  assert.deepEqual(ascending(offered), ascending([...usual, ...forced]), 'wrong destinations');
  assert.deepEqual(ascending(forcedDestinations(game, [unit])), ascending(forced), 'wrong forced marches');
}
