import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Hex } from '../../../battle/index.ts';
import { decisionOf, refusalOf, unitsIn, type View } from '../../../rules/index.ts';
import { describeGround, describeHexName } from '../../../text/ground.ts';
import { describeUnits } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';
import type { DetailedRefusal } from '../decisions/offer.ts';
import { RefusalText } from '../decisions/RefusalText.tsx';
import type { Session } from '../session/session.ts';

/** Why a click on a hex would be refused. Null unless a unit or a commander is selected. */
function refusalAt({ context, offer }: NonNullable<Session['deciding']>, hex: Hex): DetailedRefusal | null {
  const { view, side } = context;
  const { kind } = decisionOf(view)!;
  const isLit = offer.highlights?.some((each) => each.hex === hex && each.kind !== 'noted');
  const hasSelection =
    kind === 'commander' || (kind !== 'orders' && kind !== 'deploy' && offer.selected?.length);
  if (isLit || !hasSelection) return null;
  const response = offer.pick?.(hex, unitsIn(view.position, hex).at(0) ?? null);
  if (response?.kind === 'act') return refusalOf(view, side, response.action);
  return response?.kind === 'refuse' ? response.refusal : null;
}

interface Props {
  readonly view: View;
  readonly deciding: Session['deciding'];
  readonly hex: Hex | null;
  readonly note: string | undefined;
  /** What the overlays show there, in words. */
  readonly overlay: string | undefined;
  /** Given while the card is held open, by a long press or a right click. */
  readonly onRelease: (() => void) | null;
}

function overlap(a: DOMRect, b: DOMRect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** Sends the card to the top of the map if at the foot it would hide its own hex. */
function keepOff(card: HTMLElement, hex: string): void {
  const board = card.closest('.qb-board')!;
  const [shape, map] = [`[data-hex="${hex}"]`, '.qb-window'].map((part) =>
    board.querySelector(part)!.getBoundingClientRect(),
  );
  const own = card.getBoundingClientRect();
  card.toggleAttribute('data-at-top', overlap(own, map) && overlap(own, shape));
}

/** The hex pointed at, at the foot of the map: its ground, and the cost of going there or why not. */
export function HexCard({ view, deciding, hex, note, overlay, onRelease }: Props): JSX.Element {
  const text = useText();
  const refusal = useMemo(
    () => (deciding && hex !== null ? refusalAt(deciding, hex) : null),
    [deciding, hex],
  );
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    card.current!.removeAttribute('data-at-top');
    if (hex !== null) keepOff(card.current!, view.battle.grid.name(hex));
  }, [hex, note, overlay, refusal, onRelease === null]);
  const units = hex === null ? [] : unitsIn(view.position, hex);
  return (
    <div class="hex-card" ref={card} role="status" data-held={onRelease ? '' : undefined}>
      {hex !== null && (
        <>
          <p>
            <strong>{describeHexName(text, view.battle, hex)}</strong> ·{' '}
            {describeGround(text, view.battle, hex)}
            {units.length > 0 && ` · ${describeUnits(text, view.battle, units)}`}
          </p>
          {overlay && <p>{overlay}</p>}
          {note && <p class="note">{note}</p>}
          {refusal && (
            <p class="refused">
              <RefusalText refusal={refusal} />
              {!onRelease && refusal.rule !== null && <small> {text.t('app.inspector.toFollow')}</small>}
            </p>
          )}
          {onRelease && (
            <button class="release" aria-label={text.t('app.close')} onClick={onRelease}>
              ×
            </button>
          )}
        </>
      )}
    </div>
  );
}
