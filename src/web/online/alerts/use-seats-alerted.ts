import { useEffect } from 'preact/hooks';
import { storageKeyOf, items } from '../../kit/local-storage.ts';
import { hasPushedSeats, wantsAlerts } from './choice.ts';

/** Syncs the push subscription as seats are taken and forgotten, and again when the page is shown or back online. */
export function useSeatsAlerted(language: string): void {
  // Pushed seats with alerts off mean that a tab was closed before it had unsubscribed.
  const isLive = wantsAlerts() || hasPushedSeats();
  const seats = isLive && items().filter((item) => item.startsWith(storageKeyOf('seat')));
  useEffect(() => {
    if (!isLive) return undefined;
    const follow = (): void => {
      import('./device.ts').then(({ syncSubscription }) => syncSubscription(language)).catch(() => null);
    };
    const listening = new AbortController();
    follow();
    addEventListener('online', follow, listening);
    document.addEventListener('visibilitychange', () => document.hidden || follow(), listening);
    return () => listening.abort();
  }, [seats && seats.sort().join(), language]);
}
