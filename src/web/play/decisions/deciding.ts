import type { Hex } from '../../../battle/index.ts';
import { answerByStandingOrders, type StandingOrders } from '../../../table/index.ts';
import { offerOf } from './index.ts';
import type { DecisionContext, Offer } from './offer.ts';

/** A decision that is this screen's to take. */
export interface Deciding {
  readonly context: DecisionContext;
  readonly offer: Offer;
  readonly orders: StandingOrders;
  /** It is asked because the side's standing orders do not fit it. */
  readonly atOdds: boolean;
  /** With warnings on: the hexes of the oversights not yet told of. The next offer tells of them. */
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
