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

/** Orders ahead that are still being written. The server gets them only once given, so that it never seals half. */
export type UnsealedOrders = OrdersAhead;
export type UnsealedOrdersState = readonly [UnsealedOrders | null, (unsealed: UnsealedOrders | null) => void];

interface Props {
  /** The game as the next turn would begin. */
  readonly next: Situation;
  readonly side: Side;
  readonly given: OrdersAhead | null;
  readonly unsealedState: UnsealedOrdersState;
  readonly onChange: (change: AbsenceChange) => void;
}

const BLANK = { repeat: false, formations: [], pair: null, specials: [], reserves: [], first: null };

/** A view of phase A with no group to order, so that `OrdersForm` shows only the markers. */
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

/**
 * Carries orders to the next turn, without an earlier turn's reserves and special markers, or what is no longer
 * offered.
 */
function carriedTo(next: Situation, side: Side, orders: OrdersAhead): OrdersAhead {
  const { turn } = next.position;
  const offered = orderOptions(next, side);
  const still = (part: 'reserves' | 'specials'): Marker[] =>
    orders.turn === turn ? orders[part].filter((marker) => offered[part].includes(marker)) : [];
  const pair = offered.pairs.find((each) => each === orders.pair) ?? null;
  return { ...orders, turn, pair, reserves: still('reserves'), specials: still('specials') };
}

/** The form for the next turn's orders, which the server seals if the player is away. */
export function AheadForm({
  next,
  side,
  given,
  unsealedState: [unsealed, setUnsealed],
  onChange,
}: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const { battle, scenario } = next;
  const { turn } = next.position;
  const isGiven = isGivenFor(given, turn);
  const orders = carriedTo(next, side, unsealed ?? (isGiven ? given : { ...BLANK, turn }));
  const amend = (change: Partial<UnsealedOrders>): void => setUnsealed({ ...orders, ...change });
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
  // Formations that enter next turn are left out, since they enter with orders.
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
    setUnsealed(null);
  };
  const state = unsealed ? 'draft' : isGiven ? 'given' : 'none';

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
        <button
          class="primary"
          data-control="give"
          disabled={!unsealed}
          onClick={settle({ ...orders, first })}
        >
          {t('app.away.ahead.give')}
        </button>
        <button data-control="take-back" disabled={state === 'none'} onClick={settle(null)}>
          {t('app.away.ahead.takeBack')}
        </button>
      </nav>
    </section>
  );
}
