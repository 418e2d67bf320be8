import type { NamedEvent } from '../../record/index.ts';
import { AIDS, type Aids } from '../../table/index.ts';
import { hashOf } from '../keys.ts';
import type { Sql } from './sql.ts';

/** What never changes in a game, but for its rematch. */
export interface GameRow {
  readonly id: number;
  readonly publicId: string;
  /** The hash of its data. */
  readonly battle: string;
  readonly scenario: string;
  readonly seed: string;
  readonly rematch: number | null;
}

/** No row number is used twice, so a deleted game's number, in memory or in a log, never means another game. */
const NEXT_ROW = `(SELECT 1 + max(coalesce(max(id), 0), (SELECT coalesce(max(game), 0) FROM deletions)) FROM games)`;

/** The older tables, which lack `ON DELETE CASCADE`. */
const WITHOUT_CASCADE = 'seats keys ledgers states entries checkpoints chat restores gestures aids'.split(
  ' ',
);

/** Games as they were created, and the battles that they share. */
export class StoredGames {
  private readonly sql: Sql;

  constructor(sql: Sql) {
    this.sql = sql;
  }

  addBattle(hash: string, data: string): void {
    this.sql.run('INSERT OR IGNORE INTO battles VALUES (?, ?)', hash, data);
  }

  battle(hash: string): string {
    return this.sql.get<{ data: string }>('SELECT data FROM battles WHERE hash = ?', hash)!.data;
  }

  add(game: Omit<GameRow, 'id' | 'rematch'>, opening: readonly NamedEvent[]): number {
    const { publicId, battle, scenario, seed } = game;
    const insert = `INSERT INTO games (id, public_id, battle, scenario, seed, opening)
      VALUES (${NEXT_ROW}, ?, ?, ?, ?, ?)`;
    return this.sql.run(insert, publicId, battle, scenario, seed, JSON.stringify(opening));
  }

  row(id: number): GameRow {
    const columns = 'id, public_id AS publicId, battle, scenario, seed, rematch';
    return this.sql.get<GameRow>(`SELECT ${columns} FROM games WHERE id = ?`, id)!;
  }

  /** Oldest first. */
  all(): number[] {
    return this.sql.all<{ id: number }>('SELECT id FROM games ORDER BY id').map(({ id }) => id);
  }

  isDeleted(game: number): boolean {
    return this.sql.get('SELECT 1 FROM deletions WHERE game = ?', game) !== undefined;
  }

  /** Deletes a game, and its battle if no other has it. Its row number and key hashes stay, to explain dead links. */
  delete(game: number): void {
    const { sql } = this;
    sql.atomically(() => {
      const { publicId, battle } = this.row(game);
      sql.run('INSERT INTO deletions VALUES (?, (SELECT id FROM games WHERE rematch = ?))', game, game);
      sql.run('INSERT INTO ended_keys (hash, game) VALUES (?, ?)', hashOf(publicId), game);
      sql.run('INSERT INTO ended_keys (hash, game) SELECT hash, game FROM keys WHERE game = ?', game);
      sql.run('UPDATE games SET rematch = NULL WHERE rematch = ?', game);
      for (const table of WITHOUT_CASCADE) sql.run(`DELETE FROM ${table} WHERE game = ?`, game);
      sql.run('DELETE FROM games WHERE id = ?', game);
      sql.run('DELETE FROM battles WHERE hash = ? AND hash NOT IN (SELECT battle FROM games)', battle);
    });
  }

  allow(game: number, aids: Partial<Aids>): void {
    for (const aid of AIDS) if (aids[aid]) this.sql.run('INSERT INTO aids VALUES (?, ?)', game, aid);
  }

  aids(game: number): Aids {
    const rows = this.sql.all<{ aid: string }>('SELECT aid FROM aids WHERE game = ?', game);
    const allowed = rows.map(({ aid }) => aid);
    return { warnings: allowed.includes('warnings'), subordinates: allowed.includes('subordinates') };
  }

  named(publicId: string): number | undefined {
    return this.sql.get<{ id: number }>('SELECT id FROM games WHERE public_id = ?', publicId)?.id;
  }

  setRematch(game: number, rematch: number): void {
    this.sql.run('UPDATE games SET rematch = ? WHERE id = ?', rematch, game);
  }

  opening(game: number): NamedEvent[] {
    return this.sql.json<NamedEvent[]>('SELECT opening AS json FROM games WHERE id = ?', game)[0];
  }
}
