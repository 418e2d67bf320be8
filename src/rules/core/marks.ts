// A mark is a bit that records what a unit has done, or had done to it, in this activation. `state.ts` lists them.

import type { Profile, Unit } from '../../battle/index.ts';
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

/** The activation under way. Call it only during one. */
export function activationOf(s: Situation): Activation {
  return s.play.activation!;
}

/** What the marker being played allows. */
export function profileOf(s: Situation): Profile {
  return s.battle.markers[activationOf(s).marker].profile;
}

export function isSpecial(s: Situation): boolean {
  return s.battle.markers[activationOf(s).marker].kind === 'special';
}

/** Whether a unit bears any of these marks. */
export function isMarked(s: Situation, unit: Unit, marks: number): boolean {
  return (activationOf(s).marks[unit] & marks) !== 0;
}

export function mark(s: Situation, units: readonly Unit[], marks: number): void {
  const activation = activationOf(s);
  for (const unit of units) activation.marks[unit] |= marks;
}

/** 2.1.2: under a special marker, a unit is chosen when it tests, moves or attacks. */
export function chosenUnits(s: Situation): Unit[] {
  return activationOf(s).units.filter((unit) => isMarked(s, unit, TESTED | ACTED));
}

/** Why these units can do nothing together in this activation, whatever the step. */
export function whyInactive(s: Situation, units: readonly Unit[]): Reason | null {
  const { marks } = activationOf(s);
  for (const unit of units) {
    if ((marks[unit] & ACTIVE) === 0) return 'notActivated';
    if (s.position.step[unit] >= ROUTED) return 'routed';
  }
  const most = profileOf(s).units;
  return most < Infinity && countWith(s, units, TESTED | ACTED) > most ? 'assaultFull' : null;
}

/** How many units would have one of the `wanted` marks, if `units` were given one too. */
function countWith(s: Situation, units: readonly Unit[], wanted: number): number {
  const { marks, units: all } = activationOf(s);
  let count = 0;
  for (const unit of all) if (marks[unit] & wanted) count++;
  for (const unit of units) if (!(marks[unit] & wanted)) count++;
  return count;
}

/** 2.1.2: why these units may not fire, charge or shock, under a marker that limits how many do. */
export function whyTooManyStrikers(s: Situation, units: readonly Unit[]): Reason | null {
  const most = profileOf(s).strikers;
  if (most === Infinity) return null;
  const striking = new Set([...units, ...activationOf(s).charges.map(({ unit }) => unit)]);
  return countWith(s, [...striking], FIRED | ATTACKED) > most ? 'sortieSpent' : null;
}
