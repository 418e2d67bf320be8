import { SIDES, type Marker, type Side } from '../../battle/index.ts';
import type { Orders } from '../core/actions.ts';
import { change } from '../core/changes.ts';
import { reveal } from '../core/dice.ts';
import { ascending, countOf } from '../core/lists.ts';
import type { Reason } from '../core/refusals.ts';
import { NO_GROUP, type Game, type Situation } from '../core/state.ts';
import { groupOf, groupsOf, type Group } from './groups.ts';
import {
  markersDue,
  markersOf,
  pairsOnOffer,
  reservePrice,
  reservesOnOffer,
  specialsOnOffer,
} from './markers.ts';

export const NO_ORDERS: Orders = { reserves: [], specials: [], pair: null, groups: [] };

interface OrderOptions {
  /** Each reserve formation, listed once for each marker that could be committed. */
  readonly reserves: readonly Marker[];
  readonly specials: readonly Marker[];
  readonly pairs: readonly Marker[];
  /** The groups depend on the pair. */
  readonly groups: readonly Group[];
  readonly orders: number;
}

export function orderOptions(s: Situation, side: Side, pair: Marker | null = null): OrderOptions {
  return {
    reserves: reservesOnOffer(s, side),
    specials: specialsOnOffer(s, side),
    pairs: pairsOnOffer(s, side),
    groups: groupsOf(s, side, pair),
    orders: s.play.groups.orders[side],
  };
}

function isDrawnFrom(chosen: readonly Marker[], offered: readonly Marker[]): boolean {
  return chosen.every((marker) => countOf(chosen, marker) <= countOf(offered, marker));
}

export function whyNotOrders(s: Situation, side: Side, orders: Orders): Reason | null {
  const { pair } = orders;
  if (!isDrawnFrom(orders.reserves, reservesOnOffer(s, side))) return 'reserveUnavailable';
  if (!isDrawnFrom(orders.specials, specialsOnOffer(s, side))) return 'specialUnavailable';
  if (pair !== null && !pairsOnOffer(s, side).includes(pair)) return 'pairUnavailable';
  const ordered = new Set<Group>();
  const groups = groupsOf(s, side, pair);
  for (const unit of orders.groups) {
    const group = groups.find(({ units }) => units.includes(unit));
    if (!group) return 'notOrderable';
    if (!group.inRange) return 'outOfCommandRange';
    if (ordered.has(group)) return 'groupOrderedTwice';
    ordered.add(group);
  }
  return ordered.size > s.play.groups.orders[side] ? 'tooManyOrders' : null;
}

export function sealOrders(game: Game, side: Side, { reserves, specials, pair, groups }: Orders): void {
  const orders: Orders = {
    reserves: ascending(reserves),
    specials: ascending(specials),
    pair,
    groups: ascending(groups.map((unit) => groupOf(game, unit, pair))),
  };
  game.secrets[side] = orders;
  game.play.sealed = side === 0 ? [true, game.play.sealed[1]] : [game.play.sealed[0], true];
  // At one screen, an undo would show these orders to the other player.
  reveal(game);
  game.events?.push({ type: 'planned', side, orders }, { type: 'sealed', side });
}

/** Whether a side has any choice in phase A. It reads only what is public, so skipping a side reveals no secret. */
export function hasOrdersToGive(s: Situation, side: Side): boolean {
  const { battle, play } = s;
  const orderable = play.groups.inFormation.some(
    (group, unit) => group !== NO_GROUP && battle.units[unit].side === side,
  );
  if (orderable && play.groups.orders[side] > 0) return true;
  return [reservesOnOffer, specialsOnOffer, pairsOnOffer].some((onOffer) => onOffer(s, side).length > 0);
}

/** 1.A and 1.C: once both sides have sealed, reserves become public and the markers go in the cup. */
export function closeOrders(game: Game): void {
  for (const side of SIDES) {
    const orders = game.secrets[side]!;
    for (const formation of orders.reserves) {
      change(game, { type: 'reserve', formation, points: reservePrice(game, formation, game.position.turn) });
    }
    game.secrets[side] = { ...orders, reserves: [] };
  }
  game.play.due = markersDue(game);
  game.cup = ascending(SIDES.flatMap((side) => markersOf(game, side, game.secrets[side]!)));
}

/** 1.E.4: all orders lapse, and what was secret is shown. */
export function lapseOrders(game: Game): void {
  reveal(game);
  for (const side of SIDES) {
    const orders = game.secrets[side];
    // A resignation may come before a side has sealed.
    if (!orders) continue;
    game.events?.push({ type: 'revealed', side, orders });
    game.play.spent = [...game.play.spent, ...orders.specials];
    game.secrets[side] = null;
  }
  game.play.sealed = [false, false];
}
