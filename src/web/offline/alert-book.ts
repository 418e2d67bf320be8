// What the page leaves for the service worker, which cannot read local storage.
import type { Answers, RequestTo } from '../../table/index.ts';

export interface AlertBook {
  /** The server's, for which the subscription was made. */
  readonly key: string;
  readonly endpoint: string;
  readonly language: string;
  /** An address runs from the `#` on. The handle is null if the server did not know the seat. */
  readonly seats: readonly { token: string; address: string; handle: string | null }[];
}

const ENTRY = 'alerts.json';

/** One host may carry the app under several paths. */
const cacheOf = ({ scope }: ServiceWorkerRegistration): string => `alerts ${scope}`;

export async function readBook(worker: ServiceWorkerRegistration): Promise<AlertBook | null> {
  try {
    const kept = await caches.match(ENTRY, { cacheName: cacheOf(worker) });
    return kept ? ((await kept.json()) as AlertBook) : null;
  } catch {
    return null;
  }
}

export async function writeBook(worker: ServiceWorkerRegistration, book: AlertBook | null): Promise<void> {
  if (book) await (await caches.open(cacheOf(worker))).put(ENTRY, new Response(JSON.stringify(book)));
  else await caches.delete(cacheOf(worker));
}

export function subscribeFor(worker: ServiceWorkerRegistration, key: string): Promise<PushSubscription> {
  return worker.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

/** Tells the server of a subscription, in place of the book's, and writes down its answer. */
export async function enrol(
  worker: ServiceWorkerRegistration,
  subscription: PushSubscription,
  book: AlertBook,
  send: (request: RequestTo<'subscribe'>) => Promise<Answers['subscribe']>,
): Promise<Answers['subscribe']> {
  const answer = await send({
    subscription: subscription.toJSON() as RequestTo<'subscribe'>['subscription'],
    tokens: book.seats.map(({ token }) => token),
    language: book.language,
    replaces: book.endpoint,
  });
  const seats = book.seats.map((seat, place) => ({ ...seat, handle: answer.handles[place] }));
  await writeBook(worker, { ...book, endpoint: subscription.endpoint, seats });
  return answer;
}
