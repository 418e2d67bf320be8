import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Camera } from './camera.ts';
import type { Point } from './geometry.ts';

/** A trail is the points of the map that a press has gone through. */
export interface Brush {
  /** Called as the press moves, and with null once it is lifted or cancelled. */
  readonly onTrail: (trail: readonly Point[] | null) => void;
  readonly onStroke: (trail: readonly Point[]) => void;
}

/** Sends presses on the map to the brush. Returns props that turn off the board's click listener meanwhile. */
export function useBrush(
  window: RefObject<HTMLElement | null>,
  camera: RefObject<Camera | null>,
  brush: Brush | null,
): { onClick?: undefined } {
  const held = useRef(brush);
  held.current = brush;
  useLayoutEffect(() => void (camera.current!.yieldsToBrush = brush !== null));
  useLayoutEffect(() => {
    let trail: readonly Point[] | null = null;
    const follow = (next: typeof trail): void => {
      if (next || trail) held.current?.onTrail(next);
      trail = next;
    };
    const onDown = (event: PointerEvent): void =>
      // A second finger makes it a pinch.
      follow(held.current && event.isPrimary && event.button === 0 ? [camera.current!.pointAt(event)] : null);
    const onUp = (): void => {
      if (trail) held.current?.onStroke(trail);
      follow(null);
    };
    const listening = new AbortController();
    const { signal } = listening;
    window.current!.addEventListener('pointerdown', onDown, { signal });
    addEventListener('pointermove', (event) => trail && follow([...trail, camera.current!.pointAt(event)]), {
      signal,
    });
    addEventListener('pointerup', onUp, { signal });
    addEventListener('pointercancel', () => follow(null), { signal });
    return () => listening.abort();
  }, []);
  return brush ? { onClick: undefined } : {};
}
