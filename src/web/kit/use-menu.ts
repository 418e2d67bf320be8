import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useBack } from './use-back.ts';

interface Menu<Holder> {
  readonly unfolded: boolean;
  readonly setUnfolded: (unfolded: boolean) => void;
  /** Holds the menu's button, first, and its list. */
  readonly holder: RefObject<Holder | null>;
}

/** A list that unfolds over the map, and folds on Back or Escape, or when the pointer or the keyboard goes elsewhere. */
export function useMenu<Holder extends HTMLElement>(): Menu<Holder> {
  const [unfolded, setUnfolded] = useState(false);
  const holder = useRef<Holder>(null);
  useBack(unfolded, () => setUnfolded(false));
  useLayoutEffect(() => {
    if (!unfolded) return;
    const onLeave = ({ target }: Event): void => {
      if (!holder.current!.contains(target as Node)) setUnfolded(false);
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return;
      // Otherwise Escape would also drop the selection on the map.
      event.stopPropagation();
      setUnfolded(false);
      holder.current!.querySelector('button')!.focus();
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    for (const type of ['pointerdown', 'focusin']) addEventListener(type, onLeave, options);
    addEventListener('keydown', onKey, options);
    return () => listening.abort();
  }, [unfolded]);
  return { unfolded, setUnfolded, holder };
}
