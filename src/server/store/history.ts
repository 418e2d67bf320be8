import { gunzipSync, gzipSync } from 'node:zlib';
import type { BareState, SavedEntry, SavedState } from '../../record/index.ts';
import { readLedger, type Ledger } from '../ledger.ts';
import type { SeatId } from './seats.ts';
import type { Sql } from './sql.ts';

/** All that a gesture changes. `entries` and `checkpoints` replace whatever came after `kept` entries. */
interface Progress {
  readonly kept: number;
  readonly entries: readonly SavedEntry[];
  readonly checkpoints: readonly SavedState[];
  readonly state: BareState;
  readonly ledger: Ledger;
}

/** What has been played in each game, and where it stands. */
export class StoredHistory {
  private readonly sql: Sql;

  constructor(sql: Sql) {
    this.sql = sql;
  }

  advance(game: number, { kept, entries, checkpoints, state, ledger }: Progress): void {
    this.sql.atomically(() => {
      this.sql.run('DELETE FROM entries WHERE game = ? AND place >= ?', game, kept);
      this.sql.run('DELETE FROM checkpoints WHERE game = ? AND after > ?', game, kept);
      this.sql.run(
        'UPDATE seats SET looked_entries = ? WHERE game = ? AND looked_entries > ?',
        kept,
        game,
        kept,
      );
      entries.forEach((entry, index) =>
        this.sql.run(
          'INSERT INTO entries VALUES (?, ?, ?, ?)',
          game,
          kept + index,
          ledger.summary.changedAt,
          JSON.stringify(entry),
        ),
      );
      for (const each of checkpoints)
        this.sql.run('INSERT INTO checkpoints VALUES (?, ?, ?)', game, each.after, JSON.stringify(each));
      // Gzipped, the state fits one database page in place of four, and carries a checksum.
      this.sql.run(
        'INSERT INTO states VALUES (?, ?) ON CONFLICT DO UPDATE SET state = excluded.state',
        game,
        gzipSync(JSON.stringify(state), { level: 1, memLevel: 5 }),
      );
      this.setLedger(game, ledger);
    });
  }

  setLedger(game: number, ledger: Ledger): void {
    const upsert = 'INSERT INTO ledgers VALUES (?, ?) ON CONFLICT DO UPDATE SET ledger = excluded.ledger';
    this.sql.run(upsert, game, JSON.stringify(ledger));
  }

  addGesture({ game, side }: SeatId, seq: number, hash: string): void {
    this.sql.run('INSERT INTO gestures VALUES (?, ?, ?, ?)', game, side, seq, hash);
  }

  /** The hash of a seat's gesture, even one that was undone. */
  gesture({ game, side }: SeatId, seq: number): string | undefined {
    const select = 'SELECT hash FROM gestures WHERE game = ? AND side = ? AND seq = ?';
    return this.sql.get<{ hash: string }>(select, game, side, seq)?.hash;
  }

  replaceCheckpoint(game: number, state: SavedState): void {
    const update = 'UPDATE checkpoints SET state = ? WHERE game = ? AND after = ?';
    this.sql.run(update, JSON.stringify(state), game, state.after);
  }

  ledger(game: number): Ledger {
    return readLedger(
      this.sql.get<{ ledger: string }>('SELECT ledger FROM ledgers WHERE game = ?', game)!.ledger,
    );
  }

  /** Whether any game has changed since this time. The newest are tried first, so a yes comes quickly. */
  hasChangedSince(time: number): boolean {
    const changedAt = `iif(json_valid(ledger), ledger ->> '$.summary.changedAt', 0)`;
    return (
      this.sql.get(`SELECT 1 FROM ledgers WHERE ${changedAt} >= ? ORDER BY game DESC LIMIT 1`, time) !==
      undefined
    );
  }

  state(game: number): BareState {
    const { state } = this.sql.get<{ state: Buffer }>('SELECT state FROM states WHERE game = ?', game)!;
    return JSON.parse(gunzipSync(state).toString()) as BareState;
  }

  entries(game: number, from: number): SavedEntry[] {
    return this.sql.json(
      'SELECT entry AS json FROM entries WHERE game = ? AND place >= ? ORDER BY place',
      game,
      from,
    );
  }

  /** The opening and the entries before the present turn, as one JSON list. SQLite joins them, so none is parsed. */
  pastTurnsAsJson(game: number): string {
    const past = `SELECT entry FROM entries WHERE game = ?1
      AND place < (SELECT max(after) FROM checkpoints WHERE game = ?1) ORDER BY place`;
    const select = `SELECT concat_ws(',', '[{"events":' || opening || '}', (SELECT group_concat(entry) FROM (${past})))
      || ']' AS json FROM games WHERE id = ?1`;
    return this.sql.get<{ json: string }>(select, game)!.json;
  }

  /** When the last of the first `entries` entries was played; 0 if there is none. */
  stamp(game: number, entries: number): number {
    return (
      this.sql.get<{ at: number }>('SELECT at FROM entries WHERE game = ? AND place = ?', game, entries - 1)
        ?.at ?? 0
    );
  }

  checkpoints(game: number): SavedState[] {
    return this.sql.json('SELECT state AS json FROM checkpoints WHERE game = ? ORDER BY after', game);
  }

  /** The present turn's checkpoint; none in the first turn, where undo can reach back into the set-up. */
  turnStart(game: number): SavedState | undefined {
    const later = 'after > (SELECT min(after) FROM checkpoints WHERE game = ?)';
    const select = `SELECT state AS json FROM checkpoints WHERE game = ? AND ${later} ORDER BY after DESC LIMIT 1`;
    return this.sql.json<SavedState>(select, game, game).at(0);
  }
}
