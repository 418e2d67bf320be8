import { setTimeout as sleep } from 'node:timers/promises';
import { PAUSE_MS } from '../attention.ts';
import type { Context } from '../context.ts';
import { rejectionOf } from '../rejection.ts';
import type { Room } from '../room.ts';
import type { Rooms } from '../rooms.ts';
import type { DueRow } from '../store/away.ts';
import { numberOf, type SeatId } from '../store/seats.ts';
import { FAILED, type Consultation } from './deputation.ts';
import type { DeputyReply } from './deputy-worker.ts';
import { DeputyThread } from './thread.ts';

/** The most that one decision may be thought about. */
const THOUGHT_MS = 10_000;
const SWEEP_MS = 1000;
/** The most of the referee's thread that deputies may take, in setting problems and playing answers. */
const SHARE = 0.1;
/** A game keeps the thread for so many gestures, about an activation's worth, while both have it in memory. */
const GESTURES_IN_A_ROW = 12;
/** After a failure of the disk, or of a damaged game. */
const RETRY_MS = 60_000;

/** Consults the deputies that are due, one at a time. What is due is on disk, so a restart loses none. */
export class Deputies {
  private readonly context: Context;
  private readonly rooms: Rooms;
  private readonly thread = new DeputyThread();
  private readonly sweeping = setInterval(() => this.wake(), SWEEP_MS).unref();
  private readonly retries = new Map<number, number>();
  private working: Promise<void> | null = null;
  private readonly closing = new AbortController();
  private run = { game: 0, left: 0 };
  /** On the referee's thread, since the last rest. */
  private spentMs = 0;

  constructor(context: Context, rooms: Rooms) {
    this.context = context;
    this.rooms = rooms;
    context.store.away.onDue = () => this.wake();
  }

  async close(): Promise<void> {
    this.closing.abort();
    clearInterval(this.sweeping);
    await this.thread.close();
    await this.working;
  }

  private get isClosed(): boolean {
    return this.closing.signal.aborted;
  }

  private wake(): void {
    this.working ??= this.work()
      .catch((error: unknown) => this.context.log.debug({ err: error }, 'looking for deputies failed'))
      .finally(() => (this.working = null));
  }

  private async work(): Promise<void> {
    for (;;) {
      // Even with no rest due, the transaction that woke this must end first.
      await sleep(this.spentMs / SHARE - this.spentMs, null, { signal: this.closing.signal }).catch(() => {});
      this.spentMs = 0;
      const place = this.isClosed ? undefined : this.nextDue();
      if (!place) return;
      try {
        await this.consult(place);
        this.retries.delete(numberOf(place));
      } catch (error) {
        const { refused, cause } = rejectionOf(error);
        this.context.log.error({ game: place.game, fault: refused.fault, err: cause }, 'deputy failed');
        this.retries.set(numberOf(place), this.context.sources.now() + RETRY_MS);
        if (refused.fault === 'internal') this.giveUp(place);
      }
    }
  }

  /** He would only fail again, with nobody asked meanwhile. */
  private giveUp(place: SeatId): void {
    this.within(place.game, (room) => room.giveUp(place.side));
    this.retries.delete(numberOf(place));
  }

  private nextDue(): SeatId | undefined {
    const now = this.context.sources.now();
    const due = this.context.store.away
      .due(now)
      .filter((place) => (this.retries.get(numberOf(place)) ?? 0) <= now && !this.isKeptByPlayer(place));
    const same = this.run.left-- > 0 ? due.find(({ game }) => game === this.run.game) : undefined;
    if (!same && due.length > 0) this.run = { game: due[0].game, left: GESTURES_IN_A_ROW - 1 };
    return same ?? due.at(0);
  }

  /** He was at the table when the decision came, and has not been gone long. */
  private isKeptByPlayer(place: DueRow): boolean {
    return place.isDeferred === 1 && this.context.attention.goneFor(place) < PAUSE_MS;
  }

  private async consult(place: SeatId): Promise<void> {
    const { game, side } = place;
    const consultation = this.within(game, (room) => room.consult(side));
    if (!consultation) return;
    const thought = await this.think(place, consultation);
    // The host may have deleted the game meanwhile.
    if (this.isClosed || !this.context.store.away.row(place)) return;
    this.within(game, (room) => room.follow(side, consultation, thought));
  }

  private within<T>(game: number, work: (room: Room) => T): T {
    const began = performance.now();
    const result = this.rooms.within(game, work);
    this.spentMs += performance.now() - began;
    return result;
  }

  private async think({ game }: SeatId, { problem }: Consultation): Promise<DeputyReply> {
    try {
      return await this.thread.think(problem, AbortSignal.timeout(THOUGHT_MS));
    } catch (error) {
      // Its message may quote a secret.
      if (!this.isClosed) this.context.log.warn({ game, error: (error as Error).name }, 'thinking failed');
      return FAILED;
    }
  }
}
