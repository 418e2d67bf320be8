import { enemyOf, SIDE_NAMES, SIDES, type Side } from '../../battle/index.ts';
import type { AlertKind } from '../../table/index.ts';
import { PAUSE_MS } from '../attention.ts';
import type { Ledger } from '../ledger.ts';
import type { Subscriber } from '../store/devices.ts';
import type { SeatId } from '../store/index.ts';
import { PushClient } from './client.ts';
import type { PushContext, PushOptions } from './context.ts';
import type { DeliveryReport } from './delivery.ts';
import { Dispatcher } from './dispatcher.ts';
import { waitsWhileAtTable, REMINDER_MS, WAIT_KINDS } from './kinds.ts';

export type { PushOptions } from './context.ts';

/** If the opponent undoes his gesture and asks again within this time, the player gets no second alert. */
const SAME_WAIT_MS = 10 * 60_000;

const opposite = ({ game, side }: SeatId): SeatId => ({ game, side: enemyOf(side) });

/**
 * Decides which devices get which alerts, and queues them. Each `note…` method is called in the transaction that
 * commits its cause, so a crash loses no alert. A "wait" is a period in which the game waits for one seat: it gets one
 * alert at its start, and one reminder.
 */
export class Alerts {
  readonly client: PushClient;
  private readonly context: PushContext;
  private readonly dispatcher: Dispatcher;

  constructor(context: PushContext, options: PushOptions = {}) {
    this.context = context;
    this.client = new PushClient(context, options);
    this.dispatcher = new Dispatcher(context, this.client, options.tickMs);
    try {
      this.client.keys();
    } catch (error) {
      context.log.error({ err: error }, 'making the keys for alerts failed');
    }
  }

  /** A wait starts when a seat's `asked` takes a new value, and ends when it is null. `by` made the change. */
  noteLedger(game: number, before: Ledger, after: Ledger, by: Side): void {
    const ends = before.summary.result === null && after.summary.result !== null;
    for (const side of SIDES) {
      const { asked } = after.seats[side];
      if (!ends && asked === before.seats[side].asked) continue;
      for (const subscriber of this.subscribersAt({ game, side })) {
        if (!this.hasOpponent(subscriber)) continue;
        if (ends) this.endGame(subscriber, after);
        else if (asked !== null) this.startWait(subscriber);
        else if (by !== side && after.settled === before.settled) this.takeBackWait(subscriber);
        else this.context.store.push.cancel(subscriber, WAIT_KINDS);
      }
    }
  }

  /** The other seat of a game has just been taken, by invitation. */
  noteJoin(joined: SeatId): void {
    for (const subscriber of this.subscribersAt(opposite(joined))) {
      const isAsked = this.isAsked(subscriber);
      this.queue(subscriber, isAsked ? 'joinAndTurn' : 'join');
      if (isAsked) this.queue(subscriber, 'reminder');
    }
  }

  /** The player at `old` has just taken his seat in the rematch, `next`. */
  noteRematch(old: SeatId, next: SeatId): void {
    for (const subscriber of this.subscribersAt(old))
      this.context.store.push.cancel(subscriber, ['resignation', 'end', 'rematch']);
    const opponents = this.subscribersAt(opposite(old));
    if (!this.hasOpponent(next)) return opponents.forEach((subscriber) => this.queue(subscriber, 'rematch'));
    this.noteJoin(next);
    if (this.context.attention.isAtTable(opposite(next))) return;
    // Those of the offerer's devices that lack the new seat are alerted through the old one.
    const told = this.subscribersAt(opposite(next)).map(({ device }) => device);
    for (const subscriber of opponents)
      if (!told.includes(subscriber.device)) this.queue(subscriber, 'rematchAccepted');
  }

  /** The host has given this seat a new link. Tells both players, then drops the devices of the old link. */
  noteRelink(seat: SeatId): void {
    const { store } = this.context;
    store.atomically(() => {
      for (const subscriber of this.subscribersAt(opposite(seat))) this.queue(subscriber, 'opponentRelink');
      for (const subscriber of this.subscribersAt(seat)) {
        store.push.devices.removeSubscriber(subscriber);
        this.queue(subscriber, 'relink');
      }
    });
  }

  /** A device has subscribed to a seat. If the game is waiting for that seat, queues the alerts still to come. */
  noteSubscriber(subscriber: Subscriber): void {
    if (!this.hasOpponent(subscriber) || !this.isAsked(subscriber)) return;
    if (this.context.attention.isAtTable(subscriber)) this.queue(subscriber, 'turn');
    this.queue(subscriber, 'reminder');
  }

  /** Sends a test alert through the ordinary queue. */
  test(subscriber: Subscriber): Promise<DeliveryReport> {
    return this.dispatcher.reportOn(this.queue(subscriber, 'test'));
  }

  close(): Promise<void> {
    return this.dispatcher.close();
  }

  private startWait(subscriber: Subscriber): void {
    const { store, attention, system } = this.context;
    const { takenBackAt } = subscriber;
    const since = system.now() - takenBackAt;
    this.queue(subscriber, 'reminder');
    if (takenBackAt > 0) {
      store.push.devices.setTakenBack(subscriber, 0);
      // His earlier alert is valid again, so send no other, unless he has seen the game since the undo.
      const hasSeen = attention.isAtTable(subscriber) || attention.awayFor(subscriber) < since;
      if (since < SAME_WAIT_MS && !hasSeen) return;
    }
    const hasJoined = store.push.has(subscriber, 'join') || store.push.has(subscriber, 'joinAndTurn');
    store.push.cancel(subscriber, ['join', 'turn']);
    this.queue(subscriber, hasJoined ? 'joinAndTurn' : 'turn');
  }

  /**
   * The opponent's undo ended the wait. An unsent alert stays queued in case he redoes it; delivery drops it if not.
   */
  private takeBackWait(subscriber: Subscriber): void {
    const { store, system } = this.context;
    store.push.cancel(subscriber, ['reminder']);
    store.push.devices.setTakenBack(subscriber, system.now());
  }

  private endGame(subscriber: Subscriber, { summary: { resigned } }: Ledger): void {
    const { store, attention } = this.context;
    store.push.cancel(subscriber, [...WAIT_KINDS, 'join']);
    if (resigned === SIDE_NAMES[subscriber.side]) return;
    if (resigned !== null) this.queue(subscriber, 'resignation');
    else if (!attention.isPlaying(subscriber)) this.queue(subscriber, 'end');
  }

  private queue(subscriber: Subscriber, kind: AlertKind): number {
    const { store, attention, restoreDetector, system } = this.context;
    const now = system.now();
    const pause = waitsWhileAtTable(kind) && attention.isAtTable(subscriber) ? PAUSE_MS : 0;
    // Delivery drops alerts older than the last restore, and the clock may have gone back with the disk.
    const madeAt = Math.max(now, restoreDetector.restoredAt);
    return store.push.queue(subscriber, kind, madeAt, now + (kind === 'reminder' ? REMINDER_MS : pause));
  }

  private subscribersAt(seat: SeatId): Subscriber[] {
    return this.context.store.push.devices.subscribersAt(seat);
  }

  private hasOpponent(seat: SeatId): boolean {
    return this.context.store.seats.row(opposite(seat)) !== undefined;
  }

  private isAsked({ game, side }: SeatId): boolean {
    try {
      return this.context.store.history.ledger(game).seats[side].asked !== null;
    } catch {
      // A damaged game must not stop a device from being told of the others.
      return false;
    }
  }
}
