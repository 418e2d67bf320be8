import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Hex } from '../../battle/index.ts';
import { decisionOf, refusalOf, unitsIn, type View } from '../../rules/index.ts';
import { describeUnits } from '../../text/index.ts';
import type { Objection } from '../decisions/offer.ts';
import { useText } from '../language.tsx';
import { describeGround, describePlace } from './ground.ts';
import { RefusalText } from './RefusalText.tsx';
import type { Session } from './use-session.ts';

/** Why a click on a hex would be refused, once there is something in hand to refuse. */
function refusalAt({ desk, offer }: NonNullable<Session['deciding']>, hex: Hex): Objection | null {
  const { view, side } = desk;
  const { kind } = decisionOf(view)!;
  const isLit = offer.highlights?.some((each) => each.hex === hex && each.kind !== 'noted');
  const inHand = kind === 'commander' || (kind !== 'orders' && kind !== 'deploy' && offer.selected?.length);
  if (isLit || !inHand) return null;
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

/** The hex pointed at, in a corner of the map: its ground, and the cost of going there or why not. */
export function HexCard({ view, deciding, hex, note, overlay, onRelease }: Props): JSX.Element {
  const text = useText();
  const refusal = useMemo(
    () => (deciding && hex !== null ? refusalAt(deciding, hex) : null),
    [deciding, hex],
  );
  return (
    <div class="hex-card" role="status" data-held={onRelease ? '' : undefined}>
      {hex !== null && (
        <>
          <p>
            <strong>{describePlace(text, view.battle, hex)}</strong> ·{' '}
            {describeGround(text, view.battle, hex)}
          </p>
          <p>{describeUnits(text, view.battle, unitsIn(view.position, hex))}</p>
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
