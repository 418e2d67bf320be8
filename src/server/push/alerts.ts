import { enemyOf, SIDE_NAMES, SIDES, type Side } from '../../battle/index.ts';
import type { AlertKind } from '../../table/index.ts';
import { PAUSE_MS } from '../attention.ts';
import type { Ledger } from '../ledger.ts';
import type { Subscriber } from '../store/devices.ts';
import type { SeatId } from '../store/index.ts';
import type { PushContext, PushOptions } from './context.ts';
import { Courier } from './courier.ts';
import type { DeliveryReport } from './delivery.ts';
import { Dispatcher } from './dispatcher.ts';
import { isHeld, REMINDER_MS, WAIT_KINDS } from './kinds.ts';

export type { PushOptions } from './context.ts';

/** A wait that is undone and played again within this time is the same wait. */
const SECOND_THOUGHTS_MS = 10 * 60_000;

const opposite = ({ game, side }: SeatId): SeatId => ({ game, side: enemyOf(side) });

/** Decides who is told what. Each `note` is called within the transaction that commits what it tells of. */
export class Alerts {
  readonly courier: Courier;
  private readonly needs: PushContext;
  private readonly dispatcher: Dispatcher;

  constructor(needs: PushContext, options: PushOptions = {}) {
    this.needs = needs;
    this.courier = new Courier(needs, options);
    this.dispatcher = new Dispatcher(needs, this.courier, options.tickMs);
    try {
      this.courier.keys();
    } catch (error) {
      needs.log.error({ err: error }, 'making the keys for alerts failed');
    }
  }

  /** A wait starts when a seat's `asked` takes a new value, and ends when it is null. `by` made the change. */
  noteLedger(game: number, before: Ledger, after: Ledger, by: Side): void {
    const ends = before.summary.result === null && after.summary.result !== null;
    for (const side of SIDES) {
      const { asked } = after.seats[side];
      if (!ends && asked === before.seats[side].asked) continue;
      for (const listener of this.listenersAt({ game, side })) {
        if (!this.hasOpponent(listener)) continue;
        if (ends) this.endGame(listener, after);
        else if (asked !== null) this.startWait(listener);
        else if (by !== side && after.settled === before.settled) this.takeBackWait(listener);
        else this.needs.store.push.cancel(listener, WAIT_KINDS);
      }
    }
  }

  /** The other seat of a game has just been taken, by invitation. */
  noteJoin(joined: SeatId): void {
    for (const listener of this.listenersAt(opposite(joined))) {
      const isAsked = this.isAsked(listener);
      this.queue(listener, isAsked ? 'joinAndTurn' : 'join');
      if (isAsked) this.queue(listener, 'reminder');
    }
  }

  /** The player at `old` has just sat down to the rematch, at `next`. */
  noteRematch(old: SeatId, next: SeatId): void {
    for (const listener of this.listenersAt(old))
      this.needs.store.push.cancel(listener, ['resignation', 'end', 'rematch']);
    const opponents = this.listenersAt(opposite(old));
    if (!this.hasOpponent(next)) return opponents.forEach((listener) => this.queue(listener, 'rematch'));
    this.noteJoin(next);
    if (this.needs.attention.isAtTable(opposite(next))) return;
    // The offerer's other devices do not hold the new seat, and are led to it through the old game.
    const told = this.listenersAt(opposite(next)).map(({ device }) => device);
    for (const listener of opponents)
      if (!told.includes(listener.device)) this.queue(listener, 'rematchAccepted');
  }

  /** The host has given this seat a new link. Tells both players, then drops the devices of the old link. */
  noteRelink(place: SeatId): void {
    const { store } = this.needs;
    store.atomically(() => {
      for (const listener of this.listenersAt(opposite(place))) this.queue(listener, 'opponentRelink');
      for (const listener of this.listenersAt(place)) {
        store.push.devices.stopListening(listener);
        this.queue(listener, 'relink');
      }
    });
  }

  /** A device has taken up a seat. Of a wait that is under way, it gets what is still to come. */
  noteListener(listener: Subscriber): void {
    if (!this.hasOpponent(listener) || !this.isAsked(listener)) return;
    if (this.needs.attention.isAtTable(listener)) this.queue(listener, 'turn');
    this.queue(listener, 'reminder');
  }

  /** By the same road as any alert. */
  test(listener: Subscriber): Promise<DeliveryReport> {
    return this.dispatcher.reportOn(this.queue(listener, 'test'));
  }

  close(): Promise<void> {
    return this.dispatcher.close();
  }

  private startWait(listener: Subscriber): void {
    const { store, attention, sources } = this.needs;
    const { takenBackAt } = listener;
    const since = sources.now() - takenBackAt;
    this.queue(listener, 'reminder');
    if (takenBackAt > 0) {
      store.push.devices.setTakenBack(listener, 0);
      // The alert that he has is true again, unless he has seen meanwhile that it was not.
      const hasSeen = attention.isAtTable(listener) || attention.awayFor(listener) < since;
      if (since < SECOND_THOUGHTS_MS && !hasSeen) return;
    }
    const hasJoined = store.push.has(listener, 'join') || store.push.has(listener, 'joinAndTurn');
    store.push.cancel(listener, ['join', 'turn']);
    this.queue(listener, hasJoined ? 'joinAndTurn' : 'turn');
  }

  /** The opponent has undone it. An alert that has not gone yet stays for a redo, or else is dropped when due. */
  private takeBackWait(listener: Subscriber): void {
    const { store, sources } = this.needs;
    store.push.cancel(listener, ['reminder']);
    store.push.devices.setTakenBack(listener, sources.now());
  }

  private endGame(listener: Subscriber, { summary: { resigned } }: Ledger): void {
    const { store, attention } = this.needs;
    store.push.cancel(listener, [...WAIT_KINDS, 'join']);
    if (resigned === SIDE_NAMES[listener.side]) return;
    if (resigned !== null) this.queue(listener, 'resignation');
    else if (!attention.isPlaying(listener)) this.queue(listener, 'end');
  }

  private queue(listener: Subscriber, kind: AlertKind): number {
    const { store, attention, custody, sources } = this.needs;
    const now = sources.now();
    const pause = isHeld(kind) && attention.isAtTable(listener) ? PAUSE_MS : 0;
    // The clock may have gone back with the disk, and an alert older than the restore is taken for stale.
    const madeAt = Math.max(now, custody.restoredAt);
    return store.push.queue(listener, kind, madeAt, now + (kind === 'reminder' ? REMINDER_MS : pause));
  }

  private listenersAt(place: SeatId): Subscriber[] {
    return this.needs.store.push.devices.listenersAt(place);
  }

  private hasOpponent(place: SeatId): boolean {
    return this.needs.store.seats.row(opposite(place)) !== undefined;
  }

  private isAsked({ game, side }: SeatId): boolean {
    try {
      return this.needs.store.history.ledger(game).seats[side].asked !== null;
    } catch {
      // A damaged game must not stop a device from being told of the others.
      return false;
    }
  }
}
