import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Hex } from '../../../battle/index.ts';
import { useBack } from '../../kit/use-back.ts';
import type { Preview } from '../decisions/offer.ts';
import type { Session } from '../session/session.ts';

/** The hex that the player points at, for the hex card, the inspector and the preview. */
export interface Pointing {
  /** The hex held, or else the one under the mouse or the keyboard's cursor. */
  readonly pointed: Hex | null;
  /** The hex held by a long press or a right click, until the offer changes. */
  readonly held: Hex | null;
  /** The last hex pointed at or clicked. */
  readonly inspected: Hex | null;
  readonly preview: Preview | null;
  readonly hover: (hex: Hex | null) => void;
  readonly hold: (hex: Hex | null) => void;
  readonly inspect: (hex: Hex) => void;
}

export function usePointing({ shown, deciding }: Session): Pointing {
  const [hovered, setHovered] = useState<Hex | null>(null);
  const [held, hold] = useState<Hex | null>(null);
  const [last, setLast] = useState<Hex | null>(null);
  useLayoutEffect(() => hold(null), [deciding]);
  useBack(held !== null, () => hold(null));
  // The hex last pointed at in phase A would tell the other player which group has an order.
  useLayoutEffect(() => {
    setLast(null);
    setHovered(null);
  }, [shown.play.sealed.join()]);
  const pointed = held ?? hovered;
  const preview = useMemo(
    () => (pointed === null ? null : (deciding?.offer.preview?.(pointed) ?? null)),
    [deciding, pointed],
  );
  return {
    pointed,
    held,
    inspected: held ?? last,
    preview,
    hover: (hex) => {
      setHovered(hex);
      if (hex !== null) setLast(hex);
    },
    hold,
    inspect: (hex) => {
      hold(null);
      setLast(hex);
    },
  };
}
