import { useLayoutEffect, useRef } from 'preact/hooks';
import { addLayer } from './tab-history.ts';

/**
 * While `isOpen`, Back calls `close` and leaves the screen in place. What was opened last is closed first; with
 * `beneath`, for what opens by itself, it is closed last. Leaving the screen calls `close` too.
 */
export function useBack(isOpen: boolean, close: () => void, { beneath = false } = {}): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => (isOpen ? addLayer(() => latest.current(), beneath) : undefined), [isOpen]);
}
