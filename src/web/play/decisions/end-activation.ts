import {
  ACTED,
  decisionOf,
  isMarked,
  PASS,
  profileOf,
  refusalOf,
  shockOptions,
  TESTED,
  whyNotEndCombat,
} from '../../../rules/index.ts';
import { finalityOf } from './finality.ts';
import { act, select, type DecisionContext, type Response } from './offer.ts';

/** Whether the deciding side is in its own activation, between attacks. */
export function mayEndActivation({ view }: DecisionContext): boolean {
  const { play } = view;
  return play.activation !== null && play.attack === null && !profileOf(view).salvo;
}

/** Whether End step (`pass`) or End activation would be accepted, and leave no later step in which to move a unit. */
export function endsMovement(context: DecisionContext, gesture: 'pass' | 'end'): boolean {
  const { view, side } = context;
  const isLate = gesture === 'end' || ['move', 'combat'].includes(decisionOf(view)!.kind);
  return isLate && mayEndActivation(context) && !refusalOf(view, side, PASS);
}

/** What ending the activation now would throw away. */
export function wastedByEnding(context: DecisionContext): 'attacks' | 'everything' | null {
  const { shown } = context;
  if (!mayEndActivation(context)) return null;
  if (!shown.play.activation!.units.some((unit) => isMarked(shown, unit, ACTED | TESTED)))
    return 'everything';
  // A compulsory attack, as after a charge, is never wasted: End activation makes it or stops at it.
  return shockOptions(shown).length > 0 && !whyNotEndCombat(shown) ? 'attacks' : null;
}

/** Ending an activation with nothing done is asked twice. Null if it may go ahead, or would be refused anyway. */
export function idleWarning(context: DecisionContext): Response | null {
  const { view, side, selection } = context;
  const isDue = wastedByEnding(context) === 'everything' && !selection.warned && !refusalOf(view, side, PASS);
  return isDue ? select({ warned: true }) : null;
}

/** What the button that ends a step does. */
export function endStepResponse(context: DecisionContext): Response {
  const warning = idleWarning(context);
  return warning && finalityOf(context, act(PASS)) !== 'open' ? warning : act(PASS);
}
