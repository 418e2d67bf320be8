// This device's subscription, and what the server knows of it.
import { MAX_SEATS_ALERTED, type Answers } from '../../../table/index.ts';
import { enrol, readBook, subscribeFor, writeBook } from '../../offline/alert-book.ts';
import { addressOfSeat, heldSeats } from '../../storage/seats/held-seats.ts';
import { ask, NoAnswer } from '../connection/api.ts';
import { noteCovered, wantsAlerts } from './choice.ts';

/** On a first visit, the worker starts only once it has copied the whole app. */
const PATIENCE_MS = 60_000;
/** A subscription that ends sooner than this is made afresh. */
const RENEWAL_MS = 24 * 3_600_000;

/** With `notHosted` and `noService`, only an open page can tell of a turn. */
export type AlertStatus = 'on' | 'off' | 'notHosted' | 'noService';

export function canPush(): boolean {
  return 'serviceWorker' in navigator && 'PushManager' in window;
}

function readyWorker(): Promise<ServiceWorkerRegistration | null> {
  const patience = new Promise<null>((giveUp) => setTimeout(() => giveUp(null), PATIENCE_MS));
  return Promise.race([navigator.serviceWorker.ready, patience]);
}

/** The browser's side comes first, since it ends the alerts even when the server is out of reach. */
async function leave(worker: ServiceWorkerRegistration): Promise<void> {
  const book = await readBook(worker);
  await (await worker.pushManager.getSubscription())?.unsubscribe();
  if (book) await ask('unsubscribe', { endpoint: book.endpoint }).catch(() => null);
  await writeBook(worker, null);
}

/** Null if the browser cannot make one. */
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

async function join(
  worker: ServiceWorkerRegistration,
  language: string,
  afresh = false,
): Promise<AlertStatus> {
  const { key } = await ask('pushKey', {});
  if (key === null) return 'notHosted';
  const earlier = await readBook(worker);
  const subscription = await subscriptionFor(worker, key, afresh || earlier?.key !== key);
  if (!subscription) return 'noService';
  const held = heldSeats().slice(0, MAX_SEATS_ALERTED);
  const seats = held.map((seat) => ({ token: seat.token, address: addressOfSeat(seat), handle: null }));
  const book = { key, endpoint: (earlier ?? subscription).endpoint, language, seats };
  const { handles, known } = await enrol(worker, subscription, book, (request) => ask('subscribe', request));
  // The server forgets a subscription that the push service has ended, and a browser may go on offering it.
  const wasKnown = earlier?.endpoint === subscription.endpoint && earlier.seats.some(({ handle }) => handle);
  if (wasKnown && !known && !afresh) return join(worker, language, true);
  noteCovered(held.filter((_, place) => handles[place] !== null));
  return 'on';
}

/** An alert has done its work once its game is on the screen. */
async function clearAlertsHere(worker: ServiceWorkerRegistration): Promise<void> {
  for (const shown of await worker.getNotifications())
    if (!document.hidden && shown.data === location.hash) shown.close();
}

async function bringInStep(language: string): Promise<AlertStatus> {
  if (!canPush()) return wantsAlerts() ? 'noService' : 'off';
  if (wantsAlerts() && Notification.permission === 'granted') {
    const worker = await readyWorker();
    return worker ? join(worker, language) : 'noService';
  }
  const worker = await navigator.serviceWorker.getRegistration();
  if (worker) await leave(worker);
  return 'off';
}

let last: Promise<unknown> = Promise.resolve();

/** One at a time, in all tabs, or two would each make a subscription. */
function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const locked = (): Promise<T> =>
    'locks' in navigator ? navigator.locks.request(`alerts ${location.pathname}`, work) : work();
  return (last = last.then(locked, locked));
}

let next: Promise<AlertStatus> | null = null;

/** Makes the subscription agree with the player's choice and the seats held here. Throws a `NoAnswer`. */
export function keepInStep(language: string): Promise<AlertStatus> {
  if (canPush()) navigator.serviceWorker.ready.then(clearAlertsHere).catch(() => null);
  // Those who ask before it has started share one.
  return (next ??= inTurn(async () => {
    next = null;
    try {
      const status = await bringInStep(language);
      if (status !== 'on') noteCovered([]);
      return status;
    } catch (error) {
      if (error instanceof NoAnswer && error.refused?.fault === 'unknownService') noteCovered([]);
      throw error;
    }
  }));
}

/** Null if this device has no subscription to test. */
export async function sendTest(language: string): Promise<Answers['testAlert'] | null> {
  if ((await keepInStep(language)) !== 'on') return null;
  const book = await readBook(await navigator.serviceWorker.ready);
  const seats = book?.seats.filter(({ handle }) => handle !== null) ?? [];
  const seat = seats.find(({ address }) => address === location.hash) ?? seats.at(0);
  return book && seat ? ask('testAlert', { endpoint: book.endpoint, token: seat.token }) : null;
}
