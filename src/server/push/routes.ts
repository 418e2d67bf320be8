import type { AddRoute } from '../add-route.ts';
import type { Context } from '../context.ts';
import { seatOf } from '../lobby.ts';
import { Rejection } from '../rejection.ts';
import { checkService, subscribe } from './subscriptions.ts';

/** Per seat, whatever the device. */
const TESTS_PER_MINUTE = 5;
const MINUTE_MS = 60_000;

export function addPushRoutes(post: AddRoute, context: Context): void {
  const { store, alerts, system } = context;
  const { devices } = store.push;
  const { client } = alerts;
  let tests: { game: number; side: number; at: number }[] = [];

  post('pushKey', () => ({ key: client.services.length > 0 ? client.keys().publicKey : null }));
  post('subscribe', (body, { headers }) => subscribe(context, body, headers.origin));
  post('unsubscribe', ({ endpoint }) => {
    devices.drop(endpoint);
    return {};
  });
  post('testAlert', ({ endpoint, token }) => {
    const { game, side } = seatOf(context, token);
    const device = devices.at(endpoint);
    const subscriber = devices.subscribersAt({ game, side }).find((each) => each.device === device);
    if (!subscriber) throw new Rejection('notSubscribed');
    checkService(context, endpoint);
    const now = system.now();
    tests = tests.filter(({ at }) => now - at < MINUTE_MS);
    const own = tests.filter((test) => test.game === game && test.side === side);
    if (own.length >= TESTS_PER_MINUTE) {
      const retryAfter = Math.ceil((own[0].at + MINUTE_MS - now) / 1000);
      throw new Rejection('tooManyRequests', TESTS_PER_MINUTE, { retryAfter });
    }
    tests.push({ game, side, at: now });
    return alerts.test(subscriber);
  });
}
