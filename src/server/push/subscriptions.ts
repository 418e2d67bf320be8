import { ECDH, randomBytes } from 'node:crypto';
import type { Answers, RequestTo } from '../../table/index.ts';
import { languageOf } from '../../text/index.ts';
import { malformed, Rejection } from '../rejection.ts';
import type { Device, Subscriber } from '../store/devices.ts';
import { numberOf, type SeatId } from '../store/seats.ts';
import type { Alerts } from './alerts.ts';
import type { PushContext } from './context.ts';
import { serviceOf } from './services.ts';

/** One more takes the place of the one longest unheard from, which is most likely a phone that is gone. */
export const DEVICES_PER_SEAT = 8;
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
  if (serviceOf(alerts.courier.services, endpoint)) return;
  if (!URL.canParse(endpoint)) throw malformed(['subscription', 'endpoint']);
  const { protocol, host } = new URL(endpoint);
  throw new Rejection('unknownService', protocol === 'https:' ? host : `${protocol}//${host}`);
}

function deviceFrom(context: Context, request: RequestTo<'subscribe'>, site: string): Device {
  const { endpoint, expirationTime, keys } = request.subscription;
  checkService(context, endpoint);
  // The database would cut an address at a NUL, and keep another than was checked.
  if (/[^!-~]/.test(endpoint)) throw malformed(['subscription', 'endpoint']);
  if (!isPublicKey(keys.p256dh)) throw malformed(['subscription', 'keys', 'p256dh']);
  if ((expirationTime ?? Infinity) <= context.sources.now())
    throw malformed(['subscription', 'expirationTime']);
  return {
    endpoint,
    ...keys,
    expiresAt: Math.min(Math.floor(expirationTime ?? 0), Number.MAX_SAFE_INTEGER),
    language: languageOf([request.language ?? '']),
    site: site.length > MAX_SITE_LENGTH ? '' : site,
  };
}

function listen({ store, alerts }: Context, device: number, { game, side }: SeatId): Subscriber {
  const { devices } = store.push;
  for (const oldest of devices.listenersAt({ game, side }).slice(DEVICES_PER_SEAT - 1))
    devices.stopListening(oldest);
  const handle = randomBytes(HANDLE_BYTES).toString('base64url');
  const listener = { game, side, device, handle, takenBackAt: 0 };
  devices.listen(listener);
  alerts.noteListener(listener);
  return listener;
}

/** Sets all that the server knows of one device. `site` is the origin of its page. */
export function subscribe(
  context: Context,
  request: RequestTo<'subscribe'>,
  site = '',
): Answers['subscribe'] {
  const { store, sources } = context;
  const { devices } = store.push;
  const row = deviceFrom(context, request, site);
  const places = request.tokens.map((token) => store.seats.placeOf('seat', token));
  const { replaces = row.endpoint } = request;
  const present = devices.at(row.endpoint);
  const earlier = present ?? devices.at(replaces);
  const known = present !== undefined;
  // Only a player can make the server keep an address.
  if (earlier === undefined && !places.some(Boolean)) return { handles: places.map(() => null), known };

  return store.atomically(() => {
    const device = devices.keep(earlier, row, sources.now());
    if (replaces !== row.endpoint) devices.drop(replaces);
    const wanted = new Set(places.map((place) => place && numberOf(place)));
    const listeners = new Map(devices.listenersOf(device).map((each) => [numberOf(each), each]));
    for (const [seat, listener] of listeners) if (!wanted.has(seat)) devices.stopListening(listener);
    const handles = places.map((place) => {
      if (!place) return null;
      if (!listeners.has(numberOf(place))) listeners.set(numberOf(place), listen(context, device, place));
      return listeners.get(numberOf(place))!.handle;
    });
    return { handles, known };
  });
}
