import { decisionOf, isSpecial, forcedAction } from '../../../rules/index.ts';
import { describeProfile } from '../../../text/index.ts';
import { advance } from './advance.ts';
import { commander } from './commander.ts';
import { facingCaptions, facingPreview } from './contact.ts';
import { deploy } from './deploy.ts';
import { mayEndActivation } from './end-activation.ts';
import { compassOfLastMove } from './facing.ts';
import { fire } from './fire.ts';
import { move } from './move.ts';
import type { DecisionContext, Offer } from './offer.ts';
import { orders } from './orders.ts';
import { pick } from './pick.ts';
import { counterCharge, evade, reactionFire, square } from './reactions.ts';
import { recoil } from './recoil.ts';
import { salvo } from './salvo.ts';
import { shock } from './shock.ts';
import { mayTest, status } from './status.ts';

/** Each kind of decision has a function that builds its offer. These need only the context. */
const OFFER_BY_KIND = {
  deploy,
  orders,
  pick,
  status,
  fire,
  move,
  salvo,
  evade,
  square,
  counterCharge,
  commander,
};

function offerOfStep(context: DecisionContext): Offer {
  const step = decisionOf(context.view)!;
  switch (step.kind) {
    case 'combat':
      return shock(context);
    case 'breakthrough':
    case 'counterShock':
      return shock(context, step);
    case 'reactionFire':
      return reactionFire(context, step.unit);
    case 'recoil':
      return recoil(context, step.units);
    case 'advance':
    case 'counterAdvance':
      return advance(context, step);
    default:
      return OFFER_BY_KIND[step.kind](context);
  }
}

/** Hints that say what a special marker allows, until a unit is selected. */
function specialMarkerHints(context: DecisionContext): string[] {
  const { view, selection, text } = context;
  const { activation, attack } = view.play;
  if (!activation || !isSpecial(view) || attack || selection.units.length > 0) return [];
  const testsFirst = decisionOf(view)!.kind !== 'status' && mayTest(context).length > 0;
  return [
    `${describeProfile(text, view.battle, activation.marker)}.`,
    ...(testsFirst ? [text.t('app.status.testsFirst')] : []),
  ];
}

/**
 * Adds the attack that the last move sets up. If the offer already shows odds, adds only the captions on
 * other facings.
 */
function afterMove(context: DecisionContext, offer: Offer): Partial<Offer> {
  const { action, facings = [] } = context.selection.made ?? {};
  if (action?.type !== 'move') return {};
  if (offer.odds) {
    const others = facings.filter((facing) => facing !== action.facing);
    return { captions: [...(offer.captions ?? []), ...facingCaptions(context, action, others)] };
  }
  const { arrows, odds, captions } = facingPreview(context, action, facings);
  return { extraArrows: arrows, odds, captions };
}

/** The offer for the pending decision, given what its side has selected so far. It changes nothing in the game. */
export function offerOf(context: DecisionContext): Offer {
  const { view, side, text } = context;
  const offer = offerOfStep(context);
  const compass = compassOfLastMove(context);
  // The table leaves a forced step waiting only so that the last move can still be taken back.
  const forced = forcedAction(view, side);
  const hints = [
    ...(forced
      ? [text.t(forced.type === 'pass' ? 'app.waits.pass' : 'app.waits.roll')]
      : [...specialMarkerHints(context), offer.hint]),
    ...(compass ? [text.t('app.move.reface')] : []),
  ];
  const idles = context.selection.warned && mayEndActivation(context);
  return {
    ...offer,
    ...afterMove(context, offer),
    warning: idles ? text.t('app.controls.idle') : offer.warning,
    compass: compass ?? offer.compass,
    hint: hints.join(' '),
  };
}
