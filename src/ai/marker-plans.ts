import type { Marker, Side } from '../battle/index.ts';
import { countOf, orderOptions, type ActionOf, type Situation } from '../rules/index.ts';
import { offhandDoctrine } from './plan/missions.ts';
import type { Player } from './player.ts';
import { bestDistribution } from './scripts/orders.ts';

/**
 * By the id of a reserve, a division or a special marker: the turns on which it is put in, and no others. A reserve
 * has a turn for each marker committed.
 */
export type MarkerPlans = Readonly<Record<string, readonly number[]>>;

function amend(s: Situation, side: Side, orders: ActionOf<'orders'>, plans: MarkerPlans): ActionOf<'orders'> {
  const { markers } = s.battle;
  const options = orderOptions(s, side);
  const isFree = (marker: Marker | null): boolean =>
    marker === null || !Object.hasOwn(plans, markers[marker].id);
  const due = (offered: readonly Marker[]): Marker[] =>
    offered.filter(
      (marker, index) =>
        !isFree(marker) &&
        countOf(offered.slice(0, index), marker) < countOf(plans[markers[marker].id], s.position.turn),
    );
  const planned = due(options.pairs);
  const { pair, groups } =
    planned.length === 0 && isFree(orders.pair)
      ? orders
      : bestDistribution(
          s,
          side,
          planned.length > 0 ? planned : [null, ...options.pairs].filter(isFree),
          offhandDoctrine(s, side),
        );
  return {
    type: 'orders',
    reserves: [...orders.reserves.filter(isFree), ...due(options.reserves)],
    specials: [...orders.specials.filter(isFree), ...due(options.specials)],
    pair,
    groups,
  };
}

/** Wraps a player so that the markers with a plan are put in as planned. It still chooses the others. */
export function followPlans(player: Player, plans: MarkerPlans): Player {
  if (Object.keys(plans).length === 0) return player;
  return {
    planAt: player.planAt?.bind(player),
    decide(view, side, history) {
      const action = player.decide(view, side, history);
      return action.type === 'orders' ? amend(view, side, action, plans) : action;
    },
  };
}
