// Delivers one alert that is due. By the push service's response:
// - 2xx: done.
// - 404 or 410: the subscription is dropped.
// - 408, 429, 5xx or none: retried with exponential backoff. `Retry-After` pauses all that device's alerts.
// - Any other: the alert is dropped, and the subscription kept.
import { enemyOf } from '../../battle/index.ts';
import type { Answers } from '../../table/index.ts';
import { PAUSE_MS } from '../attention.ts';
import { stored } from '../rejection.ts';
import type { Alert } from '../store/push.ts';
import type { PushClient, Reply } from './client.ts';
import type { PushContext } from './context.ts';
import { HANDLING, waitsWhileAtTable, REMINDER_MS, WAIT_KINDS } from './kinds.ts';
import { messageFor } from './message.ts';
import { serviceOf } from './services.ts';

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 3_600_000;

export type DeliveryReport = Answers['testAlert'];

export interface Delivery {
  /** Stores the outcome. It is called again if the write fails. */
  readonly record: () => void;
  readonly report?: DeliveryReport;
}

function outcomeOf(status: number): DeliveryReport['outcome'] {
  if (status >= 200 && status < 300) return 'sent';
  if (status === 404 || status === 410) return 'gone';
  return [0, 408, 429].includes(status) || status >= 500 ? 'delayed' : 'refused';
}

/** `Retry-After` is in seconds, or a date. 0 if there is none that can be read. */
function askedDelay({ retryAfter = '' }: Reply, now: number): number {
  const delay = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - now;
  return delay > 0 ? Math.min(delay, REMINDER_MS) : 0;
}

/** Whether the offer of a rematch has been neither withdrawn nor taken up. */
function isOffered({ store }: PushContext, { game, side }: Alert): boolean {
  const { rematch } = store.games.row(game);
  if (rematch === null || store.seats.row({ game: rematch, side: enemyOf(side) })) return false;
  return store.history.ledger(rematch).summary.result === null;
}

/** How to drop or postpone an alert that is stale, or whose player is at the table. Null if it is to be posted. */
function inPlaceOfPost(context: PushContext, alert: Alert): Delivery['record'] | null {
  const { store, restoreDetector, attention, system } = context;
  const { push } = store;
  const { game, side, kind, madeAt } = alert;
  const { restoredAt } = restoreDetector;
  const now = system.now();
  // Alerts queued before a restore were most likely sent. A reminder starts again, or the game could be forgotten.
  if (madeAt < restoredAt && kind === 'reminder')
    return () => push.putOff({ ...alert, madeAt: restoredAt }, restoredAt + REMINDER_MS);
  if (madeAt < restoredAt || now >= madeAt + HANDLING[kind].lifeMs) return () => push.remove(alert);
  if (WAIT_KINDS.includes(kind) && store.history.ledger(game).seats[side].asked === null)
    return () => {
      // The wait was undone before the player was alerted, so a redo must alert him.
      push.devices.setTakenBack(alert, 0);
      push.remove(alert);
    };
  if (kind === 'rematch' && !isOffered(context, alert)) return () => push.remove(alert);

  const isNews = waitsWhileAtTable(kind) && !WAIT_KINDS.includes(kind);
  if (isNews && attention.hasTouchedSince(alert, madeAt)) return () => push.remove(alert);

  // A restart forgets who is at the table, so a player whose alert was held counts as present until then.
  const wasHeld = kind !== 'reminder' && alert.tries === 0 && alert.dueAt > madeAt;
  const away = wasHeld ? attention.goneFor(alert) : attention.awayFor(alert);
  const hasSeen = attention.isAtTable(alert) || away < now - madeAt;
  if (waitsWhileAtTable(kind) && hasSeen && away < PAUSE_MS)
    return () => push.putOff(alert, now + PAUSE_MS - away);
  // His deputy may yet take the decision.
  if (kind === 'turn' && store.away.isAwaited(alert)) return () => push.putOff(alert, now + FIRST_RETRY_MS);
  return null;
}

export async function deliver(context: PushContext, client: PushClient, alert: Alert): Promise<Delivery> {
  const { store, system, log } = context;
  const { push } = store;
  const device = push.devices.row(alert.device);
  const { endpoint, expiresAt, language } = device;
  // Log the allowlist's entry, never the endpoint, with which a reader could post to the device.
  const service = serviceOf(client.services, endpoint);
  const fields = { game: alert.game, kind: alert.kind, service };
  if (!service) {
    log.info(fields, 'alert dropped: its push service is no longer on the list');
    return { record: () => push.remove(alert) };
  }
  if (expiresAt > 0 && expiresAt <= system.now())
    return { record: () => push.devices.drop(endpoint), report: { outcome: 'gone', status: 0 } };
  const instead = stored(() => inPlaceOfPost(context, alert));
  if (instead) return { record: instead };

  const reply = await client.post(device, messageFor(context, alert, language));
  const { status, code } = reply;
  const outcome = outcomeOf(status);
  const isNews = outcome === 'refused' || (outcome === 'delayed' && alert.tries === 0);
  log[isNews ? 'warn' : 'debug']({ ...fields, outcome, status, code }, 'alert posted');
  const record = (): void => {
    if (outcome === 'gone') return push.devices.drop(endpoint);
    if (outcome !== 'delayed') return push.remove(alert);
    const now = system.now();
    const asked = askedDelay(reply, now);
    if (asked > 0) push.devices.pause(endpoint, now + asked);
    const backOff = Math.min(FIRST_RETRY_MS * 2 ** alert.tries, LONGEST_RETRY_MS);
    push.putOff({ ...alert, tries: alert.tries + 1 }, now + backOff);
  };
  return { record, report: { outcome, status } };
}
