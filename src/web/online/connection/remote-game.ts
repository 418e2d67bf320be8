import type { Battle } from '../../../battle/index.ts';
import { isEqual } from '../../../record/index.ts';
import { freshSeed, type Refusal } from '../../../rules/index.ts';
import {
  NO_ABSENCE,
  NO_STANDING_ORDERS,
  withAbsenceChange,
  withChange,
  writeGesture,
  type AbsenceChange,
  type AwayState,
  type NamedAbsence,
  type ChatLine,
  type ClientMessage,
  type Company,
  type ServerFault,
  type Gesture,
  type Looked,
  type Refused,
  type Seat,
  type ServerMessage,
  type StandingOrders,
  type Welcome,
} from '../../../table/index.ts';
import { seatWithToken } from '../../storage/seats/held-seats.ts';
import { Outbox, type Returned } from '../../storage/seats/outbox.ts';
import { firstReceived, restoredAt, updated, type ReceivedGame } from './received-game.ts';
import { ReconnectingSocket, type SocketListener } from './socket.ts';

/** Coming back would change nothing. */
const FINAL: readonly ServerFault[] = ['unknownKey', 'relinked', 'deleted', 'damaged', 'malformed'];

/** The prompt that a gesture led to, or the rule that forbids it. */
type Done = (outcome: number | Refusal) => void;

export function freshKey(): string {
  return freshSeed().slice(0, 32);
}

/** A game on the server, as this page knows it. Its outbox is sent on each connection, and only an answer empties it. */
export class RemoteGame implements SocketListener {
  readonly key: string;
  /** The standard battle. */
  readonly known: Battle;
  readonly outbox: Outbox;
  /** The latest. Null until the server has first answered, as are `sight` and `company`. */
  welcome: Welcome | null = null;
  received: ReceivedGame | null = null;
  company: Company | null = null;
  chat: readonly ChatLine[] = [];
  standingOrders = NO_STANDING_ORDERS;
  away: AwayState = { absence: NO_ABSENCE, question: null };
  /** The player is at the table, as far as this page can tell. */
  isAttending = false;
  /** On any of the seat's devices. */
  looked: Looked = { entries: 0, chat: 0 };
  status: 'connecting' | 'connected' | 'dropped' | 'ended' = 'connecting';
  /** The last refusal of the connection itself; `unreadable` if this page cannot follow the server. */
  trouble: Refused | 'unreadable' | null = null;
  /** Given back a line of chat that the server would not keep. */
  onUnsaid: ((text: string) => void) | null = null;
  /** The gesture just made on this page, and who waits to hear of it. */
  private made: { readonly message: ClientMessage; readonly done?: Done } | null = null;
  /** The revision that will show the gesture just accepted. */
  private awaited: number | null = null;
  private hasNews = false;
  private readonly onChange: () => void;
  private readonly socket: ReconnectingSocket;

  constructor(key: string, known: Battle, onChange: () => void) {
    this.key = key;
    this.known = known;
    this.onChange = onChange;
    this.outbox = new Outbox(key);
    this.socket = new ReconnectingSocket(this);
  }

  /** Null for a spectator. */
  get seat(): Seat | null {
    const { game, seat } = this.welcome!;
    return seat && { game, side: seat.side, token: this.key };
  }

  /** A gesture is on its way, and no other is taken meanwhile. */
  get pending(): boolean {
    return this.awaited !== null || this.outbox.all('play').length > 0;
  }

  play(gesture: Gesture, done?: Done): void {
    if (this.pending) return;
    const { seat, view } = this.received!;
    const message: ClientMessage = {
      type: 'play',
      seq: seat!.seq + 1,
      prompt: seat!.prompt,
      gesture: writeGesture(view.battle, gesture),
      restoredAt: restoredAt(this.received!),
    };
    this.made = { message, done };
    this.request(message);
  }

  request(message: ClientMessage): void {
    this.outbox.add(message);
    if (this.status === 'connected') {
      this.trouble = null;
      this.send(message);
    }
    this.onChange();
  }

  /** Those in force, or on their way to be. */
  get latestOrders(): StandingOrders {
    return this.outbox.messages.reduce((orders, message) => {
      if (message.type === 'standingOrders') return message.orders;
      return message.type === 'changeOrder' ? withChange(orders, message.change) : orders;
    }, this.standingOrders);
  }

  /** What is left for the player's absence, or on its way to be. */
  get latestAbsence(): NamedAbsence {
    const changes = this.outbox.all('away');
    return changes.reduce((absence, { change }) => withAbsenceChange(absence, change), this.away.absence);
  }

  /** Why a deputy has left the present decision to the player. */
  get question(): AwayState['question'] {
    const { question } = this.away;
    const { prompt, asked } = this.received!.seat ?? {};
    return question?.prompt === prompt && asked !== null ? question : null;
  }

  changeAbsence(change: AbsenceChange): void {
    this.request({ type: 'away', id: freshKey(), change });
  }

  setAttending(isAttending: boolean): void {
    if (isAttending === this.isAttending) return;
    this.isAttending = isAttending;
    if (this.status === 'connected' && this.seat)
      this.socket.send({ type: 'attention', looking: isAttending });
    this.onChange();
  }

  /** The player has touched the page, so what has come since he last did needs no alert. */
  noteTouch(): void {
    if (!this.hasNews || !this.isAttending || this.status !== 'connected' || !this.seat) return;
    this.hasNews = false;
    this.socket.send({ type: 'attention', looking: true });
  }

  tellLooked(): void {
    if (this.status === 'connected') this.socket.send({ type: 'looked', ...this.looked });
  }

  dismissTrouble(): void {
    this.trouble = null;
    this.onChange();
  }

  dismissReturned(seen: readonly Returned[]): void {
    this.outbox.dismiss(seen);
    this.onChange();
  }

  close(): void {
    this.status = 'ended';
    this.socket.close();
  }

  hello(): ClientMessage {
    const { key, received, chat } = this;
    const receipt = seatWithToken(key)?.receipt ?? received?.receipt;
    if (!received) return { type: 'hello', key, receipt };
    const { revision, settled, stamp } = received;
    return { type: 'hello', key, receipt, known: { revision, settled, stamp, chat: chat.length } };
  }

  dropped(): void {
    this.status = 'dropped';
    this.onChange();
  }

  receive(message: ServerMessage): void {
    try {
      this.take(message);
    } catch (error) {
      reportError(error);
      this.trouble = 'unreadable';
      this.close();
    }
    if (this.awaited !== null && this.received!.revision >= this.awaited) {
      this.made?.done?.(this.awaited);
      this.awaited = this.made = null;
    }
    if (message.type !== 'pong') this.onChange();
  }

  /** A gesture that release 0.1 left unsent was made before any restore that the server knows of. */
  private send(message: ClientMessage): void {
    this.socket.send(message.type === 'play' ? { restoredAt: 0, ...message } : message);
  }

  private take(message: ServerMessage): void {
    const { outbox } = this;
    this.hasNews ||= message.type === 'company' || (message.type === 'update' && message.seed !== null);
    switch (message.type) {
      case 'welcome':
        return this.arrive(message);
      case 'update':
        this.received = updated(this.received!, message);
        return this.catchUp(message.from);
      case 'looked':
        return this.catchUp(Infinity, message);
      case 'company':
        this.company = message;
        return;
      case 'accepted':
        return this.accepted(message.revision);
      case 'said':
        if (message.place === this.chat.length) this.chat = [...this.chat, message.line];
        return outbox.remove(outbox.all('say').find(({ id }) => id === message.line.id));
      case 'standingOrders':
        this.standingOrders = message.orders;
        // It may be the answer to another device.
        return outbox.remove(
          message.id === undefined
            ? outbox.all('standingOrders').find(({ orders }) => isEqual(orders, message.orders))
            : outbox.all('changeOrder').find(({ id }) => id === message.id),
        );
      case 'away':
        this.away = message;
        return outbox.remove(outbox.all('away').find(({ id }) => id === message.id));
      case 'refused':
        return this.refused(message);
      default:
    }
  }

  /** Entries from `replaced` on are new, whatever was read in their place before an undo. */
  private catchUp(replaced: number, elsewhere?: Looked): void {
    const { entries, chat } = this.looked;
    this.looked = {
      entries: Math.max(Math.min(entries, replaced), elsewhere?.entries ?? 0),
      chat: Math.max(Math.min(chat, this.chat.length), elsewhere?.chat ?? 0),
    };
  }

  private arrive(welcome: Welcome): void {
    const { outbox } = this;
    const { seat, start, update } = (this.welcome = welcome);
    this.received = start ? firstReceived(welcome, this.known) : updated(this.received!, update);
    this.company = welcome.company;
    this.status = 'connected';
    this.trouble = this.awaited = null;
    if (!seat) return;
    this.chat = [...this.chat.slice(0, seat.chat.from), ...seat.chat.lines];
    this.standingOrders = seat.standingOrders;
    this.away = seat.away;
    if (this.isAttending) this.socket.send({ type: 'attention', looking: true });
    this.catchUp(update.from, seat.looked);
    outbox.refresh();
    for (const message of outbox.messages) this.send(message);
  }

  /** Answers come in order, so it is the oldest gesture's. */
  private accepted(revision: number): void {
    const [sent] = this.outbox.all('play');
    if (!isEqual(sent, this.made?.message)) this.made = null;
    this.awaited = revision;
    this.outbox.remove(sent);
  }

  private refused(message: Extract<ServerMessage, { type: 'refused' }>): void {
    const { request, fault, detail, refusal } = message;
    if (this.status !== 'connected') {
      this.trouble = message;
      return FINAL.includes(fault) ? this.close() : undefined;
    }
    // Answers come in order. One sent too fast is sent again; one that could not be read would fare no better.
    const sent = this.outbox.messages.find(({ type }) =>
      request === null ? fault !== 'tooFast' : type === request,
    );
    if (!sent) {
      if (request !== 'looked') this.trouble = message;
      return;
    }
    const done = isEqual(sent, this.made?.message) ? this.made?.done : undefined;
    if (refusal && done) done(refusal);
    else if (fault !== 'stale' || detail !== 'played') this.outbox.giveBack(sent, message);
    this.outbox.remove(sent);
    if (sent.type === 'say') this.onUnsaid?.(sent.text);
  }
}
