import { expect, onTestFinished } from 'vitest';
import type { PushOptions } from '../../../src/server/push/context.ts';
import { storeIn } from '../../../src/server/store/index.ts';
import type { Client } from './client.ts';
import { Host } from './host.ts';
import { loopbackIdentity, PushService, type Phone } from './push-service.ts';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const DAY = 24 * 60 * MINUTE;
export const SOON = { interval: 5, timeout: 30_000 };

export async function pushService() {
  const service = await PushService.start();
  onTestFinished(() => service.close());
  return service;
}

export function allowing(...services: PushService[]): PushOptions {
  return { services: services.map(({ host }) => host), certificate: loopbackIdentity().cert, tickMs: 10 };
}

export async function attend(client: Client, looking: boolean) {
  client.send({ type: 'attention', looking });
  await client.sync();
}

/** A server that posts to one mock. */
export async function alertingHost(options: PushOptions = {}) {
  const service = await pushService();
  const host = await Host.start({ push: { ...allowing(service), ...options } });
  const subscribe = (phone: Phone, tokens: string[], more = {}) =>
    host.ask('subscribe', { subscription: phone.subscription, tokens, ...more });
  const phoneFor = async (...tokens: string[]) => {
    const phone = service.phone();
    await subscribe(phone, tokens);
    return phone;
  };
  /** Moves the clock on, and waits until every alert that is due has been dealt with. */
  const after = async (milliseconds = 0) => {
    host.now += milliseconds;
    const { push } = storeIn(host.opened.database);
    await expect.poll(() => push.due(host.now), SOON).toEqual([]);
  };
  const count = (table: string) =>
    (host.opened.database.prepare(`SELECT count(*) AS count FROM ${table}`).get() as { count: number }).count;
  return { host, service, subscribe, phoneFor, after, count };
}

/** A game at its set-up: the French are asked, and a pass hands over to the Allies. Each has a phone. */
export async function alertedMatch(options?: PushOptions) {
  const rig = await alertingHost(options);
  const match = await rig.host.match();
  const [french, allied] = [await rig.phoneFor(match.tokens[0]), await rig.phoneFor(match.tokens[1])];
  return { ...rig, ...match, french, allied };
}
