// The service worker's part in alerts: it shows them, opens their game, and renews the subscription.
import type { AlertPayload, Answers } from '../../table/index.ts';
import { GO_TO } from './messages.ts';
import { registerSubscription, readStoredSubscription, subscribeFor } from './stored-subscription.ts';
import type { WorkerScope } from './worker-scope.ts';

declare const self: WorkerScope;

const APP_NAME = 'Les Quatre Bras';
const HOME = '#';

function payloadIn(data: unknown): Partial<AlertPayload> {
  try {
    return { ...(data as { json(): object }).json() };
  } catch {
    return {};
  }
}

/** Always shows something: browsers end a subscription whose messages stay silent. */
async function show({ handle, tag, at, language, title, body }: Partial<AlertPayload>): Promise<void> {
  const { registration } = self;
  const seat = (await readStoredSubscription(registration))?.seats.find((each) => each.handle === handle);
  // A server killed before the push service answered sends the alert again. The repeat must not ring.
  const shown = (await registration.getNotifications({ tag }).catch(() => [])) as { timestamp?: number }[];
  const renotify = tag !== undefined && !shown.some(({ timestamp }) => timestamp === at);
  const options = { body, tag, renotify, timestamp: at, lang: language, icon: 'icon-192.png' };
  await registration.showNotification(title ?? APP_NAME, { ...options, data: seat?.address ?? HOME });
}

/** A notification carries the address of the game that it tells of. */
async function openGameOf(notification: Notification): Promise<void> {
  notification.close();
  const { scope } = self.registration;
  const address = String(notification.data);
  const tabs = (await self.clients.matchAll({ includeUncontrolled: true })).filter(({ url }) =>
    [scope, `${scope}index.html`].includes(url.replace(/[?#].*/, '')),
  );
  const tab =
    tabs.find(({ url }) => url.endsWith(address)) ?? tabs.find(({ url }) => !/#./.test(url)) ?? tabs.at(0);
  // The page navigates by itself, which needs no reload and keeps its history in order.
  tab?.postMessage({ [GO_TO]: address });
  await (tab?.focus() ?? self.clients.openWindow(scope + address));
}

/** Replaces a subscription that the browser has ended. If this fails, the page does it when next opened. */
async function renew(given: PushSubscription | null | undefined): Promise<void> {
  const { registration } = self;
  const stored = await readStoredSubscription(registration);
  if (!stored) return;
  await registerSubscription(
    registration,
    given ?? (await subscribeFor(registration, stored.key)),
    stored,
    async (request) => {
      const headers = { 'content-type': 'application/json' };
      const response = await fetch('api/subscribe', {
        method: 'POST',
        headers,
        body: JSON.stringify(request),
      });
      if (!response.ok) throw new Error(`The server answered ${response.status}`);
      return (await response.json()) as Answers['subscribe'];
    },
  );
}

export function listenForAlerts(): void {
  self.addEventListener('push', (event) => event.waitUntil(show(payloadIn(event.data))));
  self.addEventListener('notificationclick', (event) => event.waitUntil(openGameOf(event.notification)));
  self.addEventListener('pushsubscriptionchange', (event) => event.waitUntil(renew(event.newSubscription)));
}
