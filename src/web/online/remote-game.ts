import type { Battle } from '../../battle/index.ts';
import { freshSeed, type Refusal } from '../../rules/index.ts';
import {
  NO_STANDING_ORDERS,
  writeGesture,
  type ChatLine,
  type ClientMessage,
  type ClientMessageOf,
  type Company,
  type Fault,
  type Gesture,
  type Refused,
  type ServerMessage,
  type StandingOrders,
  type Welcome,
} from '../../table/index.ts';
import { firstSight, updated, type Sight } from './sight.ts';
import { Wire, type Listener } from './wire.ts';

/** Coming back would change nothing. */
const FINAL: readonly Fault[] = ['unknownKey', 'damaged', 'malformed'];

interface Pending {
  readonly message: ClientMessageOf<'play'>;
  readonly done: (outcome: number | Refusal) => void;
  /** Once accepted: the revision that shows it. */
  revision?: number;
}

export function freshKey(): string {
  return freshSeed().slice(0, 32);
}

/** A game on the server, as this page knows it. What is not yet acknowledged is sent again on each connection. */
export class RemoteGame implements Listener {
  readonly key: string;
  /** The standard battle. */
  readonly known: Battle;
  /** The latest. Null until the server has first answered, as are `sight` and `company`. */
  welcome: Welcome | null = null;
  sight: Sight | null = null;
  company: Company | null = null;
  chat: readonly ChatLine[] = [];
  standingOrders = NO_STANDING_ORDERS;
  status: 'connecting' | 'connected' | 'dropped' | 'ended' = 'connecting';
  /** The last refusal that is no rule's; `unreadable` if this page cannot follow the server. */
  trouble: Refused | 'unreadable' | null = null;
  pending: Pending | null = null;
  unsaid: readonly { message: ClientMessageOf<'say'>; onRefused: () => void }[] = [];
  private unsentOrders: StandingOrders[] = [];
  private readonly onChange: () => void;
  private readonly wire: Wire;

  constructor(key: string, known: Battle, onChange: () => void) {
    this.key = key;
    this.known = known;
    this.onChange = onChange;
    this.wire = new Wire(this);
  }

  /** One at a time. `done` is given the prompt that it led to, or the rule that forbids it. */
  play(gesture: Gesture, done: Pending['done'] = () => undefined): void {
    if (this.pending) return;
    const { seat, view } = this.sight!;
    const named = writeGesture(view.battle, gesture);
    this.pending = {
      message: { type: 'play', seq: seat!.seq + 1, prompt: seat!.prompt, gesture: named },
      done,
    };
    this.request(this.pending.message);
  }

  say(text: string, onRefused: () => void): void {
    const message = { type: 'say', id: freshKey(), text } as const;
    this.unsaid = [...this.unsaid, { message, onRefused }];
    this.request(message);
  }

  setStandingOrders(orders: StandingOrders): void {
    this.unsentOrders.push(orders);
    this.request({ type: 'standingOrders', orders });
  }

  get latestOrders(): StandingOrders {
    return this.unsentOrders.at(-1) ?? this.standingOrders;
  }

  look(entries: number, chat: number): void {
    if (this.status === 'connected') this.wire.send({ type: 'looked', entries, chat });
  }

  dismissTrouble(): void {
    this.trouble = null;
    this.onChange();
  }

  close(): void {
    this.status = 'ended';
    this.wire.close();
  }

  hello(): ClientMessage {
    const { key, sight, chat } = this;
    const known = sight && { revision: sight.revision, settled: sight.settled, chat: chat.length };
    return { type: 'hello', key, ...(known && { known }) };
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
    const { pending, sight } = this;
    if (pending?.revision !== undefined && sight!.revision >= pending.revision) {
      this.pending = null;
      pending.done(pending.revision);
    }
    if (message.type !== 'pong') this.onChange();
  }

  private request(message: ClientMessage): void {
    if (this.status === 'connected') {
      this.trouble = null;
      this.wire.send(message);
    }
    this.onChange();
  }

  private take(message: ServerMessage): void {
    switch (message.type) {
      case 'welcome':
        return this.arrive(message);
      case 'update':
        this.sight = updated(this.sight!, message);
        return;
      case 'company':
        this.company = message;
        return;
      case 'accepted':
        if (this.pending?.message.seq === message.seq) this.pending.revision = message.revision;
        return;
      case 'said':
        if (message.place === this.chat.length) this.chat = [...this.chat, message.line];
        this.unsaid = this.unsaid.filter((line) => line.message.id !== message.line.id);
        return;
      case 'standingOrders':
        this.standingOrders = message.orders;
        this.unsentOrders.shift();
        return;
      case 'refused':
        return this.refused(message);
      default:
    }
  }

  private arrive(welcome: Welcome): void {
    const { seat } = (this.welcome = welcome);
    this.sight = welcome.start ? firstSight(welcome, this.known) : updated(this.sight!, welcome.update);
    this.company = welcome.company;
    this.status = 'connected';
    this.trouble = null;
    if (!seat) return;
    this.chat = [...this.chat.slice(0, seat.chat.from), ...seat.chat.lines];
    this.standingOrders = seat.standingOrders;
    this.unsentOrders = this.unsentOrders.slice(-1);
    for (const orders of this.unsentOrders) this.wire.send({ type: 'standingOrders', orders });
    for (const { message } of this.unsaid) this.wire.send(message);
    if (this.pending) this.wire.send(this.pending.message);
  }

  private refused(message: Extract<ServerMessage, { type: 'refused' }>): void {
    const { request, fault, refusal } = message;
    const { pending } = this;
    // A message that could not even be read would fare no better a second time.
    const about = (type: ClientMessage['type']): boolean =>
      request === type || (request === null && (fault === 'malformed' || fault === 'tooLarge'));
    if (!refusal && request !== 'looked') this.trouble = message;
    if (this.status !== 'connected') return FINAL.includes(fault) ? this.close() : undefined;
    if (about('say')) {
      this.unsaid.at(0)?.onRefused();
      this.unsaid = this.unsaid.slice(1);
    }
    if (about('standingOrders')) this.unsentOrders.shift();
    if (!about('play') || !pending) return;
    this.pending = null;
    if (refusal) pending.done(refusal);
  }
}
