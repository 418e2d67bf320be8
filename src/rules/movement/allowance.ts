import { POINT, type Unit } from '../../battle/index.ts';
import { isOrdered } from '../command/status.ts';
import { ratingsOf } from '../core/counters.ts';
import { activationOf, isMarked, profileOf, whyInactive } from '../core/marks.ts';
import type { Reason } from '../core/refusals.ts';
import { FAILED_TEST, FIRED, MOVED, type Situation } from '../core/state.ts';

/** In half points, like every allowance in this file. */
export function fullMovement(s: Situation, unit: Unit): number {
  return ratingsOf(s, unit).movement * POINT;
}

/** 4.1.2: half, rounded up. */
export function reducedMovement(s: Situation, unit: Unit): number {
  return Math.ceil(ratingsOf(s, unit).movement * s.battle.charts.movement.reducedShare) * POINT;
}

/** What a unit that may move has to spend in this activation (2.1.2, 2.4, 4.1.2). */
export function allowanceOf(s: Situation, unit: Unit): number {
  return isMarked(s, unit, FIRED) || !isOrdered(s, unit)
    ? reducedMovement(s, unit)
    : allowanceIfOrdered(s, unit);
}

/** The allowance that a unit would have under this marker if it were ordered and had not fired. */
export function allowanceIfOrdered(s: Situation, unit: Unit): number {
  return profileOf(s).movement === 'usual' ? fullMovement(s, unit) : reducedMovement(s, unit);
}

/** Why these units may not move, turn, or form or leave square. */
export function whyImmobile(s: Situation, units: readonly Unit[]): Reason | null {
  const inactive = whyInactive(s, units);
  if (inactive) return inactive;
  const { marks } = activationOf(s);
  const { movement } = profileOf(s);
  if (movement === 'none') return 'noMovement';
  for (const unit of units) {
    if (marks[unit] & MOVED) return 'alreadyMoved';
    if (movement === 'always-reduced') continue;
    if (marks[unit] & FAILED_TEST) return 'failedTest';
    if (marks[unit] & FIRED && !isOrdered(s, unit)) return 'firedUnordered';
  }
  return null;
}
