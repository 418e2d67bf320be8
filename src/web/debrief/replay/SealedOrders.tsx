import type { JSX } from 'preact';
import { SIDE_NAMES, type Marker, type Side, type Unit } from '../../../battle/index.ts';
import { groupsOf, hexesOnMap, NO_ORDERS, unitsActivatedBy, type View } from '../../../rules/index.ts';
import { describeMarker, describeSide, describeUnits } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';
import { useHighlighting } from '../../play/map/hex-links.tsx';

interface Item {
  readonly name: string;
  readonly detail?: string;
  readonly units: readonly Unit[];
}

/** A side's orders for the turn. Pointing at a group or a marker highlights its units on the map. */
export function SealedOrders({ view, side }: { view: View; side: Side }): JSX.Element {
  const text = useText();
  const { t } = text;
  const highlighting = useHighlighting();
  const { battle, play } = view;
  const { groups, pair, specials, reserves } = view.secrets[side] ?? NO_ORDERS;
  const ofMarker = (marker: Marker): Item => ({
    name: describeMarker(text, battle, marker),
    units: unitsActivatedBy(view, marker),
  });
  const ofGroup = ({ units }: { units: readonly Unit[] }): Item => ({
    name: [...new Set(units.map((unit) => battle.formations[battle.units[unit].formation].name))].join(' + '),
    detail: describeUnits(text, battle, units),
    units,
  });
  const lists = {
    groups: groupsOf(view, side, pair)
      .filter(({ units }) => groups.includes(units[0]))
      .map(ofGroup),
    specials: specials.map(ofMarker),
    pair: pair === null ? [] : [ofMarker(pair)],
    reserves: reserves.map(ofMarker),
  };
  const given = (Object.keys(lists) as (keyof typeof lists)[]).filter((list) => lists[list].length > 0);
  return (
    <section class="sealed" data-side={SIDE_NAMES[side]}>
      <h3>
        {describeSide(text, side)} {!play.sealed[side] && <small>{t('app.debrief.orders.unsealed')}</small>}
      </h3>
      {given.length === 0 && <p class="quiet">{t('app.debrief.orders.none')}</p>}
      {given.map((list) => (
        <dl key={list} data-list={list}>
          <dt>{t(`app.debrief.orders.list.${list}`)}</dt>
          {lists[list].map(({ name, detail, units }) => (
            <dd tabIndex={0} {...highlighting(hexesOnMap(view, units))}>
              <strong>{name}</strong> {detail && <small>{detail}</small>}
            </dd>
          ))}
        </dl>
      ))}
    </section>
  );
}
