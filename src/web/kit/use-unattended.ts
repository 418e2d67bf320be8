import { useEffect, useState } from 'preact/hooks';

const UNATTENDED_MS = 5 * 60_000;
const ACTIVITY_EVENTS = ['visibilitychange', 'focus', 'blur', 'pointerdown', 'pointermove', 'keydown'];

export function isInBackground(): boolean {
  return document.hidden || !document.hasFocus();
}

/** Whether nobody seems to be looking: the tab is in the background, or has had no input for five minutes. */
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
    for (const sign of ACTIVITY_EVENTS)
      (sign === 'visibilitychange' ? document : window).addEventListener(sign, follow, listening);
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, []);
  return away;
}
