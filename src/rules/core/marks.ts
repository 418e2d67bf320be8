import type { Unit } from '../../battle/index.ts';
import type { Reason } from './refusals.ts';
import {
  ACTIVE,
  ATTACKED,
  FAILED_TEST,
  FIRED,
  MOVED,
  PASSED_TEST,
  ROUTED,
  type Activation,
  type Situation,
} from './state.ts';

export const TESTED = PASSED_TEST | FAILED_TEST;
export const ACTED = FIRED | MOVED | ATTACKED;

/** The activation under way. Only rules that apply within one may ask. */
export function activationOf(s: Situation): Activation {
  return s.play.activation!;
}

/** Whether a unit bears any of these marks. */
export function isMarked(s: Situation, unit: Unit, marks: number): boolean {
  return (activationOf(s).marks[unit] & marks) !== 0;
}

export function mark(s: Situation, units: readonly Unit[], marks: number): void {
  const activation = activationOf(s);
  for (const unit of units) activation.marks[unit] |= marks;
}

/** 2.1.2: under Ney, a unit is chosen when it tests, moves or attacks. */
export function chosenUnits(s: Situation): Unit[] {
  return activationOf(s).units.filter((unit) => isMarked(s, unit, TESTED | ACTED));
}

/** Why these units can do nothing together in this activation, whatever the step. */
export function whyInactive(s: Situation, units: readonly Unit[]): Reason | null {
  const { marks, kind, marker } = activationOf(s);
  for (const unit of units) {
    if ((marks[unit] & ACTIVE) === 0) return 'notActivated';
    if (s.position.step[unit] >= ROUTED) return 'routed';
  }
  if (kind !== 'assault') return null;
  const { special } = s.battle.markers[marker];
  let chosen = 0;
  for (const unit of activationOf(s).units) if (marks[unit] & (TESTED | ACTED)) chosen++;
  for (const unit of units) if (!(marks[unit] & (TESTED | ACTED))) chosen++;
  return special?.kind === 'assault' && chosen > special.units ? 'assaultFull' : null;
}

/** 2.1.2: under Orange, one unit in all may fire or shock. */
export function isSortieSpent(s: Situation): boolean {
  const { kind, units } = activationOf(s);
  return kind === 'sortie' && units.some((unit) => isMarked(s, unit, FIRED | ATTACKED));
}
