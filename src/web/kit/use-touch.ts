import { useLayoutEffect, useState } from 'preact/hooks';

/** A longer press is ignored: rewording the screen would close what that press has opened. */
const LONGEST_TAP_MS = 400;

/** Whether the last click came from a finger or a pen; before any, whether the device is mainly worked by one. */
export function useTouch(): boolean {
  const [touch, setTouch] = useState(() => matchMedia('(pointer: coarse)').matches);
  useLayoutEffect(() => {
    let press: PointerEvent | null = null;
    const onClick = ({ detail, timeStamp }: MouseEvent): void => {
      // A click made by a key has no `detail`.
      if (!press || detail === 0 || timeStamp - press.timeStamp > LONGEST_TAP_MS) return;
      const tapped = press;
      // Rewording shifts the layout, so it waits until the click has reached its target.
      setTimeout(() => press === tapped && setTouch(tapped.pointerType !== 'mouse'));
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('pointerdown', (event) => (press = event), options);
    addEventListener('click', onClick, options);
    return () => listening.abort();
  }, []);
  return touch;
}
