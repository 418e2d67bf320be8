import { useEffect } from 'preact/hooks';
import { itemNamed, items } from '../../kit/local-storage.ts';
import { isCovered, wantsAlerts } from './choice.ts';

/** Keeps the server in step as seats are taken and forgotten, and tries again whenever the player comes back. */
export function useSeatsAlerted(language: string): void {
  // Or a tab was closed in the midst of turning them off.
  const isLive = wantsAlerts() || isCovered();
  const seats = isLive && items().filter((item) => item.startsWith(itemNamed('seat')));
  useEffect(() => {
    if (!isLive) return undefined;
    const follow = (): void => {
      import('./device.ts').then(({ keepInStep }) => keepInStep(language)).catch(() => null);
    };
    const listening = new AbortController();
    follow();
    addEventListener('online', follow, listening);
    document.addEventListener('visibilitychange', () => document.hidden || follow(), listening);
    return () => listening.abort();
  }, [seats && seats.sort().join(), language]);
}
