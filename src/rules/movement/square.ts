import { INFANTRY, GUNS, type Hex, type Unit } from '../../battle/index.ts';
import { showStatus } from '../command/status.ts';
import { unitsIn } from '../core/cells.ts';
import { hexesOf, inGoodOrder, isInfantry, isUnrouted } from '../core/counters.ts';
import { activationOf, mark, profileOf } from '../core/marks.ts';
import type { Reason } from '../core/refusals.ts';
import { MOVED, type Game, type Situation } from '../core/state.ts';
import { whyImmobile } from './allowance.ts';
import { changeSquare, occupy } from './arrive.ts';
import { whyNotStack } from './stacking.ts';

/** 4.3: the infantry that would make a square in this hex; none where no square can be formed. */
export function squareMakers(s: Situation, hex: Hex): Unit[] {
  if (!s.battle.ground.effects[hex].square) return [];
  const troops = unitsIn(s.position, hex).filter((unit) => s.battle.units[unit].arm !== GUNS);
  const ready = (unit: Unit): boolean =>
    s.battle.units[unit].arm === INFANTRY && inGoodOrder(s, unit) && !s.position.square[unit];
  return troops.every(ready) ? troops : [];
}

export function whyNotSquare(s: Situation, hex: Hex): Reason | null {
  const units = squareMakers(s, hex);
  if (units.length === 0) return 'cannotFormSquare';
  const immobile = whyImmobile(s, units);
  if (immobile) return immobile;
  // 5.1.1: forming square is a whole move, and so ends one.
  return profileOf(s).mustShock ? 'assaultNeedsTarget' : whyNotStack(s, units, hex);
}

/** The hexes in which the activation may form square as a move. */
export function squareOptions(s: Situation): Hex[] {
  const infantry = activationOf(s).units.filter((unit) => isUnrouted(s, unit) && isInfantry(s, unit));
  return hexesOf(s, infantry).filter((hex) => !whyNotSquare(s, hex));
}

export function formSquare(game: Game, hex: Hex): void {
  const units = squareMakers(game, hex);
  showStatus(game, units);
  mark(game, units, MOVED);
  changeSquare(game, hex, true);
  occupy(game, units[0], hex);
}
