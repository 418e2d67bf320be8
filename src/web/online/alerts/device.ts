// This device's subscription, and what the server knows of it.
import { MAX_SEATS_ALERTED, type Answers } from '../../../table/index.ts';
import {
  registerSubscription,
  readStoredSubscription,
  subscribeFor,
  writeStoredSubscription,
} from '../../offline/stored-subscription.ts';
import { addressOfSeat, heldSeats } from '../../storage/seats/held-seats.ts';
import { ask, RequestFailure } from '../connection/api.ts';
import { notePushedSeats, wantsAlerts } from './choice.ts';

/** How long to wait for the service worker. On a first visit, it starts only once it has cached the whole app. */
const TIMEOUT_MS = 60_000;
/** A subscription that ends sooner than this is made afresh. */
const RENEWAL_MS = 24 * 3_600_000;

/** With `notHosted` and `noService`, only an open page can tell of a turn. */
export type AlertStatus = 'on' | 'off' | 'notHosted' | 'noService';

export function canPush(): boolean {
  return 'serviceWorker' in navigator && 'PushManager' in window;
}

function readyWorker(): Promise<ServiceWorkerRegistration | null> {
  const timeout = new Promise<null>((giveUp) => setTimeout(() => giveUp(null), TIMEOUT_MS));
  return Promise.race([navigator.serviceWorker.ready, timeout]);
}

/** Unsubscribes in the browser first, which ends the alerts even when the server is out of reach. */
async function endSubscription(worker: ServiceWorkerRegistration): Promise<void> {
  const stored = await readStoredSubscription(worker);
  await (await worker.pushManager.getSubscription())?.unsubscribe();
  if (stored) await ask('unsubscribe', { endpoint: stored.endpoint }).catch(() => null);
  await writeStoredSubscription(worker, null);
}

/** The present subscription, or a new one if it is about to expire or `afresh`. Null if the browser cannot make one. */
async function subscriptionFor(
  worker: ServiceWorkerRegistration,
  key: string,
  afresh: boolean,
): Promise<PushSubscription | null> {
  try {
    const present = await worker.pushManager.getSubscription();
    if (present && !afresh && (present.expirationTime ?? Infinity) > Date.now() + RENEWAL_MS) return present;
    await present?.unsubscribe();
    return await subscribeFor(worker, key);
  } catch {
    return null;
  }
}

async function startSubscription(
  worker: ServiceWorkerRegistration,
  language: string,
  afresh = false,
): Promise<AlertStatus> {
  const { key } = await ask('pushKey', {});
  if (key === null) return 'notHosted';
  const earlier = await readStoredSubscription(worker);
  const subscription = await subscriptionFor(worker, key, afresh || earlier?.key !== key);
  if (!subscription) return 'noService';
  const held = heldSeats().slice(0, MAX_SEATS_ALERTED);
  const seats = held.map((seat) => ({ token: seat.token, address: addressOfSeat(seat), handle: null }));
  const stored = { key, endpoint: (earlier ?? subscription).endpoint, language, seats };
  const { handles, known } = await registerSubscription(worker, subscription, stored, (request) =>
    ask('subscribe', request),
  );
  // The server forgets a subscription that the push service has ended, and a browser may go on offering it.
  const wasKnown = earlier?.endpoint === subscription.endpoint && earlier.seats.some(({ handle }) => handle);
  if (wasKnown && !known && !afresh) return startSubscription(worker, language, true);
  notePushedSeats(held.filter((_, index) => handles[index] !== null));
  return 'on';
}

/** Closes the notifications of the game that is on screen. */
async function clearAlertsHere(worker: ServiceWorkerRegistration): Promise<void> {
  for (const shown of await worker.getNotifications())
    if (!document.hidden && shown.data === location.hash) shown.close();
}

async function applyChoice(language: string): Promise<AlertStatus> {
  if (!canPush()) return wantsAlerts() ? 'noService' : 'off';
  if (wantsAlerts() && Notification.permission === 'granted') {
    const worker = await readyWorker();
    return worker ? startSubscription(worker, language) : 'noService';
  }
  const worker = await navigator.serviceWorker.getRegistration();
  if (worker) await endSubscription(worker);
  return 'off';
}

let last: Promise<unknown> = Promise.resolve();

/** Runs one task at a time across all tabs, or two tabs would each make a subscription. */
function withLock<T>(work: () => Promise<T>): Promise<T> {
  const locked = (): Promise<T> =>
    'locks' in navigator ? navigator.locks.request(`alerts ${location.pathname}`, work) : work();
  return (last = last.then(locked, locked));
}

let next: Promise<AlertStatus> | null = null;

/** Makes the subscription agree with the player's choice and the seats held here. Throws a `RequestFailure`. */
export function syncSubscription(language: string): Promise<AlertStatus> {
  if (canPush()) navigator.serviceWorker.ready.then(clearAlertsHere).catch(() => null);
  // Calls made while a run is still queued share that run.
  return (next ??= withLock(async () => {
    next = null;
    try {
      const status = await applyChoice(language);
      if (status !== 'on') notePushedSeats([]);
      return status;
    } catch (error) {
      if (error instanceof RequestFailure && error.refused?.fault === 'unknownService') notePushedSeats([]);
      throw error;
    }
  }));
}

/** Null if this device has no subscription to test. */
export async function sendTest(language: string): Promise<Answers['testAlert'] | null> {
  if ((await syncSubscription(language)) !== 'on') return null;
  const stored = await readStoredSubscription(await navigator.serviceWorker.ready);
  const seats = stored?.seats.filter(({ handle }) => handle !== null) ?? [];
  const seat = seats.find(({ address }) => address === location.hash) ?? seats.at(0);
  return stored && seat ? ask('testAlert', { endpoint: stored.endpoint, token: seat.token }) : null;
}
