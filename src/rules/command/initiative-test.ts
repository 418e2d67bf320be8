import type { Unit } from '../../battle/index.ts';
import { isUnrouted } from '../core/counters.ts';
import { takeTest, type Test } from '../core/dice.ts';
import { ACTED, activationOf, isMarked, mark, profileOf, TESTED, whyInactive } from '../core/marks.ts';
import type { Reason } from '../core/refusals.ts';
import { FAILED_TEST, PASSED_TEST, UNORDERED, type Game, type Situation } from '../core/state.ts';
import { allowanceIfOrdered } from '../movement/allowance.ts';
import { chargeOptions } from '../movement/charge.ts';
import { couldAssaultIfOrdered } from '../movement/move.ts';
import { targetsOf } from '../shock/declare.ts';
import { unitsSharingStatus, showStatus, statusOf } from './status.ts';

/**
 * Whether initiative tests may be taken now. Where a status stays secret until its unit is used (2.1.2), a status step
 * would tell the enemy that a unit is unordered, so tests are open in the later steps until any unit acts.
 */
export function testsAreOpen(s: Situation): boolean {
  const { units } = activationOf(s);
  const step = s.play.stack.at(-1)!.kind;
  if (profileOf(s).statusFirst) return step === 'status';
  const isOwnStep = step === 'fire' || step === 'move' || step === 'combat';
  return isOwnStep && !units.some((unit) => isMarked(s, unit, ACTED));
}

/** 2.1.2: whether a unit that must shock could, if ordered. Once movement is over, only from where it stands. */
function couldShock(s: Situation, unit: Unit): boolean {
  return s.play.stack.at(-1)!.kind === 'combat'
    ? targetsOf(s, unit).length > 0
    : couldAssaultIfOrdered(s, unit) || chargeOptions(s, [unit], allowanceIfOrdered).length > 0;
}

export function whyNotTest(s: Situation, unit: Unit): Reason | null {
  if (!testsAreOpen(s)) return 'wrongStep';
  const inactive = whyInactive(s, [unit]);
  if (inactive) return inactive;
  const { marker } = activationOf(s);
  if (statusOf(s, unit) !== UNORDERED || isMarked(s, unit, TESTED)) return 'noTest';
  if (s.battle.markers[marker].initiative === null) return 'noTest';
  return profileOf(s).mustShock && !couldShock(s, unit) ? 'assaultNeedsTarget' : null;
}

/** 2.4: the initiative test of a unit's group or, under a special marker, its own. */
export function initiativeTest(s: Situation, unit: Unit): Test {
  const rating = s.battle.markers[activationOf(s).marker].initiative!;
  return { kind: 'initiative', units: unitsSharingStatus(s, unit), rating, modifiers: [] };
}

/** The unrouted units of each group that may still test. */
export function testOptions(s: Situation): Unit[][] {
  if (!s.play.activation || !testsAreOpen(s)) return [];
  const options: Unit[][] = [];
  for (const unit of activationOf(s).units) {
    if (statusOf(s, unit) !== UNORDERED || options.some((group) => group.includes(unit))) continue;
    if (!whyNotTest(s, unit))
      options.push(unitsSharingStatus(s, unit).filter((member) => isUnrouted(s, member)));
  }
  return options;
}

export function takeInitiativeTest(game: Game, unit: Unit): void {
  showStatus(game, [unit]);
  const test = initiativeTest(game, unit);
  mark(game, test.units, takeTest(game, test) ? PASSED_TEST : FAILED_TEST);
}
