import { useEffect, useState } from 'preact/hooks';

const UNATTENDED_MS = 5 * 60_000;
const SIGNS = ['visibilitychange', 'focus', 'blur', 'pointerdown', 'pointermove', 'keydown'];

export function isInBackground(): boolean {
  return document.hidden || !document.hasFocus();
}

/** A page left open on a desk is not being looked at. */
export function useUnattended(): boolean {
  const [away, setAway] = useState(isInBackground);
  useEffect(() => {
    const listening = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const follow = (): void => {
      setAway(isInBackground());
      clearTimeout(timer);
      timer = setTimeout(() => setAway(true), UNATTENDED_MS);
    };
    follow();
    for (const sign of SIGNS)
      (sign === 'visibilitychange' ? document : window).addEventListener(sign, follow, listening);
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, []);
  return away;
}
