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
import { Outbox, type RejectedMessage } from '../../storage/seats/outbox.ts';
import { firstReceived, restoredAt, updated, type ReceivedGame } from './received-game.ts';
import { ReconnectingSocket, type SocketListener } from './socket.ts';

/** Faults after which reconnecting is useless. */
const FINAL_FAULTS: readonly ServerFault[] = ['unknownKey', 'relinked', 'deleted', 'damaged', 'malformed'];

/** Called with the number of the prompt that a gesture led to, or with the rule that forbids it. */
type Done = (outcome: number | Refusal) => void;

export function freshKey(): string {
  return freshSeed().slice(0, 32);
}

/** A game on the server, as this page knows it. Its outbox is sent on each connection, and only an answer empties it. */
export class RemoteGame implements SocketListener {
  readonly key: string;
  readonly standard: Battle;
  readonly outbox: Outbox;
  /** The latest welcome. Null until the server has first answered, as are `received` and `company`. */
  welcome: Welcome | null = null;
  received: ReceivedGame | null = null;
  company: Company | null = null;
  chat: readonly ChatLine[] = [];
  standingOrders = NO_STANDING_ORDERS;
  away: AwayState = { absence: NO_ABSENCE, question: null };
  /** The player is at the table, as far as this page can tell. */
  isAttending = false;
  /** How much the player has read, on any of the seat's devices. */
  looked: Looked = { entries: 0, chat: 0 };
  status: 'connecting' | 'connected' | 'dropped' | 'ended' = 'connecting';
  /** The last refusal of the connection itself; `unreadable` if this page cannot follow the server. */
  trouble: Refused | 'unreadable' | null = null;
  /** Called with a line of chat that the server refused, so that it can go back in the field. */
  onUnsaid: ((text: string) => void) | null = null;
  /** The gesture just made on this page, and the callback for its outcome. */
  private made: { readonly message: ClientMessage; readonly done?: Done } | null = null;
  /** The revision that will show the gesture just accepted. */
  private awaited: number | null = null;
  /** Something that the server may alert of has come since the player last touched the page. */
  private hasNews = false;
  private readonly onChange: () => void;
  private readonly socket: ReconnectingSocket;

  constructor(key: string, standard: Battle, onChange: () => void) {
    this.key = key;
    this.standard = standard;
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

  /** The standing orders, with the changes that are still in the outbox. */
  get latestOrders(): StandingOrders {
    return this.outbox.messages.reduce((orders, message) => {
      if (message.type === 'standingOrders') return message.orders;
      return message.type === 'changeOrder' ? withChange(orders, message.change) : orders;
    }, this.standingOrders);
  }

  /** The arrangements for the player's absence, with the changes that are still in the outbox. */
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

  /** Tells the server that the player has used the page since the latest news, which then needs no alert. */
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

  dismissRejected(seen: readonly RejectedMessage[]): void {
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
        return this.takeWelcome(message);
      case 'update':
        this.received = updated(this.received!, message);
        return this.mergeLooked(message.from);
      case 'looked':
        return this.mergeLooked(Infinity, message);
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
        // The outbox has no match if another device made the change.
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

  /**
   * Merges in what another device has read. Entries from `replaced` on are unread again, since an undo replaced them.
   */
  private mergeLooked(replaced: number, elsewhere?: Looked): void {
    const { entries, chat } = this.looked;
    this.looked = {
      entries: Math.max(Math.min(entries, replaced), elsewhere?.entries ?? 0),
      chat: Math.max(Math.min(chat, this.chat.length), elsewhere?.chat ?? 0),
    };
  }

  private takeWelcome(welcome: Welcome): void {
    const { outbox } = this;
    const { seat, start, update } = (this.welcome = welcome);
    this.received = start ? firstReceived(welcome, this.standard) : updated(this.received!, update);
    this.company = welcome.company;
    this.status = 'connected';
    this.trouble = this.awaited = null;
    if (!seat) return;
    this.chat = [...this.chat.slice(0, seat.chat.from), ...seat.chat.lines];
    this.standingOrders = seat.standingOrders;
    this.away = seat.away;
    if (this.isAttending) this.socket.send({ type: 'attention', looking: true });
    this.mergeLooked(update.from, seat.looked);
    outbox.refresh();
    for (const message of outbox.messages) this.send(message);
  }

  /** Answers come in order, so the accepted gesture is the oldest in the outbox. */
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
      return FINAL_FAULTS.includes(fault) ? this.close() : undefined;
    }
    // Answers come in order, so the refused message is the oldest of its type. With no type, it is the oldest of all,
    // unless it was only sent too fast: then it stays, to be sent again.
    const sent = this.outbox.messages.find(({ type }) =>
      request === null ? fault !== 'tooFast' : type === request,
    );
    if (!sent) {
      if (request !== 'looked') this.trouble = message;
      return;
    }
    const done = isEqual(sent, this.made?.message) ? this.made?.done : undefined;
    if (refusal && done) done(refusal);
    else if (fault !== 'stale' || detail !== 'played') this.outbox.keepRejected(sent, message);
    this.outbox.remove(sent);
    if (sent.type === 'say') this.onUnsaid?.(sent.text);
  }
}
