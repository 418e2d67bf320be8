import type { Sql } from './sql.ts';

/** Where a game stood when a restore was detected, and the new seed that it took there. */
export interface RestoreRow {
  readonly at: number;
  readonly after: number;
  readonly revision: number;
  readonly turn: number;
  readonly seed: string;
}

export class StoredRestores {
  private readonly sql: Sql;

  constructor(sql: Sql) {
    this.sql = sql;
  }

  /** Oldest first. */
  of(game: number): RestoreRow[] {
    return this.sql.all(
      'SELECT at, after, revision, turn, seed FROM restores WHERE game = ? ORDER BY at',
      game,
    );
  }

  /** Replaces any restore at the same entry, since no die came from that one's seed. */
  add(game: number, { at, after, revision, turn, seed }: RestoreRow): void {
    this.sql.run('DELETE FROM restores WHERE game = ? AND after = ?', game, after);
    this.sql.run('INSERT INTO restores VALUES (?, ?, ?, ?, ?, ?)', game, at, after, revision, turn, seed);
  }
}
