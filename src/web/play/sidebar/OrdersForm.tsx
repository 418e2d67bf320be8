import type { ComponentChildren, JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Hex, Marker } from '../../../battle/index.ts';
import {
  countOf,
  formationsOfPair,
  hexesOf,
  orderOptions,
  reservePrice,
  usesLeft,
  type View,
} from '../../../rules/index.ts';
import { describeProfile, hasGroupToOrder } from '../../../text/index.ts';
import { toggled } from '../../kit/toggled.ts';
import { unitNamesOf, type DecisionContext, type Response } from '../decisions/offer.ts';
import { amend, choosePair, toggleGroup } from '../decisions/orders.ts';
import { SeekContext, useHighlighting } from '../map/hex-links.tsx';

/** A checkbox of the form. */
interface Tick {
  readonly id: string;
  readonly label: string;
  readonly detail: string;
  readonly ticked: boolean;
  readonly response: Response;
  readonly hexes?: readonly Hex[];
  readonly barred?: boolean;
}

function namesOfMarkers({ battle }: View, markers: readonly Marker[]): string {
  return [...new Set(markers)].map((marker) => battle.markers[marker].name).join(', ');
}

function reserveTicks(context: DecisionContext, offered: readonly Marker[]): Tick[] {
  const { view, selection, text } = context;
  const { turn, committed } = view.position;
  const { reserves } = selection.orders;
  return offered.map((formation, index) => {
    const rank = countOf(offered.slice(0, index), formation);
    const ticked = countOf(reserves, formation) > rank;
    const others = reserves.filter((other) => other !== formation);
    const kept = Array.from({ length: ticked ? rank : rank + 1 }, () => formation);
    const later = view.scenario.reservePrices[formation]!.filter(({ fromTurn }) => fromTurn > turn);
    const { id, name } = view.battle.markers[formation];
    return {
      id: `reserve-${id}-${rank + 1}`,
      label: text.t('app.orders.reserve', { name, rank: committed[formation] + rank + 1 }),
      detail: [
        text.t('app.orders.priceNow', { count: reservePrice(view, formation, turn) }),
        ...later.map(({ fromTurn, points }) => text.t('app.orders.priceLater', { points, turn: fromTurn })),
      ].join(' · '),
      ticked,
      response: amend(context, { reserves: [...others, ...kept] }),
    };
  });
}

function specialTick(context: DecisionContext, marker: Marker): Tick {
  const { view, selection, text } = context;
  const { id, name } = view.battle.markers[marker];
  const { specials } = selection.orders;
  const uses = text.t('app.orders.usesLeft', { count: usesLeft(view, marker) });
  return {
    id: `special-${id}`,
    label: name,
    detail: `${uses} · ${describeProfile(text, view.battle, marker)}`,
    ticked: specials.includes(marker),
    response: amend(context, { specials: toggled(specials, marker) }),
  };
}

function pairTick(context: DecisionContext, pair: Marker): Tick {
  const { view, selection, text } = context;
  const ticked = selection.orders.pair === pair;
  return {
    id: `pair-${view.battle.markers[pair].id}`,
    label: view.battle.markers[pair].name,
    detail: text.t('app.orders.replaces', { formations: namesOfMarkers(view, formationsOfPair(view, pair)) }),
    ticked,
    response: choosePair(context, ticked ? null : pair),
  };
}

/** Phase A as a list of checkboxes: groups, division pairs, special markers and reserves. */
export function OrdersForm({
  context,
  respond,
}: {
  context: DecisionContext;
  respond: (response: Response) => void;
}): JSX.Element {
  const { view, side, selection, text } = context;
  const { t } = text;
  const { battle } = view;
  const highlighting = useHighlighting();
  const seek = useContext(SeekContext);
  const { reserves, specials, pairs, groups, orders } = orderOptions(view, side, selection.orders.pair);
  const groupTicks = groups.map(({ units, inRange }): Tick => {
    const hexes = hexesOf(view, units);
    const formations = namesOfMarkers(
      view,
      units.map((unit) => battle.units[unit].formation),
    );
    return {
      id: `group-${battle.units[units[0]].id}`,
      label: `${formations} · ${battle.grid.name(hexes[0])}`,
      detail: inRange
        ? unitNamesOf(context, units)
        : `${t('app.orders.outOfRange')} · ${unitNamesOf(context, units)}`,
      ticked: selection.orders.groups.includes(units[0]),
      response: toggleGroup(context, units[0]),
      hexes,
      barred: !inRange,
    };
  });

  const part = (legend: string, ticks: readonly Tick[]): ComponentChildren =>
    ticks.length > 0 && (
      <fieldset>
        <legend>{legend}</legend>
        {ticks.map(({ id, label, detail, ticked, response, hexes, barred }) => (
          <button
            key={id}
            role="checkbox"
            data-order={id}
            aria-checked={ticked}
            aria-disabled={barred}
            onClick={() => {
              seek(hexes ?? []);
              respond(response);
            }}
            {...highlighting(hexes)}
          >
            <strong>{label}</strong> <small>{detail}</small>
          </button>
        ))}
      </fieldset>
    );

  // The groups come first: they are wanted every turn, and the rest cost points or can be used up.
  return (
    <div class="orders">
      {hasGroupToOrder(view, side) &&
        part(t('app.orders.groups', { given: selection.orders.groups.length, orders }), groupTicks)}
      {part(
        t('app.orders.pair'),
        pairs.map((pair) => pairTick(context, pair)),
      )}
      {part(
        t('app.orders.specials'),
        specials.map((marker) => specialTick(context, marker)),
      )}
      {part(t('app.orders.reserves'), reserveTicks(context, reserves))}
    </div>
  );
}
