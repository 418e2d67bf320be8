import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { FACING_NAMES, type Hex } from '../../battle/index.ts';
import { SLIP } from './camera.ts';
import type { Drawable } from './drawable.ts';
import { underFinger } from './finger.ts';
import { distance, type Point } from './geometry.ts';
import type { BoardHandlers } from './scene.ts';

interface Pointing {
  readonly hovered: Hex | null;
  /** The hex whose counters the mouse has touched, until it leaves that hex. */
  readonly opened: Hex | null;
  readonly listeners: {
    readonly onPointerDown: (event: PointerEvent) => void;
    readonly onPointerMove: (event: PointerEvent) => void;
    readonly onPointerLeave: (event: PointerEvent) => void;
    readonly onContextMenu: (event: MouseEvent) => void;
    readonly onClick: (event: MouseEvent) => void;
  };
}

/** A finger is less steady than a mouse. */
const FINGER_SLIP = 12;
const LONG_PRESS_MS = 450;

type Hit = Pick<Event, 'target'>;

function attributeAt({ target }: Hit, name: string): string | null {
  return target instanceof Element ? (target.closest(`[${name}]`)?.getAttribute(name) ?? null) : null;
}

/** Turns the events of everything on the board into calls of `gestures`, by the `data-` attributes of what was hit. */
export function usePointer(
  { grid, unitById }: Drawable,
  gestures: BoardHandlers,
  step: string | undefined,
  onChoice: () => void,
): Pointing {
  const [hovered, setHovered] = useState<Hex | null>(null);
  const [opened, setOpened] = useState<Hex | null>(null);
  const reported = useRef<Hex | null>(null);
  /** `spent`: the press has become a drag, a pinch or a long press, so its click is ignored. */
  const press = useRef<{ at: Point; spent: boolean; hit: Hit | null } | null>(null);

  // A stack left open would tell the next player which one had been studied.
  useLayoutEffect(() => setOpened(null), [step]);

  const hexAt = (event: Hit): Hex | null => {
    const number =
      attributeAt(event, 'data-at') ?? attributeAt(event, 'data-post') ?? attributeAt(event, 'data-hex');
    return number === null ? null : grid.parse(number);
  };
  const hover = (hex: Hex | null, onCounter = false): void => {
    if (onCounter || hex !== reported.current) setOpened(onCounter ? hex : null);
    if (hex === reported.current) return;
    reported.current = hex;
    setHovered(hex);
    gestures.onHover(hex);
  };

  const hold = (hex: Hex | null): void => {
    if (hex === null || !gestures.onHold) return;
    if (press.current) press.current.spent = true;
    setOpened(hex);
    gestures.onHold(hex);
  };

  return {
    hovered,
    opened,
    listeners: {
      onPointerDown: (event) => {
        const { x, y, isPrimary, pointerType } = event;
        const hit =
          pointerType === 'mouse' ? null : { target: underFinger(event.currentTarget as Element, event) };
        const begun = (press.current = { at: { x, y }, spent: !isPrimary, hit });
        if (!hit) return;
        const hex = hexAt(hit);
        const timer = setTimeout(() => press.current === begun && !begun.spent && hold(hex), LONG_PRESS_MS);
        for (const end of ['pointerup', 'pointercancel'])
          addEventListener(end, () => clearTimeout(timer), { once: true });
      },
      onContextMenu: (event) => {
        if (!gestures.onHold) return;
        event.preventDefault();
        hold(hexAt(event));
      },
      onPointerMove: (event) => {
        const finger = event.pointerType === 'touch';
        if (event.buttons === 0) {
          if (!finger) hover(hexAt(event), attributeAt(event, 'data-unit') !== null);
        } else if (press.current && distance(press.current.at, event) > (finger ? FINGER_SLIP : SLIP)) {
          // A drag that comes back to where it began is still a drag.
          press.current.spent = true;
        }
      },
      onPointerLeave: ({ pointerType }) => pointerType === 'touch' || hover(null),
      onClick: (click) => {
        const spent = press.current?.spent;
        const event = press.current?.hit ?? click;
        press.current = null;
        if (spent) return;
        onChoice();
        if (reported.current === null) setOpened(null);
        const facingName = attributeAt(event, 'data-facing');
        const facing = FACING_NAMES.findIndex((name) => name === facingName);
        const hex = hexAt(event);
        if (facing >= 0) gestures.onFace(facing);
        else if (hex !== null)
          gestures.onPick(hex, unitById.get(attributeAt(event, 'data-unit') ?? '') ?? null);
      },
    },
  };
}
