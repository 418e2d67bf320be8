import { ECDH, randomBytes } from 'node:crypto';
import type { Answers, RequestTo } from '../../table/index.ts';
import { languageOf } from '../../text/index.ts';
import { malformed, Rejection } from '../rejection.ts';
import type { Device, Subscriber } from '../store/devices.ts';
import { seatNumber, type SeatId } from '../store/seats.ts';
import type { Alerts } from './alerts.ts';
import type { PushContext } from './context.ts';
import { serviceOf } from './services.ts';

/** A further device replaces the one that subscribed longest ago, which is most likely no longer in use. */
const DEVICES_PER_SEAT = 8;
const HANDLE_BYTES = 12;
const MAX_SITE_LENGTH = 300;

type Context = PushContext & { readonly alerts: Alerts };

function isPublicKey(key: string): boolean {
  try {
    return ECDH.convertKey(key, 'prime256v1', 'base64url').length > 0;
  } catch {
    return false;
  }
}

export function checkService({ alerts }: Context, endpoint: string): void {
  if (serviceOf(alerts.client.services, endpoint)) return;
  if (!URL.canParse(endpoint)) throw malformed(['subscription', 'endpoint']);
  const { protocol, host } = new URL(endpoint);
  throw new Rejection('unknownService', protocol === 'https:' ? host : `${protocol}//${host}`);
}

function deviceFrom(context: Context, request: RequestTo<'subscribe'>, site: string): Device {
  const { endpoint, expirationTime, keys } = request.subscription;
  checkService(context, endpoint);
  // Printable ASCII only: SQLite would cut the text at a NUL, and store an endpoint that was not the one checked.
  if (/[^!-~]/.test(endpoint)) throw malformed(['subscription', 'endpoint']);
  if (!isPublicKey(keys.p256dh)) throw malformed(['subscription', 'keys', 'p256dh']);
  if ((expirationTime ?? Infinity) <= context.system.now())
    throw malformed(['subscription', 'expirationTime']);
  return {
    endpoint,
    ...keys,
    expiresAt: Math.min(Math.floor(expirationTime ?? 0), Number.MAX_SAFE_INTEGER),
    language: languageOf([request.language ?? '']),
    site: site.length > MAX_SITE_LENGTH ? '' : site,
  };
}

function addSubscriber({ store, alerts }: Context, device: number, { game, side }: SeatId): Subscriber {
  const { devices } = store.push;
  for (const oldest of devices.subscribersAt({ game, side }).slice(DEVICES_PER_SEAT - 1))
    devices.removeSubscriber(oldest);
  const handle = randomBytes(HANDLE_BYTES).toString('base64url');
  const subscriber = { game, side, device, handle, takenBackAt: 0 };
  devices.addSubscriber(subscriber);
  alerts.noteSubscriber(subscriber);
  return subscriber;
}

/** Replaces a device's subscription and its list of seats. `site` is the origin of its page. */
export function subscribe(
  context: Context,
  request: RequestTo<'subscribe'>,
  site = '',
): Answers['subscribe'] {
  const { store, system } = context;
  const { devices } = store.push;
  const row = deviceFrom(context, request, site);
  const seats = request.tokens.map((token) => store.seats.seatFor('seat', token));
  const { replaces = row.endpoint } = request;
  const present = devices.at(row.endpoint);
  const earlier = present ?? devices.at(replaces);
  const known = present !== undefined;
  // A new endpoint is stored only with a valid token.
  if (earlier === undefined && !seats.some(Boolean)) return { handles: seats.map(() => null), known };

  return store.atomically(() => {
    const device = devices.keep(earlier, row, system.now());
    if (replaces !== row.endpoint) devices.drop(replaces);
    const wanted = new Set(seats.map((seat) => seat && seatNumber(seat)));
    const subscribers = new Map(devices.subscribersOf(device).map((each) => [seatNumber(each), each]));
    for (const [number, subscriber] of subscribers)
      if (!wanted.has(number)) devices.removeSubscriber(subscriber);
    const handles = seats.map((seat) => {
      if (!seat) return null;
      if (!subscribers.has(seatNumber(seat)))
        subscribers.set(seatNumber(seat), addSubscriber(context, device, seat));
      return subscribers.get(seatNumber(seat))!.handle;
    });
    return { handles, known };
  });
}
