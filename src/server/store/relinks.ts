import { SIDE_NAMES, type Side } from '../../battle/index.ts';
import type { Relink } from '../../table/index.ts';
import { hashOf } from '../keys.ts';
import type { SeatId } from './seats.ts';
import type { Sql } from './sql.ts';

/** The seats that the host has given a new link, and the keys that he has revoked (the table `ended_keys`). */
export class StoredRelinks {
  private readonly sql: Sql;

  constructor(sql: Sql) {
    this.sql = sql;
  }

  /** Oldest first. No two have the same time. */
  of(game: number): Relink[] {
    return this.sql
      .all<{ side: Side; at: number }>('SELECT side, at FROM relinks WHERE game = ? ORDER BY at', game)
      .map(({ side, at }) => ({ side: SIDE_NAMES[side], at }));
  }

  /** Why a key that once opened a game no longer does. */
  faultOf(key: string): 'relinked' | 'deleted' | null {
    const select = `SELECT iif(game IN (SELECT game FROM deletions), 'deleted', 'relinked') AS fault
      FROM ended_keys WHERE hash = ?`;
    return this.sql.get<{ fault: 'relinked' | 'deleted' }>(select, hashOf(key))?.fault ?? null;
  }

  /** The number of the last revoked key. It grows with each relink and each deletion. */
  lastRevoked(): number {
    return this.sql.get<{ n: number }>('SELECT coalesce(max(place), 0) AS n FROM ended_keys')!.n;
  }

  /** The games with a key revoked after this one, and those whose rematch has been deleted since. */
  changedSince(after: number): number[] {
    const select = `SELECT game FROM ended_keys WHERE place > ?
      UNION SELECT rematch_of FROM ended_keys JOIN deletions USING (game) WHERE place > ? AND rematch_of NOTNULL`;
    return this.sql.all<{ game: number }>(select, after, after).map(({ game }) => game);
  }

  /** Revokes a seat's keys. From now on, a trigger lets it have no key but `token`. */
  add({ game, side }: SeatId, token: string, now: number): void {
    const at = Math.max(now, (this.of(game).at(-1)?.at ?? 0) + 1);
    const keys = "FROM keys WHERE kind = 'seat' AND game = ? AND side = ?";
    this.sql.run(`INSERT INTO ended_keys (hash, game) SELECT hash, game ${keys}`, game, side);
    this.sql.run(`DELETE ${keys}`, game, side);
    const insert = 'INSERT INTO relinks (game, at, side, hash) VALUES (?, ?, ?, ?)';
    this.sql.run(insert, game, at, side, hashOf(token));
  }

  /** Whether an invitation to this seat was ever made. A rematch has none. */
  isInvited({ game, side }: SeatId): boolean {
    const select = "SELECT 1 FROM keys WHERE kind = 'invitation' AND game = ? AND side = ?";
    return this.sql.get(select, game, side) !== undefined;
  }

  /** The relinks whose alerts have not been queued yet. */
  untold(): (SeatId & { at: number })[] {
    return this.sql.all('SELECT game, side, at FROM relinks WHERE NOT is_told ORDER BY at');
  }

  setTold(game: number, at: number): void {
    this.sql.run('UPDATE relinks SET is_told = 1 WHERE game = ? AND at = ?', game, at);
  }
}
