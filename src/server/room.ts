import { SIDE_NAMES, SIDES, type Side } from '../battle/index.ts';
import { isEqual } from '../record/index.ts';
import type { ClientMessageOf, Company, ServerMessage } from '../table/index.ts';
import { awayStateOf, Deputation, FAILED, type Consultation } from './away/deputation.ts';
import type { DeputyReply } from './away/deputy-worker.ts';
import { withSummons } from './away/summons.ts';
import { companyOf } from './company.ts';
import type { Context } from './context.ts';
import { Referee, type HistoryTail } from './referee.ts';
import { Rejection, stored } from './rejection.ts';
import { welcomeOf } from './welcome.ts';

/** An open socket, in a seat or watching. */
export interface Guest {
  readonly side: Side | null;
  readonly send: (text: string) => void;
  /** Closes its socket. A page comes back by itself. */
  readonly dismiss: () => void;
}

export function tell({ send }: Pick<Guest, 'send'>, message: ServerMessage): void {
  send(JSON.stringify(message));
}

/** Those who are connected to one game. The game itself is in memory only while it is in use. */
export class Room {
  readonly guests = new Set<Guest>();
  private readonly context: Context;
  private readonly game: number;
  private referee: Referee | null = null;
  private usedAt = 0;

  constructor(context: Context, game: number) {
    this.context = context;
    this.game = game;
  }

  get isLoaded(): boolean {
    return this.referee !== null;
  }

  unloadIfIdle(): void {
    const { sources, limits } = this.context;
    if (sources.now() - this.usedAt >= limits.idleSeconds * 1000) this.referee = null;
  }

  enter(guest: Guest, hello: ClientMessageOf<'hello'>): void {
    const { spectatorsPerGame } = this.context.limits;
    if (guest.side === null && this.guestsAt(null).length >= spectatorsPerGame)
      throw new Rejection('tooManySpectators', spectatorsPerGame);
    const welcome = this.using((referee) =>
      stored(() => welcomeOf(this.context, referee, guest.side, hello)),
    );
    const isNews = guest.side !== null && this.guestsAt(guest.side).length === 0;
    // Read before he is added, so that a failure leaves no guest behind.
    const company = this.company([...this.guests, guest]);
    if (isNews) for (const other of this.guests) tell(other, { type: 'company', ...company });
    this.guests.add(guest);
    tell(guest, { ...welcome, company });
  }

  leave(guest: Guest): void {
    this.guests.delete(guest);
    if (guest.side !== null) this.context.attention.noteClosed({ game: this.game, side: guest.side }, guest);
    if (guest.side !== null && this.guestsAt(guest.side).length === 0) this.announce();
  }

  /** Says who sits at the table, who is there now, and who wants a rematch. */
  announce(): void {
    let text: string | undefined;
    for (const guest of this.guests)
      guest.send((text ??= JSON.stringify({ type: 'company', ...this.company() })));
  }

  play(guest: Guest, side: Side, message: ClientMessageOf<'play'>): void {
    this.context.attention.noteGesture({ game: this.game, side });
    this.using((referee) => {
      const changed = referee.play(side, message);
      tell(guest, { type: 'accepted', seq: message.seq, revision: referee.ledger.revision });
      if (changed) this.update(referee, changed);
    });
  }

  changeAbsence(side: Side, { id, change }: ClientMessageOf<'away'>): void {
    this.using((referee) => this.deputation(referee, side).change(change));
    this.tellAway(side, id);
  }

  /** What a seat's deputy is to think about, if anything. */
  consult(side: Side): Consultation | null {
    return this.deputing(side, (deputation) => deputation.open());
  }

  giveUp(side: Side): void {
    this.deputing(side, (deputation) => deputation.handBack(FAILED));
  }

  follow(side: Side, consultation: Consultation, thought: DeputyReply): void {
    this.deputing(side, (deputation, referee) => {
      const changed = deputation.stands(consultation) && deputation.play(thought);
      if (changed) this.update(referee, changed);
    });
  }

  setStandingOrders(side: Side, { orders }: ClientMessageOf<'standingOrders'>): void {
    this.using((referee) => referee.setStandingOrders(side, orders));
    for (const guest of this.guestsAt(side)) tell(guest, { type: 'standingOrders', orders });
  }

  changeOrder(side: Side, { id, change }: ClientMessageOf<'changeOrder'>): void {
    this.using((referee) => {
      referee.changeOrder(side, change);
      const orders = referee.standingOrders(side);
      for (const each of this.guestsAt(side)) tell(each, { type: 'standingOrders', orders, id });
    });
  }

  /** Chat is between the two players. A line sent twice is kept once. */
  say(guest: Guest, side: Side, { id, text }: ClientMessageOf<'say'>): void {
    const { store, limits, sources } = this.context;
    const seat = { game: this.game, side };
    const earlier = store.chat.placeOf(seat, id);
    if (earlier !== undefined)
      return tell(guest, { type: 'said', place: earlier, line: store.chat.lines(this.game, earlier)[0] });
    const place = store.chat.length(this.game);
    if (place >= limits.chatLinesPerGame) throw new Rejection('chatFull', limits.chatLinesPerGame);
    const line = { id, side: SIDE_NAMES[side], text, at: sources.now() };
    store.chat.add(seat, place, line);
    for (const each of this.guests) if (each.side !== null) tell(each, { type: 'said', place, line });
  }

  look(guest: Guest, side: Side, message: ClientMessageOf<'looked'>): void {
    const { store } = this.context;
    const { game } = this;
    const entries = Math.min(message.entries, stored(() => store.history.ledger(game)).entries);
    const chat = Math.min(message.chat, store.chat.length(game));
    store.seats.setLooked({ game, side }, entries, chat);
    for (const other of this.guestsAt(side))
      if (other !== guest) tell(other, { type: 'looked', entries, chat });
  }

  attend(guest: Guest, side: Side, isLooking: boolean): void {
    this.context.attention.noteLooking({ game: this.game, side }, guest, isLooking);
  }

  private update(referee: Referee, changed: HistoryTail, guests: Iterable<Guest> = this.guests): void {
    const texts = new Map<Side | null, string>();
    for (const { side: reader, send } of guests) {
      if (!texts.has(reader))
        texts.set(reader, JSON.stringify({ type: 'update', ...referee.updateFor(reader, changed) }));
      send(texts.get(reader)!);
    }
    const { result } = referee.ledger.summary;
    if (result) this.context.log.info({ game: this.game, result }, 'game over');
  }

  private deputation(referee: Referee, side: Side): Deputation {
    return new Deputation(this.context, referee, { game: this.game, side });
  }

  /** Afterwards the seat is told what it left, and that it is asked if the deputy has handed back. */
  private deputing<T>(side: Side, work: (deputation: Deputation, referee: Referee) => T): T {
    return this.using((referee) => {
      const [{ ledger }, place] = [referee, { game: this.game, side }];
      const before = awayStateOf(this.context, place);
      const result = work(this.deputation(referee, side), referee);
      if (!isEqual(before, awayStateOf(this.context, place))) this.tellAway(side);
      if (referee.ledger !== ledger && referee.ledger.revision === ledger.revision)
        this.update(referee, referee.history(ledger.entries), this.guestsAt(side));
      return result;
    });
  }

  private tellAway(side: Side, id?: string): void {
    const away = awayStateOf(this.context, { game: this.game, side });
    for (const guest of this.guestsAt(side)) tell(guest, { type: 'away', ...away, id });
  }

  private load(): Referee {
    const { context, game } = this;
    const referee = Referee.load(context, game);
    referee.onCommit = (commit) => {
      const ledger = withSummons(context, game, commit);
      context.alerts.noteLedger(game, commit.before, ledger, commit.by);
      return ledger;
    };
    return referee;
  }

  private guestsAt(side: Side | null): Guest[] {
    return [...this.guests].filter((guest) => guest.side === side);
  }

  private company(guests = [...this.guests]): Company {
    const [french, allied] = SIDES.map((side) => guests.some((guest) => guest.side === side));
    return companyOf(this.context, this.game, { french, allied });
  }

  private using<T>(work: (referee: Referee) => T): T {
    this.usedAt = this.context.sources.now();
    this.referee ??= this.load();
    try {
      return work(this.referee);
    } catch (error) {
      // What was played but not committed must be forgotten.
      if (!(error instanceof Rejection)) this.referee = null;
      throw error;
    }
  }
}
