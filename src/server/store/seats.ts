import { SIDE_NAMES, type Side } from '../../battle/index.ts';
import { NO_STANDING_ORDERS, type PlayerNames, type StandingOrders } from '../../table/index.ts';
import { hashOf } from '../keys.ts';
import type { Sql } from './sql.ts';

export interface SeatId {
  readonly game: number;
  readonly side: Side;
}

/** A number that is unique to a seat, for use as a key in a `Map`. */
export function seatNumber({ game, side }: SeatId): number {
  return 2 * game + side;
}

interface SeatRow {
  readonly standingOrders: string;
  readonly lookedEntries: number;
  readonly lookedChat: number;
}

type KeyKind = 'seat' | 'invitation';

/** Seats, and the keys that open them. Keys are hashed here, and never stored in the clear. */
export class StoredSeats {
  private readonly sql: Sql;

  constructor(sql: Sql) {
    this.sql = sql;
  }

  addKey(kind: KeyKind, key: string, { game, side }: SeatId): void {
    this.sql.run('INSERT OR IGNORE INTO keys VALUES (?, ?, ?, ?)', hashOf(key), kind, game, side);
  }

  seatFor(kind: KeyKind, key: string): SeatId | undefined {
    return this.sql.get<SeatId>('SELECT game, side FROM keys WHERE hash = ? AND kind = ?', hashOf(key), kind);
  }

  add({ game, side }: SeatId, name: string): void {
    const insert = 'INSERT INTO seats (game, side, name, standing_orders) VALUES (?, ?, ?, ?)';
    this.sql.run(insert, game, side, name, JSON.stringify(NO_STANDING_ORDERS));
  }

  row({ game, side }: SeatId): SeatRow | undefined {
    const columns =
      'standing_orders AS standingOrders, looked_entries AS lookedEntries, looked_chat AS lookedChat';
    return this.sql.get<SeatRow>(`SELECT ${columns} FROM seats WHERE game = ? AND side = ?`, game, side);
  }

  names(game: number): PlayerNames {
    const seats = this.sql.all<{ side: Side; name: string }>(
      'SELECT side, name FROM seats WHERE game = ?',
      game,
    );
    const [french, allied] = SIDE_NAMES.map(
      (_, side) => seats.find((seat) => seat.side === side)?.name ?? null,
    );
    return { french, allied };
  }

  addRematch(game: number, previous: number): void {
    this.sql.run('INSERT OR IGNORE INTO rematches VALUES (?, ?)', game, previous);
  }

  /** Undefined unless the game is a rematch. `previous` is the game before it; null if that is no longer known. */
  rematchRow(game: number): { readonly previous: number | null } | undefined {
    return this.sql.get('SELECT previous FROM rematches WHERE game = ?', game);
  }

  setStandingOrders({ game, side }: SeatId, orders: StandingOrders): void {
    this.sql.run(
      'UPDATE seats SET standing_orders = ? WHERE game = ? AND side = ?',
      JSON.stringify(orders),
      game,
      side,
    );
  }

  setLooked({ game, side }: SeatId, entries: number, chat: number): void {
    const update =
      'UPDATE seats SET looked_entries = max(looked_entries, ?), looked_chat = max(looked_chat, ?) WHERE game = ? AND side = ?';
    // Not worth a wait for the disk: at worst a power cut shows the same lines as new again.
    this.sql.runUnsynced(update, entries, chat, game, side);
  }
}
