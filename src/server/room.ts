import { SIDE_NAMES, SIDES, type Side } from '../battle/index.ts';
import { isEqual } from '../record/index.ts';
import type { ClientMessageOf, Company, ServerMessage } from '../table/index.ts';
import type { DeputyReply } from './away/deputy-worker.ts';
import { scheduleDeputies } from './away/schedule.ts';
import { awayStateOf, SeatDeputy, FAILED, type DeputyJob } from './away/seat-deputy.ts';
import { companyOf } from './company.ts';
import type { Context } from './context.ts';
import { Referee, type HistoryTail } from './referee.ts';
import { Rejection, stored } from './rejection.ts';
import { welcomeOf } from './welcome.ts';

/** An open socket: a player's, or a spectator's if `side` is null. */
export interface Client {
  readonly side: Side | null;
  readonly send: (text: string) => void;
  /** Closes the socket with a code that makes a page reconnect. */
  readonly dismiss: () => void;
}

export function tell({ send }: Pick<Client, 'send'>, message: ServerMessage): void {
  send(JSON.stringify(message));
}

/** The clients connected to one game. The game itself is loaded on demand, and unloaded when idle. */
export class Room {
  readonly clients = new Set<Client>();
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
    const { system, limits } = this.context;
    if (system.now() - this.usedAt >= limits.idleSeconds * 1000) this.referee = null;
  }

  enter(client: Client, hello: ClientMessageOf<'hello'>): void {
    const { spectatorsPerGame } = this.context.limits;
    if (client.side === null && this.clientsAt(null).length >= spectatorsPerGame)
      throw new Rejection('tooManySpectators', spectatorsPerGame);
    const welcome = this.using((referee) =>
      stored(() => welcomeOf(this.context, referee, client.side, hello)),
    );
    const isNews = client.side !== null && this.clientsAt(client.side).length === 0;
    // Read before the client is added, so that a failure leaves no client in the room.
    const company = this.company([...this.clients, client]);
    if (isNews) for (const other of this.clients) tell(other, { type: 'company', ...company });
    this.clients.add(client);
    tell(client, { ...welcome, company });
  }

  leave(client: Client): void {
    this.clients.delete(client);
    if (client.side !== null)
      this.context.attention.noteClosed({ game: this.game, side: client.side }, client);
    if (client.side !== null && this.clientsAt(client.side).length === 0) this.announce();
  }

  /** Sends every client the `company` message. */
  announce(): void {
    let text: string | undefined;
    for (const client of this.clients)
      client.send((text ??= JSON.stringify({ type: 'company', ...this.company() })));
  }

  play(client: Client, side: Side, message: ClientMessageOf<'play'>): void {
    this.context.attention.noteGesture({ game: this.game, side });
    this.using((referee) => {
      const changed = referee.play(side, message);
      tell(client, { type: 'accepted', seq: message.seq, revision: referee.ledger.revision });
      if (changed) this.update(referee, changed);
    });
  }

  changeAbsence(side: Side, { id, change }: ClientMessageOf<'away'>): void {
    this.using((referee) => this.deputy(referee, side).change(change));
    this.tellAway(side, id);
  }

  /** The job for a seat's deputy, if there is one. */
  prepareDeputyJob(side: Side): DeputyJob | null {
    return this.withDeputy(side, (deputy) => deputy.prepareJob());
  }

  giveUp(side: Side): void {
    this.withDeputy(side, (deputy) => deputy.handBack(FAILED));
  }

  playDeputyReply(side: Side, job: DeputyJob, reply: DeputyReply): void {
    this.withDeputy(side, (deputy, referee) => {
      const changed = deputy.isCurrent(job) && deputy.play(reply);
      if (changed) this.update(referee, changed);
    });
  }

  setStandingOrders(side: Side, { orders }: ClientMessageOf<'standingOrders'>): void {
    this.using((referee) => referee.setStandingOrders(side, orders));
    for (const client of this.clientsAt(side)) tell(client, { type: 'standingOrders', orders });
  }

  changeOrder(side: Side, { id, change }: ClientMessageOf<'changeOrder'>): void {
    this.using((referee) => {
      referee.changeOrder(side, change);
      const orders = referee.standingOrders(side);
      for (const each of this.clientsAt(side)) tell(each, { type: 'standingOrders', orders, id });
    });
  }

  /** Chat is between the two players. A line sent twice is kept once. */
  say(client: Client, side: Side, { id, text }: ClientMessageOf<'say'>): void {
    const { store, limits, system } = this.context;
    const seat = { game: this.game, side };
    const earlier = store.chat.indexOf(seat, id);
    if (earlier !== undefined)
      return tell(client, { type: 'said', place: earlier, line: store.chat.lines(this.game, earlier)[0] });
    const place = store.chat.length(this.game);
    if (place >= limits.chatLinesPerGame) throw new Rejection('chatFull', limits.chatLinesPerGame);
    const line = { id, side: SIDE_NAMES[side], text, at: system.now() };
    store.chat.add(seat, place, line);
    for (const each of this.clients) if (each.side !== null) tell(each, { type: 'said', place, line });
  }

  /** Records how many entries and chat lines a player has read, and tells his other devices. */
  setLooked(client: Client, side: Side, message: ClientMessageOf<'looked'>): void {
    const { store } = this.context;
    const { game } = this;
    const entries = Math.min(message.entries, stored(() => store.history.ledger(game)).entries);
    const chat = Math.min(message.chat, store.chat.length(game));
    store.seats.setLooked({ game, side }, entries, chat);
    for (const other of this.clientsAt(side))
      if (other !== client) tell(other, { type: 'looked', entries, chat });
  }

  setLooking(client: Client, side: Side, isLooking: boolean): void {
    this.context.attention.noteLooking({ game: this.game, side }, client, isLooking);
  }

  private update(referee: Referee, changed: HistoryTail, clients: Iterable<Client> = this.clients): void {
    const texts = new Map<Side | null, string>();
    for (const { side: reader, send } of clients) {
      if (!texts.has(reader))
        texts.set(reader, JSON.stringify({ type: 'update', ...referee.updateFor(reader, changed) }));
      send(texts.get(reader)!);
    }
    const { result } = referee.ledger.summary;
    if (result) this.context.log.info({ game: this.game, result }, 'game over');
  }

  private deputy(referee: Referee, side: Side): SeatDeputy {
    return new SeatDeputy(this.context, referee, { game: this.game, side });
  }

  /** Runs a deputy's work, then tells the seat of any change to its absence, and that it is asked if he handed back. */
  private withDeputy<T>(side: Side, work: (deputy: SeatDeputy, referee: Referee) => T): T {
    return this.using((referee) => {
      const [{ ledger }, seat] = [referee, { game: this.game, side }];
      const before = awayStateOf(this.context, seat);
      const result = work(this.deputy(referee, side), referee);
      if (!isEqual(before, awayStateOf(this.context, seat))) this.tellAway(side);
      if (referee.ledger !== ledger && referee.ledger.revision === ledger.revision)
        this.update(referee, referee.history(ledger.entries), this.clientsAt(side));
      return result;
    });
  }

  private tellAway(side: Side, id?: string): void {
    const away = awayStateOf(this.context, { game: this.game, side });
    for (const client of this.clientsAt(side)) tell(client, { type: 'away', ...away, id });
  }

  private load(): Referee {
    const { context, game } = this;
    const referee = Referee.load(context, game);
    referee.onCommit = (commit) => {
      const ledger = scheduleDeputies(context, game, commit);
      context.alerts.noteLedger(game, commit.before, ledger, commit.by);
      return ledger;
    };
    return referee;
  }

  private clientsAt(side: Side | null): Client[] {
    return [...this.clients].filter((client) => client.side === side);
  }

  private company(clients = [...this.clients]): Company {
    const [french, allied] = SIDES.map((side) => clients.some((client) => client.side === side));
    return companyOf(this.context, this.game, { french, allied });
  }

  private using<T>(work: (referee: Referee) => T): T {
    this.usedAt = this.context.system.now();
    this.referee ??= this.load();
    try {
      return work(this.referee);
    } catch (error) {
      // The game in memory may be ahead of the database, so it must be loaded again.
      if (!(error instanceof Rejection)) this.referee = null;
      throw error;
    }
  }
}
