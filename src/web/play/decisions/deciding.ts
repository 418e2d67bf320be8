import type { Hex } from '../../../battle/index.ts';
import { answerByStandingOrders, type StandingOrders } from '../../../table/index.ts';
import type { DecisionContext, Offer } from './offer.ts';
import { offerOf } from './offer-of.ts';

/** The pending decision, with its offer, while a person at this screen has to take it. */
export interface Deciding {
  readonly context: DecisionContext;
  readonly offer: Offer;
  readonly orders: StandingOrders;
  /** A standing order covers this decision but cannot be followed, so the player is asked. */
  readonly atOdds: boolean;
  /** With warnings on: marks the new oversights as told, and returns their hexes. The next offer shows them. */
  readonly pointOut?: () => readonly Hex[];
}

export function decidingAt(context: DecisionContext, orders: StandingOrders): Deciding {
  return {
    context,
    offer: offerOf(context),
    orders,
    atOdds: answerByStandingOrders(context.view, context.side, orders) === 'atOdds',
  };
}
