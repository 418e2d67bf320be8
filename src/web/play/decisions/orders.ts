import type { Marker, Unit } from '../../../battle/index.ts';
import { hexesOf, orderOptions, unitsIn, type Group, type Orders } from '../../../rules/index.ts';
import { hasGroupToOrder } from '../../../text/index.ts';
import { toggled } from '../../kit/toggled.ts';
import { act, highlight, refused, select, type DecisionContext, type Offer, type Response } from './offer.ts';

/** Changes the orders being chosen, unless the engine would refuse the result. */
export function amend(context: DecisionContext, change: Partial<Orders>): Response {
  const orders = { ...context.selection.orders, ...change };
  return refused(context, { type: 'orders', ...orders }) ?? select({ orders });
}

function groupsOnOffer({ view, side, selection }: DecisionContext): readonly Group[] {
  return orderOptions(view, side, selection.orders.pair).groups;
}

export function toggleGroup(context: DecisionContext, unit: Unit): Response {
  const [leader] = groupsOnOffer(context).find(({ units }) => units.includes(unit))?.units ?? [unit];
  const { groups } = context.selection.orders;
  // With a single order to give, choosing another group moves it there.
  const moves = orderOptions(context.view, context.side).orders === 1 && !groups.includes(leader);
  return amend(context, { groups: moves ? [leader] : toggled(groups, leader) });
}

/** A pair regroups its division; each order stays with the group that now holds its unit. */
export function choosePair(context: DecisionContext, pair: Marker | null): Response {
  const ordered = context.selection.orders.groups;
  const groups = orderOptions(context.view, context.side, pair)
    .groups.filter(({ units, inRange }) => inRange && units.some((unit) => ordered.includes(unit)))
    .map(({ units }) => units[0]);
  return amend(context, { pair, groups });
}

/** The hint names the optional parts of the form, which may be off a small screen. */
function hintOf(
  { view, side, text }: DecisionContext,
  { pairs, specials, reserves }: ReturnType<typeof orderOptions>,
): string {
  if (!hasGroupToOrder(view, side)) return text.t('app.noGroup');
  const parts = [
    ...(pairs.length > 0 ? [text.t('app.orders.pair')] : []),
    ...(specials.length > 0 ? [text.t('app.orders.specials')] : []),
    ...(reserves.length > 0 ? [text.t('app.orders.reserves')] : []),
  ];
  const hint = text.t('app.orders.hint');
  return parts.length > 0 ? `${hint} ${text.t('app.orders.below', { parts: parts.join(' · ') })}` : hint;
}

export function orders(context: DecisionContext): Offer {
  const { view, side, selection, text } = context;
  const chosen = selection.orders;
  const groups = hasGroupToOrder(view, side) ? groupsOnOffer(context).filter(({ inRange }) => inRange) : [];
  const ready = groups.flatMap(({ units }) => units);
  const selected = groups.flatMap(({ units }) => (chosen.groups.includes(units[0]) ? units : []));
  const options = orderOptions(view, side);
  const unspent = Math.min(options.orders, groups.length) - chosen.groups.length;
  const seal = act({ type: 'orders', ...chosen });
  return {
    hint: hintOf(context, options),
    warning: selection.warned ? text.t('app.orders.unspent', { count: unspent }) : undefined,
    ready,
    selected,
    highlights: highlight('chosen', hexesOf(view, selected)),
    choices: [
      selection.warned
        ? { id: 'seal-anyway', label: text.t('app.orders.sealAnyway'), response: seal }
        : {
            id: 'seal',
            label: text.t('app.orders.seal'),
            response: unspent > 0 ? select({ orders: chosen, warned: true }) : seal,
          },
    ],
    pick: (hex, hit) => {
      const unit = hit ?? unitsIn(view.position, hex).at(0);
      return unit === undefined ? null : toggleGroup(context, unit);
    },
  };
}
