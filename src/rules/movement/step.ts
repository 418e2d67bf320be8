import type { Unit } from '../../battle/index.ts';
import { testsAreOpen } from '../command/initiative-test.ts';
import { activationOf, isMarked, profileOf } from '../core/marks.ts';
import type { Reason } from '../core/refusals.ts';
import { MOVED, PASSED_TEST, UNORDERED, WAITING, type Situation } from '../core/state.ts';
import { targetsOf } from '../shock/declare.ts';
import { allowanceIfOrdered, allowanceOf, whyImmobile } from './allowance.ts';
import { chargeOptions } from './charge.ts';
import { couldEnter, hasDestination, hasEndWithin, whyNotEndIn } from './move.ts';

export function canMove(s: Situation, unit: Unit): boolean {
  if (isMarked(s, unit, MOVED)) return false;
  const alone = [unit];
  if (whyImmobile(s, alone)) return false;
  const hex = s.position.hex[unit];
  // Nearly every unit can turn where it stands, which spares a search.
  if (hex !== WAITING && !whyNotEndIn(s, alone, hex)) return true;
  return hasDestination(s, unit);
}

/** The units of the activation that have a move to make on their own. */
export function movers(s: Situation): Unit[] {
  return activationOf(s).units.filter((unit) => canMove(s, unit));
}

/** A unit whose status is still secret counts as ordered, so the answer gives nothing away. */
function mightMove(s: Situation, unit: Unit): boolean {
  if (whyImmobile(s, [unit])) return false;
  const mayBeOrdered = s.play.status[unit] !== UNORDERED || testsAreOpen(s);
  const allowance = mayBeOrdered ? allowanceIfOrdered : allowanceOf;
  return hasEndWithin(s, unit, allowance) || chargeOptions(s, [unit], allowance).length > 0;
}

/** Whether the movement step may offer anything more, judged on what is public. */
export function mayStillMove(s: Situation): boolean {
  const { units } = activationOf(s);
  const { statusFirst, movement, mustShock } = profileOf(s);
  if (mustShock || (!statusFirst && movement === 'usual')) return units.some((unit) => mightMove(s, unit));
  // A unit that may form square may also turn on the spot.
  return units.some((unit) => canMove(s, unit));
}

export function whyNotEndMovement(s: Situation): Reason | null {
  const { units } = activationOf(s);
  if (units.some((unit) => couldEnter(s, unit))) return 'mustEnter';
  if (!profileOf(s).mustShock) return null;
  // 2.1.2: where all must shock, a unit that passed its test must close with the enemy if it can.
  const hangsBack = (unit: Unit): boolean =>
    isMarked(s, unit, PASSED_TEST) &&
    targetsOf(s, unit).length === 0 &&
    (canMove(s, unit) || chargeOptions(s, [unit]).length > 0);
  return units.some(hangsBack) ? 'assaultMustClose' : null;
}
