import { seatNumber, type SeatId } from './store/seats.ts';

/** No caller needs to know of a longer absence, so a seat is forgotten after this. */
const REMEMBERED_MS = 3_600_000;
/** How long a player may be inactive and still count as at the table. */
export const PAUSE_MS = 60_000;

interface Activity {
  /** The sockets whose pages are being looked at. */
  readonly looking: Set<object>;
  /** When he last made a gesture or stopped looking. */
  lastAt: number;
  /** When he last made a gesture. Cleared when he closes a page or looks away. */
  playedAt: number;
  /** When a page last reported being looked at. A page repeats that at the first touch after any news. */
  touchedAt: number;
  /** When a socket closed while he was looking. Cleared by the next report from any of his pages. */
  cutOffAt: number;
}

/**
 * Tracks which players are at the table, for deputies and alerts. A player is there while one of his pages reports
 * `looking`, and for `PAUSE_MS` after a gesture. An open socket alone does not count. It is kept in memory only.
 */
export class Attention {
  private readonly now: () => number;
  private readonly startedAt: number;
  private readonly seats = new Map<number, Activity>();

  constructor(now: () => number) {
    this.now = now;
    this.startedAt = now();
  }

  noteGesture(seat: SeatId): void {
    const activity = this.activityOf(seat);
    activity.lastAt = activity.playedAt = this.now();
  }

  noteLooking(seat: SeatId, socket: object, isLooking: boolean): void {
    const activity = this.activityOf(seat);
    activity.cutOffAt = -Infinity;
    if (isLooking) {
      activity.touchedAt = this.now();
      return void activity.looking.add(socket);
    }
    if (activity.looking.delete(socket)) activity.lastAt = this.now();
    activity.playedAt = -Infinity;
  }

  noteClosed(seat: SeatId, socket: object): void {
    const activity = this.activityOf(seat);
    const cutOffAt = activity.looking.has(socket) ? this.now() : activity.cutOffAt;
    this.noteLooking(seat, socket, false);
    activity.cutOffAt = cutOffAt;
  }

  /** Whether he has just lost his connection. A page reports before it is closed, so a silent close is the network. */
  isCutOff(seat: SeatId): boolean {
    return this.now() - (this.seats.get(seatNumber(seat))?.cutOffAt ?? -Infinity) < PAUSE_MS;
  }

  hasTouchedSince(seat: SeatId, time: number): boolean {
    return (this.seats.get(seatNumber(seat))?.touchedAt ?? -Infinity) > time;
  }

  /** As `awayFor`, but never longer than the server has run. For a player who was present before a restart. */
  goneFor(seat: SeatId): number {
    return Math.min(this.awayFor(seat), this.now() - this.startedAt);
  }

  isLooking(seat: SeatId): boolean {
    return (this.seats.get(seatNumber(seat))?.looking.size ?? 0) > 0;
  }

  /** Whether he has just made a gesture, and has not left since. */
  isPlaying(seat: SeatId): boolean {
    return this.now() - (this.seats.get(seatNumber(seat))?.playedAt ?? -Infinity) < PAUSE_MS;
  }

  isAtTable(seat: SeatId): boolean {
    return this.isLooking(seat) || this.isPlaying(seat);
  }

  /** Milliseconds since the player was last active: 0 while he is looking, and Infinity if that is not known. */
  awayFor(seat: SeatId): number {
    return this.isLooking(seat) ? 0 : this.now() - (this.seats.get(seatNumber(seat))?.lastAt ?? -Infinity);
  }

  forgetOld(): void {
    for (const [key, { looking, lastAt }] of this.seats)
      if (looking.size === 0 && this.now() - lastAt > REMEMBERED_MS) this.seats.delete(key);
  }

  private activityOf(seat: SeatId): Activity {
    const activity = this.seats.get(seatNumber(seat)) ?? {
      looking: new Set(),
      lastAt: -Infinity,
      playedAt: -Infinity,
      touchedAt: -Infinity,
      cutOffAt: -Infinity,
    };
    this.seats.set(seatNumber(seat), activity);
    return activity;
  }
}
