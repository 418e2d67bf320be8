import { goTo } from '../kit/tab-history.ts';
import { GO_TO, TAKE_OVER, UP_TO_DATE } from './messages.ts';

const CHECK_EVERY_MS = 60 * 60 * 1000;

/** Resolves once the new version is the one that a reload opens. */
export type TakeOver = () => Promise<void>;

function takeOver({ waiting }: ServiceWorkerRegistration): Promise<void> {
  return new Promise((resolve) => {
    // Another tab has already activated it.
    if (!waiting) return resolve();
    waiting.addEventListener('statechange', () => resolve());
    waiting.postMessage(TAKE_OVER);
  });
}

function watch(registration: ServiceWorkerRegistration, onUpdate: (update: TakeOver) => void): void {
  const offer = (): void => onUpdate(() => takeOver(registration));
  const follow = (): void => {
    const { installing, active } = registration;
    // With none active, this is the first installation.
    if (active)
      installing?.addEventListener('statechange', () => installing.state === 'installed' && offer());
  };
  if (registration.waiting && registration.active) offer();
  follow();
  registration.addEventListener('updatefound', follow);

  // The browser checks for a new version only when a page opens, and an installed app may stay open for weeks.
  const check = (): void => {
    if (navigator.onLine && !document.hidden) registration.update().catch(() => null);
  };
  setInterval(check, CHECK_EVERY_MS);
  addEventListener('online', check);
  document.addEventListener('visibilitychange', check);
}

/** Registers the service worker, which caches the whole app. Calls `onUpdate` once a new version is cached too. */
export async function keepOffline(onUpdate: (update: TakeOver) => void): Promise<void> {
  try {
    const { controller } = navigator.serviceWorker;
    navigator.serviceWorker.onmessage = ({ data }: MessageEvent<Partial<Record<string, string>>>) => {
      if (data[GO_TO]) goTo(data[GO_TO]);
    };
    watch(await navigator.serviceWorker.register('./sw.js'), onUpdate);
    controller?.postMessage(UP_TO_DATE);
  } catch {
    // Service workers are missing over plain HTTP, and can be blocked. The app then runs from the network.
  }
}
