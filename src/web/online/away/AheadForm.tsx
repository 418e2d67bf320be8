import type { JSX } from 'preact';
import { isGivenFor, type OrdersAhead } from '../../../ai/subordinates/orders-ahead.ts';
import type { BySide, Marker, Side } from '../../../battle/index.ts';
import { formGroups, markersOf, orderOptions, type Situation, type View } from '../../../rules/index.ts';
import { writeOrdersAhead } from '../../../table/absence.ts';
import type { AbsenceChange } from '../../../table/index.ts';
import { describeHour } from '../../../text/index.ts';
import { promptChanged } from '../../kit/double-click.ts';
import { useText } from '../../kit/language.tsx';
import { toggled } from '../../kit/toggled.ts';
import { NOTHING, type Response } from '../../play/decisions/offer.ts';
import { OrdersForm } from '../../play/sidebar/OrdersForm.tsx';
import { SelectField, CheckField } from './fields.tsx';

/** Orders that are being written. Half of them must not be sealed, so they count only once given. */
export type UnsealedOrders = OrdersAhead;
export type UnsealedOrdersState = readonly [UnsealedOrders | null, (draft: UnsealedOrders | null) => void];

interface Props {
  /** The turn that they are for. */
  readonly next: Situation;
  readonly side: Side;
  readonly given: OrdersAhead | null;
  readonly drafting: UnsealedOrdersState;
  readonly onChange: (change: AbsenceChange) => void;
}

const BLANK = { repeat: false, formations: [], pair: null, specials: [], reserves: [], first: null };

/** A phase A with no group to order, whose form is that of its markers alone. */
function markersPhase(next: Situation, side: Side): View {
  const groups = { ...next.play.groups, orders: [0, 0] as BySide<number> };
  const play = {
    ...next.play,
    groups,
    stack: [{ kind: 'orders' as const }],
    sealed: [false, false] as const,
  };
  return { ...next, play: { ...play, activation: null, attack: null }, secrets: [null, null], side };
}

/** Less what is spent once, or is no longer on offer. */
function carriedTo(next: Situation, side: Side, orders: OrdersAhead): OrdersAhead {
  const { turn } = next.position;
  const offered = orderOptions(next, side);
  const still = (part: 'reserves' | 'specials'): Marker[] =>
    orders.turn === turn ? orders[part].filter((marker) => offered[part].includes(marker)) : [];
  const pair = offered.pairs.find((each) => each === orders.pair) ?? null;
  return { ...orders, turn, pair, reserves: still('reserves'), specials: still('specials') };
}

export function AheadForm({ next, side, given, drafting: [draft, setDraft], onChange }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const { battle, scenario } = next;
  const { turn } = next.position;
  const isGiven = isGivenFor(given, turn);
  const orders = carriedTo(next, side, draft ?? (isGiven ? given : { ...BLANK, turn }));
  const amend = (change: Partial<UnsealedOrders>): void => setDraft({ ...orders, ...change });
  const view = markersPhase(next, side);
  const context = {
    side,
    view,
    shown: view,
    text,
    selection: { ...NOTHING, orders: { ...orders, groups: [] } },
  };
  const respond = (response: Response): void => {
    if (response.kind !== 'select') return;
    const { pair, specials, reserves } = response.selection.orders;
    amend({ pair, specials, reserves });
  };
  // Those that come on next turn are ordered already.
  const formations = scenario.formationUnits.flatMap((units, formation) =>
    battle.formations[formation].side === side &&
    units.some((unit) => next.position.hex[unit] >= 0 || scenario.arrivals[unit].turn < turn) &&
    (next.play.due[formation] > 0 || units.some((unit) => next.position.hex[unit] >= 0))
      ? formation
      : [],
  );
  const due = next.play.due.map(
    (markers, formation) => markers + Number(orders.reserves.includes(formation)),
  );
  const markers = [
    ...new Set(markersOf({ ...next, play: { ...next.play, due } }, side, { ...orders, specials: [] })),
  ];
  const first = markers.find((marker) => marker === orders.first) ?? null;
  const settle = (ahead: OrdersAhead | null) => (): void => {
    promptChanged();
    onChange({ ahead: ahead && writeOrdersAhead(battle, ahead) });
    setDraft(null);
  };
  const state = draft ? 'draft' : isGiven ? 'given' : 'none';

  return (
    <section class="ahead" data-orders={state}>
      <h3>{t('app.away.ahead.title', { turn, hour: describeHour(text, battle, turn) })}</h3>
      <div class="orders">
        <fieldset>
          <legend>{t('app.away.ahead.formations')}</legend>
          <p class="quiet">{t('app.away.ahead.count', { count: formGroups(next).orders[side] })}</p>
          {formations.map((formation) => {
            const { id, name } = battle.formations[formation];
            const rank = orders.formations.indexOf(formation) + 1;
            return (
              <button
                key={id}
                role="checkbox"
                data-order={`formation-${id}`}
                aria-checked={rank > 0}
                onClick={() => amend({ formations: toggled(orders.formations, formation) })}
              >
                <strong>{name}</strong> {rank > 0 && t('app.away.ahead.rank', { rank })}
              </button>
            );
          })}
        </fieldset>
      </div>
      <OrdersForm context={context} respond={respond} />
      <SelectField
        name="first"
        label={t('app.away.ahead.first')}
        value={first}
        options={[
          [null, t('app.away.ahead.noFirst')],
          ...markers.map((marker) => [marker, battle.markers[marker].name] as const),
        ]}
        onChange={(marker) => amend({ first: marker })}
      />
      <CheckField
        name="repeat"
        label={t('app.away.ahead.repeat')}
        value={orders.repeat}
        onChange={(repeat) => amend({ repeat })}
      />
      <p role="status">{t(`app.away.ahead.state.${state}`)}</p>
      <nav>
        <button class="primary" data-control="give" disabled={!draft} onClick={settle({ ...orders, first })}>
          {t('app.away.ahead.give')}
        </button>
        <button data-control="take-back" disabled={state === 'none'} onClick={settle(null)}>
          {t('app.away.ahead.takeBack')}
        </button>
      </nav>
    </section>
  );
}
