import { setTimeout as sleep } from 'node:timers/promises';
import { PAUSE_MS } from '../attention.ts';
import type { Context } from '../context.ts';
import { rejectionOf } from '../rejection.ts';
import type { Room } from '../room.ts';
import type { Rooms } from '../rooms.ts';
import type { DueRow } from '../store/away.ts';
import { seatNumber, type SeatId } from '../store/seats.ts';
import type { DeputyReply } from './deputy-worker.ts';
import { FAILED, type DeputyJob } from './seat-deputy.ts';
import { DeputyThread } from './thread.ts';

/** After this long on one decision the worker is stopped, and the player is asked. */
const DECISION_TIMEOUT_MS = 10_000;
const SWEEP_MS = 1000;
/** The largest share of the main thread's time that deputies may use, to build requests and play replies. */
const SHARE = 0.1;
/** One game may keep the worker for this many gestures, about one activation, to make use of the caches. */
const GESTURES_IN_A_ROW = 12;
/** The delay before a retry, after a disk failure or on a damaged game. */
const RETRY_MS = 60_000;

/** Runs the deputies that are due, one at a time. The schedule is in the database, so a restart loses nothing. */
export class Deputies {
  private readonly context: Context;
  private readonly rooms: Rooms;
  private readonly thread = new DeputyThread();
  private readonly sweeping = setInterval(() => this.wake(), SWEEP_MS).unref();
  private readonly retries = new Map<number, number>();
  private working: Promise<void> | null = null;
  private readonly closing = new AbortController();
  private run = { game: 0, left: 0 };
  /** Time used on the main thread since the last pause. */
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
      // Pause to stay within `SHARE`. Even a pause of 0 lets the transaction that woke this loop end first.
      await sleep(this.spentMs / SHARE - this.spentMs, null, { signal: this.closing.signal }).catch(() => {});
      this.spentMs = 0;
      const seat = this.isClosed ? undefined : this.nextDue();
      if (!seat) return;
      try {
        await this.runDeputy(seat);
        this.retries.delete(seatNumber(seat));
      } catch (error) {
        const { refused, cause } = rejectionOf(error);
        this.context.log.error({ game: seat.game, fault: refused.fault, err: cause }, 'deputy failed');
        this.retries.set(seatNumber(seat), this.context.system.now() + RETRY_MS);
        if (refused.fault === 'internal') this.giveUp(seat);
      }
    }
  }

  /** Hands the decision to the player. After an internal error a retry would fail too, and the game would stall. */
  private giveUp(seat: SeatId): void {
    this.within(seat.game, (room) => room.giveUp(seat.side));
    this.retries.delete(seatNumber(seat));
  }

  private nextDue(): SeatId | undefined {
    const now = this.context.system.now();
    const due = this.context.store.away
      .due(now)
      .filter((seat) => (this.retries.get(seatNumber(seat)) ?? 0) <= now && !this.isKeptByPlayer(seat));
    const same = this.run.left-- > 0 ? due.find(({ game }) => game === this.run.game) : undefined;
    if (!same && due.length > 0) this.run = { game: due[0].game, left: GESTURES_IN_A_ROW - 1 };
    return same ?? due.at(0);
  }

  /** Whether the player was at the table when the decision came, and has been gone for less than `PAUSE_MS`. */
  private isKeptByPlayer(seat: DueRow): boolean {
    return seat.isDeferred === 1 && this.context.attention.goneFor(seat) < PAUSE_MS;
  }

  private async runDeputy(seat: SeatId): Promise<void> {
    const { game, side } = seat;
    const job = this.within(game, (room) => room.prepareDeputyJob(side));
    if (!job) return;
    const reply = await this.think(seat, job);
    // The host may have deleted the game meanwhile.
    if (this.isClosed || !this.context.store.away.row(seat)) return;
    this.within(game, (room) => room.playDeputyReply(side, job, reply));
  }

  private within<T>(game: number, work: (room: Room) => T): T {
    const began = performance.now();
    const result = this.rooms.within(game, work);
    this.spentMs += performance.now() - began;
    return result;
  }

  private async think({ game }: SeatId, { request }: DeputyJob): Promise<DeputyReply> {
    try {
      return await this.thread.think(request, AbortSignal.timeout(DECISION_TIMEOUT_MS));
    } catch (error) {
      // Log only the error's name: its message may quote a secret.
      if (!this.isClosed) this.context.log.warn({ game, error: (error as Error).name }, 'thinking failed');
      return FAILED;
    }
  }
}
