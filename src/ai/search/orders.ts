import type { Marker, Side, Unit } from '../../battle/index.ts';
import {
  copyPosition,
  foldEvent,
  NO_ORDERS,
  orderOptions,
  reservePrice,
  type Action,
  type Orders,
  type Situation,
} from '../../rules/index.ts';
import { best } from '../judgement/best.ts';
import { needsOf, type NeedOfOrders } from '../scripts/orders.ts';
import { WEIGHTS } from '../weights.ts';
import type { SearchContext } from './context.ts';
import { specialsFor } from './specials.ts';

/** The situation with a side's orders sealed and its reserves committed, before any marker is drawn. */
export function withOrders(s: Situation, side: Side, orders: Orders): Situation {
  const { battle, scenario } = s;
  const position = copyPosition(s.position);
  const due = orders.reserves.length > 0 ? s.play.due.slice() : null;
  for (const formation of orders.reserves) {
    foldEvent(battle, scenario, position, {
      type: 'reserve',
      formation,
      points: reservePrice(s, formation, position.turn),
    });
    due![formation]++;
  }
  return {
    battle,
    scenario,
    position,
    play: due ? { ...s.play, due } : s.play,
    secrets: side === 0 ? [orders, null] : [null, orders],
  };
}

/** With this pair, the groups that gain most by an order, and what the side then expects. */
function distribute(
  s: Situation,
  side: Side,
  pair: Marker | null,
  need: NeedOfOrders,
  context: SearchContext,
): { orders: Orders; value: number } {
  const { evaluation, budget } = context;
  const options = orderOptions(s, side, pair);
  const marginWith = (groups: readonly Unit[]): number =>
    evaluation.margin(withOrders(s, side, { ...NO_ORDERS, pair, groups }), side, 'toMove');
  const idle = marginWith([]);
  const served = options.groups
    .filter(({ inRange }) => inRange)
    .map(({ units }) => ({
      unit: units[0],
      need: WEIGHTS.orderObedience * need(units),
      gain: budget.isOutOfTime ? 0 : marginWith([units[0]]) - idle,
    }))
    .sort((a, b) => b.need + b.gain - a.need - a.gain)
    .slice(0, options.orders);
  const groups = served.map(({ unit }) => unit);
  return {
    orders: { ...NO_ORDERS, pair, groups },
    value: served.reduce((sum, { need }) => sum + need, marginWith(groups)),
  };
}

/** Of each reserve, as many markers as raise the expected margin by more than their price. */
function commit(s: Situation, side: Side, given: Orders, { evaluation }: SearchContext): Orders {
  const offered = orderOptions(s, side).reserves;
  let orders = given;
  for (const formation of new Set(offered)) {
    const markers = offered.filter((other) => other === formation);
    const choices = [0, ...markers.map((_, index) => index + 1)].map((count) => ({
      ...orders,
      reserves: [...orders.reserves, ...markers.slice(0, count)],
    }));
    orders = best(choices, (choice) => evaluation.margin(withOrders(s, side, choice), side, 'toMove'))!;
  }
  return orders;
}

export function searchOrders(s: Situation, side: Side, context: SearchContext): Action {
  const pairs = [null, ...orderOptions(s, side).pairs];
  const need = needsOf(s, side, context.doctrine);
  const { orders } = best(
    pairs.map((pair) => distribute(s, side, pair, need, context)),
    ({ value }) => value,
  )!;
  const committed = commit(s, side, orders, context);
  return {
    type: 'orders',
    ...committed,
    specials: specialsFor(withOrders(s, side, committed), side, context),
  };
}
