import { PAUSE_MS } from '../attention.ts';
import type { Context } from '../context.ts';
import { rejectionOf } from '../rejection.ts';
import type { Rooms } from '../rooms.ts';
import type { DueRow } from '../store/away.ts';
import { numberOf, type Place } from '../store/seats.ts';
import type { Consultation } from './deputation.ts';
import type { Thought } from './thought.ts';
import { Thread } from './thread.ts';

export interface DeputyOptions {
  /** The most that one decision may be thought about. */
  readonly seconds?: number;
}

const SWEEP_MS = 1000;
/** After a failure of the disk, or of a damaged game. */
const RETRY_MS = 60_000;

/** Consults the deputies that are due, one at a time and each game in its turn. What is due is on disk, so a restart loses none. */
export class Deputies {
  private readonly context: Context;
  private readonly rooms: Rooms;
  private readonly seconds: number;
  private readonly thread = new Thread();
  private readonly sweeping = setInterval(() => this.wake(), SWEEP_MS).unref();
  private readonly retries = new Map<number, number>();
  private working: Promise<void> | null = null;
  private isClosed = false;

  constructor(context: Context, rooms: Rooms, { seconds = 10 }: DeputyOptions = {}) {
    this.context = context;
    this.rooms = rooms;
    this.seconds = seconds;
    context.store.away.onDue = () => this.wake();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearInterval(this.sweeping);
    await this.thread.close();
    await this.working;
  }

  private wake(): void {
    this.working ??= this.work()
      .catch((error: unknown) => this.context.log.debug({ err: error }, 'looking for deputies failed'))
      .finally(() => (this.working = null));
  }

  private async work(): Promise<void> {
    for (;;) {
      // The transaction that woke this must end first, and the players' messages come before any deputy.
      await new Promise(setImmediate);
      const place = this.isClosed ? undefined : this.nextDue();
      if (!place) return;
      try {
        await this.consult(place);
        this.retries.delete(numberOf(place));
      } catch (error) {
        const { refused, cause } = rejectionOf(error);
        this.context.log.error({ game: place.game, fault: refused.fault, err: cause }, 'deputy failed');
        this.retries.set(numberOf(place), this.context.sources.now() + RETRY_MS);
      }
    }
  }

  private nextDue(): Place | undefined {
    const now = this.context.sources.now();
    return this.context.store.away
      .due(now)
      .find((place) => (this.retries.get(numberOf(place)) ?? 0) <= now && !this.isKeptByPlayer(place));
  }

  /** He was at the table when the decision came, and has not been gone long. */
  private isKeptByPlayer(place: DueRow): boolean {
    return place.isDeferred === 1 && this.context.attention.awayFor(place) < PAUSE_MS;
  }

  private async consult(place: Place): Promise<void> {
    const { game, side } = place;
    const consultation = this.rooms.within(game, (room) => room.consult(side));
    if (!consultation) return;
    const thought = await this.think(place, consultation);
    // The host may have deleted the game meanwhile.
    if (this.isClosed || !this.context.store.away.row(place)) return;
    this.rooms.within(game, (room) => room.follow(side, consultation, thought));
  }

  private async think({ game }: Place, { problem }: Consultation): Promise<Thought> {
    try {
      return await this.thread.think(problem, AbortSignal.timeout(this.seconds * 1000));
    } catch (error) {
      // Its message may quote a secret.
      if (!this.isClosed) this.context.log.warn({ game, error: (error as Error).name }, 'thinking failed');
      return { reason: 'failed', formations: [] };
    }
  }
}
