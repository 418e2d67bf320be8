import type { AlertKind } from '../../table/index.ts';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
export const REMINDER_MS = 3 * DAY_MS;

interface Handling {
  /** The time to live from when it is queued, both here and at the push service. */
  readonly lifeMs: number;
  /** Only `high` wakes a sleeping phone at once. */
  readonly urgency: 'high' | 'normal';
  /** An alert replaces an earlier one of the same seat and thread, so a phone that was off gets only the latest. */
  readonly thread: 'game' | 'link' | 'test';
}

/** "Your turn". It expires when the reminder is due. */
const YOUR_TURN: Handling = { lifeMs: REMINDER_MS, urgency: 'high', thread: 'game' };
const NEWS: Handling = { lifeMs: 7 * DAY_MS, urgency: 'normal', thread: 'game' };

export const HANDLING: Readonly<Record<AlertKind, Handling>> = {
  turn: YOUR_TURN,
  joinAndTurn: YOUR_TURN,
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

/** The alerts that say that the game is waiting for the seat. */
export const WAIT_KINDS: readonly AlertKind[] = ['turn', 'joinAndTurn', 'reminder'];

/** Whether an alert is postponed while the player is at the table, where he sees the news for himself. */
export function waitsWhileAtTable(kind: AlertKind): boolean {
  return HANDLING[kind].thread === 'game';
}
