import { NO_HEX, type Hex, type Side, type Unit } from '../../battle/index.ts';
import { isOrdered } from '../command/status.ts';
import { HELD } from '../core/cells.ts';
import { hasEnemyWithin, inGoodOrder, boundsOf } from '../core/counters.ts';
import { activationOf, isMarked, isSpecial } from '../core/marks.ts';
import { FIRED, WAITING, type Situation } from '../core/state.ts';
import { fullMovement } from './allowance.ts';
import { walkOf, searchMove } from './search.ts';

export type ForcedMarchBar = 'special' | 'disordered' | 'fired' | 'unordered' | 'startsNear';

/** 4.1.3: what bars a unit's forced march. The marker is tested first: under a special one, a status is secret. */
export function forcedMarchBar(s: Situation, unit: Unit): ForcedMarchBar | null {
  if (isSpecial(s)) return 'special';
  if (!inGoodOrder(s, unit)) return 'disordered';
  if (isMarked(s, unit, FIRED)) return 'fired';
  if (!isOrdered(s, unit)) return 'unordered';
  const from = s.position.hex[unit];
  const { forcedMarchDistance } = s.battle.rules;
  return from !== WAITING && hasEnemyWithin(s, from, activationOf(s).side, forcedMarchDistance)
    ? 'startsNear'
    : null;
}

/** Whether a unit that is free to move may make a forced march. */
export function mayForceMarch(s: Situation, unit: Unit): boolean {
  return s.battle.rules.forcedMarch && forcedMarchBar(s, unit) === null;
}

/** The scenario's banned hexes, and all those too near an enemy unit. */
function outOfBounds(s: Situation, side: Side): Uint8Array {
  const { units, rules, surroundings } = s.battle;
  const { hex } = s.position;
  const enemies: Hex[] = [];
  for (let unit = 0; unit < hex.length; unit++)
    if (hex[unit] >= 0 && units[unit].side !== side) enemies.push(hex[unit]);
  return surroundings.of(boundsOf(s, side).banned, enemies, rules.forcedMarchDistance);
}

/** 4.1.3: runs the battle's pathfinder for a forced march. */
export function searchForcedMarch(s: Situation, unit: Unit, goal: Hex = NO_HEX): void {
  const budget = fullMovement(s, unit) * s.battle.rules.forcedMarchRate;
  searchMove(s, unit, walkOf(s, unit, budget, outOfBounds(s, s.battle.units[unit].side), HELD), goal);
}
