import type { JSX } from 'preact';
import { useEffect, type Dispatch, type StateUpdater } from 'preact/hooks';
import { SIDE_NAMES, SIDES, type Side } from '../../battle/index.ts';
import { groupsOf, NO_ORDERS, type View } from '../../rules/index.ts';
import { describeMarker, describeSide, describeUnits } from '../../text/index.ts';
import { useText } from '../kit/language.tsx';
import { isPress } from '../kit/typing.ts';

/** A button for each side, which shows that side's orders for as long as it is held down. */
export function SecretButtons({ onHold }: { onHold: Dispatch<StateUpdater<Side | null>> }): JSX.Element {
  const text = useText();
  // A button releases only its own side: its blur comes after the other button has been pressed.
  const release = (side: Side): void => onHold((held) => (held === side ? null : held));
  useEffect(() => {
    const hide = (): void => onHold(null);
    addEventListener('blur', hide);
    return () => {
      removeEventListener('blur', hide);
      hide();
    };
  }, []);
  return (
    <div class="secret-buttons" role="group" aria-label={text.t('app.secrets.hold')}>
      <span class="quiet">{text.t('app.secrets.hold')}</span>
      {SIDES.map((side) => (
        <button
          key={side}
          data-side={SIDE_NAMES[side]}
          onPointerDown={({ button }) => button === 0 && onHold(side)}
          // With the focus left here, the other player's next Space would show these orders.
          onMouseDown={(event) => event.preventDefault()}
          onPointerUp={() => release(side)}
          onPointerLeave={() => release(side)}
          onPointerCancel={() => release(side)}
          onKeyDown={(event) => isPress(event) && onHold(side)}
          onKeyUp={(event) => isPress(event) && release(side)}
          onBlur={() => release(side)}
          // A long press would otherwise open the browser's own menu.
          onContextMenu={(event) => event.preventDefault()}
        >
          <svg viewBox="-9 -6 18 12" aria-hidden="true">
            <path d="M-8 0Q0-9 8 0Q0 9-8 0Z" />
            <circle r="1.5" />
          </svg>
          <span class="name">{describeSide(text, side)}</span>
        </button>
      ))}
    </div>
  );
}

/** The orders that a side has sealed. `view` must be that side's own. */
export function Secrets({ view, side }: { view: View; side: Side }): JSX.Element {
  const text = useText();
  const { t } = text;
  const { battle } = view;
  const { groups, pair, specials } = view.secrets[side] ?? NO_ORDERS;
  const ordered = groupsOf(view, side, pair).filter(({ units }) => groups.includes(units[0]));
  const markers = pair === null ? specials : [pair, ...specials];
  const listed = (items: readonly string[]): JSX.Element[] =>
    (items.length > 0 ? items : [t('app.secrets.none')]).map((item) => <dd key={item}>{item}</dd>);
  return (
    <section class="card secrets" role="status" data-side={SIDE_NAMES[side]}>
      <h2>{t('app.secrets.title', { side: describeSide(text, side) })}</h2>
      <dl>
        <dt>{t('app.secrets.groups')}</dt>
        {listed(ordered.map(({ units }) => describeUnits(text, battle, units)))}
        <dt>{t('app.secrets.markers')}</dt>
        {listed(markers.map((marker) => describeMarker(text, battle, marker)))}
      </dl>
    </section>
  );
}
