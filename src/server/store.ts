import { gunzipSync, gzipSync } from 'node:zlib';
import type { Statement } from 'better-sqlite3';
import { SIDE_NAMES, type Side } from '../battle/index.ts';
import type { BareState, NamedEvent, SavedEntry, SavedState } from '../record/index.ts';
import { NO_STANDING_ORDERS, type ChatLine, type Names, type StandingOrders } from '../table/index.ts';
import type { Database } from './database.ts';
import { hashOf } from './keys.ts';
import { readLedger, type Ledger } from './ledger.ts';
import { rejectionOf } from './rejection.ts';

/** What never changes in a game, but for its rematch. */
export interface GameRow {
  readonly id: number;
  readonly publicId: string;
  /** The hash of its data. */
  readonly battle: string;
  readonly scenario: string;
  readonly seed: string;
  readonly rulesVersion: number;
  readonly rematch: number | null;
}

export interface SeatRow {
  readonly standingOrders: string;
  readonly lookedEntries: number;
  readonly lookedChat: number;
}

export interface Place {
  readonly game: number;
  readonly side: Side;
}

/** All that a gesture changes. `entries` and `checkpoints` replace whatever came after `kept` entries. */
export interface Progress {
  readonly kept: number;
  readonly entries: readonly SavedEntry[];
  readonly checkpoints: readonly SavedState[];
  readonly state: BareState;
  readonly ledger: Ledger;
}

type KeyKind = 'seat' | 'invitation';
type Value = string | number | Buffer;

/** Every statement that the server runs. Keys pass through here in the clear, and go no further. */
export class Store {
  private readonly database: Database;
  private readonly statements = new Map<string, Statement<Value[]>>();
  private readonly transaction: (work: () => unknown) => unknown;
  private failing = false;

  constructor(database: Database) {
    this.database = database;
    this.transaction = database.transaction((work: () => unknown) => work());
  }

  atomically<T>(work: () => T): T {
    try {
      return this.transaction(work) as T;
    } catch (error) {
      this.failing ||= rejectionOf(error).refused.fault === 'storage';
      throw error;
    }
  }

  /** Whether the file can be read and, after a write has failed, written again. */
  isWell(): boolean {
    try {
      this.get('SELECT max(id) FROM games');
      if (this.failing) this.atomically(() => this.tryWriting());
      this.failing = false;
      return true;
    } catch {
      return false;
    }
  }

  addBattle(hash: string, data: string): void {
    this.run('INSERT OR IGNORE INTO battles VALUES (?, ?)', hash, data);
  }

  battle(hash: string): string {
    return this.get<{ data: string }>('SELECT data FROM battles WHERE hash = ?', hash)!.data;
  }

  addGame(game: Omit<GameRow, 'id' | 'rematch'>, opening: readonly NamedEvent[]): number {
    const { publicId, battle, scenario, seed, rulesVersion } = game;
    const insert =
      'INSERT INTO games (public_id, battle, scenario, seed, rules_version, opening) VALUES (?, ?, ?, ?, ?, ?)';
    return this.run(insert, publicId, battle, scenario, seed, rulesVersion, JSON.stringify(opening));
  }

  game(id: number): GameRow {
    const columns =
      'id, public_id AS publicId, battle, scenario, seed, rules_version AS rulesVersion, rematch';
    return this.get<GameRow>(`SELECT ${columns} FROM games WHERE id = ?`, id)!;
  }

  gameNamed(publicId: string): number | undefined {
    return this.get<{ id: number }>('SELECT id FROM games WHERE public_id = ?', publicId)?.id;
  }

  setRematch(game: number, rematch: number): void {
    this.run('UPDATE games SET rematch = ? WHERE id = ?', rematch, game);
  }

  addKey(kind: KeyKind, key: string, { game, side }: Place): void {
    this.run('INSERT OR IGNORE INTO keys VALUES (?, ?, ?, ?)', hashOf(key), kind, game, side);
  }

  placeOf(kind: KeyKind, key: string): Place | undefined {
    return this.get<Place>('SELECT game, side FROM keys WHERE hash = ? AND kind = ?', hashOf(key), kind);
  }

  addSeat({ game, side }: Place, name: string, standingOrders = NO_STANDING_ORDERS): void {
    const insert = 'INSERT INTO seats (game, side, name, standing_orders) VALUES (?, ?, ?, ?)';
    this.run(insert, game, side, name, JSON.stringify(standingOrders));
  }

  seat({ game, side }: Place): SeatRow | undefined {
    const columns =
      'standing_orders AS standingOrders, looked_entries AS lookedEntries, looked_chat AS lookedChat';
    return this.get<SeatRow>(`SELECT ${columns} FROM seats WHERE game = ? AND side = ?`, game, side);
  }

  names(game: number): Names {
    const seats = this.all<{ side: Side; name: string }>('SELECT side, name FROM seats WHERE game = ?', game);
    const [french, allied] = SIDE_NAMES.map(
      (_, side) => seats.find((seat) => seat.side === side)?.name ?? null,
    );
    return { french, allied };
  }

  setStandingOrders({ game, side }: Place, orders: StandingOrders): void {
    this.run(
      'UPDATE seats SET standing_orders = ? WHERE game = ? AND side = ?',
      JSON.stringify(orders),
      game,
      side,
    );
  }

  setLooked({ game, side }: Place, entries: number, chat: number): void {
    const update =
      'UPDATE seats SET looked_entries = max(looked_entries, ?), looked_chat = max(looked_chat, ?) WHERE game = ? AND side = ?';
    // Not worth a wait for the disk: at worst a power cut shows the same lines as new again.
    this.database.exec('PRAGMA synchronous = NORMAL');
    try {
      this.run(update, entries, chat, game, side);
    } finally {
      this.database.exec('PRAGMA synchronous = FULL');
    }
  }

  advance(game: number, { kept, entries, checkpoints, state, ledger }: Progress): void {
    this.atomically(() => {
      this.run('DELETE FROM entries WHERE game = ? AND place >= ?', game, kept);
      this.run('DELETE FROM checkpoints WHERE game = ? AND after > ?', game, kept);
      this.run('UPDATE seats SET looked_entries = ? WHERE game = ? AND looked_entries > ?', kept, game, kept);
      entries.forEach((entry, place) =>
        this.run(
          'INSERT INTO entries VALUES (?, ?, ?, ?)',
          game,
          kept + place,
          ledger.summary.changedAt,
          JSON.stringify(entry),
        ),
      );
      for (const each of checkpoints)
        this.run('INSERT INTO checkpoints VALUES (?, ?, ?)', game, each.after, JSON.stringify(each));
      // Packed, it fits one page in place of four, and carries a checksum.
      this.run(
        'INSERT INTO states VALUES (?, ?) ON CONFLICT DO UPDATE SET state = excluded.state',
        game,
        gzipSync(JSON.stringify(state), { level: 1, memLevel: 5 }),
      );
      this.run(
        'INSERT INTO ledgers VALUES (?, ?) ON CONFLICT DO UPDATE SET ledger = excluded.ledger',
        game,
        JSON.stringify(ledger),
      );
    });
  }

  ledger(game: number): Ledger {
    return readLedger(
      this.get<{ ledger: string }>('SELECT ledger FROM ledgers WHERE game = ?', game)!.ledger,
    );
  }

  opening(game: number): NamedEvent[] {
    return this.json<NamedEvent[]>('SELECT opening AS json FROM games WHERE id = ?', game)[0];
  }

  state(game: number): BareState {
    const { state } = this.get<{ state: Buffer }>('SELECT state FROM states WHERE game = ?', game)!;
    return JSON.parse(gunzipSync(state).toString()) as BareState;
  }

  entries(game: number, from: number): SavedEntry[] {
    return this.json(
      'SELECT entry AS json FROM entries WHERE game = ? AND place >= ? ORDER BY place',
      game,
      from,
    );
  }

  /** When the last of so many entries was played; 0 if there is none. */
  stamp(game: number, entries: number): number {
    return (
      this.get<{ at: number }>('SELECT at FROM entries WHERE game = ? AND place = ?', game, entries - 1)
        ?.at ?? 0
    );
  }

  checkpoints(game: number): SavedState[] {
    return this.json('SELECT state AS json FROM checkpoints WHERE game = ? ORDER BY after', game);
  }

  /** The last checkpoint, unless it is the first: undo can reach back past that one alone. */
  turnStart(game: number): SavedState | undefined {
    const later = 'after > (SELECT min(after) FROM checkpoints WHERE game = ?)';
    const select = `SELECT state AS json FROM checkpoints WHERE game = ? AND ${later} ORDER BY after DESC LIMIT 1`;
    return this.json<SavedState>(select, game, game).at(0);
  }

  addChat({ game, side }: Place, place: number, { id, text, at }: ChatLine): void {
    this.run('INSERT INTO chat VALUES (?, ?, ?, ?, ?, ?)', game, place, id, side, text, at);
  }

  chat(game: number, from: number): ChatLine[] {
    const select = 'SELECT id, side, text, at FROM chat WHERE game = ? AND place >= ? ORDER BY place';
    return this.all<Omit<ChatLine, 'side'> & { side: Side }>(select, game, from).map((line) => ({
      ...line,
      side: SIDE_NAMES[line.side],
    }));
  }

  chatPlace({ game, side }: Place, id: string): number | undefined {
    return this.get<{ place: number }>(
      'SELECT place FROM chat WHERE game = ? AND side = ? AND id = ?',
      game,
      side,
      id,
    )?.place;
  }

  chatLength(game: number): number {
    return this.get<{ n: number }>('SELECT coalesce(max(place) + 1, 0) AS n FROM chat WHERE game = ?', game)!
      .n;
  }

  unreadChat({ game, side }: Place, from: number): number {
    const select = 'SELECT count(*) AS n FROM chat WHERE game = ? AND place >= ? AND side != ?';
    return this.get<{ n: number }>(select, game, from, side)!.n;
  }

  /** Needs about as much room as a gesture, and leaves nothing. */
  private tryWriting(): void {
    this.run("INSERT INTO battles VALUES ('', hex(zeroblob(32768)))");
    this.run("DELETE FROM battles WHERE hash = ''");
  }

  private prepared(sql: string): Statement<Value[]> {
    if (!this.statements.has(sql)) this.statements.set(sql, this.database.prepare(sql));
    return this.statements.get(sql)!;
  }

  private run(sql: string, ...values: Value[]): number {
    return Number(this.prepared(sql).run(...values).lastInsertRowid);
  }

  private get<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.prepared(sql).get(...values) as Row | undefined;
  }

  private all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.prepared(sql).all(...values) as Row[];
  }

  private json<T>(sql: string, ...values: Value[]): T[] {
    return this.all<{ json: string }>(sql, ...values).map(({ json }) => JSON.parse(json) as T);
  }
}
