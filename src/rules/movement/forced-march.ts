import { NO_HEX, type Hex, type Unit } from '../../battle/index.ts';
import { isOrdered } from '../command/status.ts';
import { HELD } from '../core/cells.ts';
import { hasEnemyWithin, inGoodOrder, limitsOf } from '../core/counters.ts';
import { activationOf, isMarked, isSpecial } from '../core/marks.ts';
import { FIRED, WAITING, type Situation } from '../core/state.ts';
import { fullMovement } from './allowance.ts';
import { marchOf, searchMove } from './search.ts';

/** 4.1.3: whether a unit that is free to move may make a forced march. */
export function mayForceMarch(s: Situation, unit: Unit): boolean {
  const { forcedMarch, forcedMarchDistance } = s.battle.rules;
  if (!forcedMarch || isSpecial(s) || !inGoodOrder(s, unit)) return false;
  if (isMarked(s, unit, FIRED) || !isOrdered(s, unit)) return false;
  const from = s.position.hex[unit];
  return from === WAITING || !hasEnemyWithin(s, from, activationOf(s).side, forcedMarchDistance);
}

/** The scenario's banned hexes and all those too near an enemy unit, in the pathfinder's spare table. */
function outOfBounds(s: Situation, unit: Unit, budget: number): Uint8Array {
  const { grid, units, rules, pathfinder, ground } = s.battle;
  const { hex } = s.position;
  const { side } = units[unit];
  const { spare } = pathfinder;
  const from = hex[unit];
  const farthest = budget / ground.leastCost[units[unit].arm] + rules.forcedMarchDistance;
  spare.set(limitsOf(s, side).banned);
  for (let enemy = 0; enemy < hex.length; enemy++) {
    if (hex[enemy] < 0 || units[enemy].side === side) continue;
    if (from !== WAITING && grid.distance(from, hex[enemy]) > farthest) continue;
    for (const near of grid.within(hex[enemy], rules.forcedMarchDistance)) spare[near] = 1;
  }
  return spare;
}

/** 4.1.3: runs the battle's pathfinder for a forced march. */
export function searchForcedMarch(s: Situation, unit: Unit, goal: Hex = NO_HEX): void {
  const budget = fullMovement(s, unit) * s.battle.rules.forcedMarchRate;
  searchMove(s, unit, marchOf(s, unit, budget, outOfBounds(s, unit, budget), HELD), goal);
}
