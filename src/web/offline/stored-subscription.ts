// This device's push subscription and its seats. They are kept in a cache, since a service worker cannot read local
// storage.
import type { Answers, RequestTo } from '../../table/index.ts';

interface StoredSubscription {
  /** The server's VAPID key, for which the subscription was made. */
  readonly key: string;
  readonly endpoint: string;
  readonly language: string;
  /**
   * `address` starts at the `#`. `handle` names the seat in a push message; null if the server did not know the seat.
   */
  readonly seats: readonly { token: string; address: string; handle: string | null }[];
}

const ENTRY = 'alerts.json';

/** One host may carry the app under several paths. */
const cacheOf = ({ scope }: ServiceWorkerRegistration): string => `alerts ${scope}`;

export async function readStoredSubscription(
  worker: ServiceWorkerRegistration,
): Promise<StoredSubscription | null> {
  try {
    const kept = await caches.match(ENTRY, { cacheName: cacheOf(worker) });
    return kept ? ((await kept.json()) as StoredSubscription) : null;
  } catch {
    return null;
  }
}

export async function writeStoredSubscription(
  worker: ServiceWorkerRegistration,
  stored: StoredSubscription | null,
): Promise<void> {
  if (stored) await (await caches.open(cacheOf(worker))).put(ENTRY, new Response(JSON.stringify(stored)));
  else await caches.delete(cacheOf(worker));
}

export function subscribeFor(worker: ServiceWorkerRegistration, key: string): Promise<PushSubscription> {
  return worker.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

/** Registers a subscription with the server in place of the stored one, and stores the handles that come back. */
export async function registerSubscription(
  worker: ServiceWorkerRegistration,
  subscription: PushSubscription,
  stored: StoredSubscription,
  send: (request: RequestTo<'subscribe'>) => Promise<Answers['subscribe']>,
): Promise<Answers['subscribe']> {
  const answer = await send({
    subscription: subscription.toJSON() as RequestTo<'subscribe'>['subscription'],
    tokens: stored.seats.map(({ token }) => token),
    language: stored.language,
    replaces: stored.endpoint,
  });
  const seats = stored.seats.map((seat, index) => ({ ...seat, handle: answer.handles[index] }));
  await writeStoredSubscription(worker, { ...stored, endpoint: subscription.endpoint, seats });
  return answer;
}
