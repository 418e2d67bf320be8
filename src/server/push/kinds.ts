import type { AlertKind } from '../../table/index.ts';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
export const REMINDER_MS = 3 * DAY_MS;

interface Handling {
  /** From when it is queued until it is no longer worth telling, here or at the push service. */
  readonly lifeMs: number;
  /** Only `high` wakes a sleeping phone at once. */
  readonly urgency: 'high' | 'normal';
  /** An alert replaces an earlier one of its seat and thread. */
  readonly thread: 'game' | 'link' | 'test';
}

/** The reminder takes over from it. */
const CALL: Handling = { lifeMs: REMINDER_MS, urgency: 'high', thread: 'game' };
const NEWS: Handling = { lifeMs: 7 * DAY_MS, urgency: 'normal', thread: 'game' };

export const HANDLING: Readonly<Record<AlertKind, Handling>> = {
  turn: CALL,
  joinAndTurn: CALL,
  reminder: { ...NEWS, lifeMs: REMINDER_MS + NEWS.lifeMs },
  join: NEWS,
  resignation: NEWS,
  end: NEWS,
  rematch: NEWS,
  rematchAccepted: NEWS,
  relink: { ...NEWS, thread: 'link' },
  opponentRelink: { ...NEWS, thread: 'link' },
  test: { lifeMs: 5 * MINUTE_MS, urgency: 'high', thread: 'test' },
};

/** Those that say that the game waits for the seat. */
export const WAIT_KINDS: readonly AlertKind[] = ['turn', 'joinAndTurn', 'reminder'];

/** Whether it is held back while the player is at the table, where he sees it for himself. */
export function isHeld(kind: AlertKind): boolean {
  return HANDLING[kind].thread === 'game';
}
