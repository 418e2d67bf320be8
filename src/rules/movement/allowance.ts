import { POINT, type Unit } from '../../battle/index.ts';
import { isOrdered } from '../command/status.ts';
import { ratingsOf } from '../core/counters.ts';
import { activationOf, isMarked, whyInactive } from '../core/marks.ts';
import type { Reason } from '../core/refusals.ts';
import { FAILED_TEST, FIRED, MOVED, type Situation } from '../core/state.ts';

/** In half points, as every allowance here. */
export function fullMovement(s: Situation, unit: Unit): number {
  return ratingsOf(s, unit).movement * POINT;
}

/** 4.1.2: half, rounded up. */
export function reducedMovement(s: Situation, unit: Unit): number {
  return Math.ceil(ratingsOf(s, unit).movement * s.battle.charts.movement.reducedShare) * POINT;
}

/** What a unit that may move has to spend in this activation (2.1.2, 2.4, 4.1.2). */
export function allowanceOf(s: Situation, unit: Unit): number {
  const { kind } = activationOf(s);
  const reduced = kind === 'charge' || kind === 'sortie' || isMarked(s, unit, FIRED) || !isOrdered(s, unit);
  return reduced ? reducedMovement(s, unit) : fullMovement(s, unit);
}

/** Why these units may not move, turn, or form or leave square. */
export function whyImmobile(s: Situation, units: readonly Unit[]): Reason | null {
  const inactive = whyInactive(s, units);
  if (inactive) return inactive;
  const { kind, marks } = activationOf(s);
  for (const unit of units) {
    if (marks[unit] & MOVED) return 'alreadyMoved';
    if (kind === 'sortie') continue;
    if (marks[unit] & FAILED_TEST) return 'failedTest';
    if (marks[unit] & FIRED && !isOrdered(s, unit)) return 'firedUnordered';
  }
  return null;
}
