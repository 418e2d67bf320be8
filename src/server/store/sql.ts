import type { StatementSyncInstance as Statement } from '@photostructure/sqlite';
import { COUNT_COMMIT } from '../data/commit-counter.ts';
import { withSqliteCode } from '../data/sqlite.ts';
import type { Database } from '../database.ts';
import { Rejection, rejectionOf } from '../rejection.ts';

/** A string is cut at its first NUL, and a blob is read back as a `Uint8Array`. */
type Value = string | number | Uint8Array;

/** Runs statements, each prepared once, and remembers a disk failure for the health check. */
export class Sql {
  private readonly database: Database;
  private readonly statements = new Map<string, Statement>();
  private readonly transaction: (work: () => unknown) => unknown;
  private failing = false;

  constructor(database: Database) {
    this.database = database;
    this.transaction = database.transaction((work: () => unknown) => work());
  }

  atomically<T>(work: () => T): T {
    return this.watching(() =>
      this.database.isTransaction ? (this.transaction(work) as T) : this.commit(work),
    );
  }

  /** Whether the file can be read and, after a write has failed, written again. */
  isHealthy(): boolean {
    try {
      this.database.confirmInPlace();
      this.get('SELECT max(id) FROM games');
      if (this.failing) this.atomically(() => this.tryWriting());
      this.failing = false;
      return true;
    } catch {
      return false;
    }
  }

  run(sql: string, ...values: Value[]): number {
    const work = (): number => Number(this.prepared(sql).run(...values).lastInsertRowid);
    return this.watching(() => (this.database.isTransaction ? work() : this.commit(work)));
  }

  /** As `run`, but without an fsync, so a power cut may lose the write. */
  runUnsynced(sql: string, ...values: Value[]): void {
    this.database.exec('PRAGMA synchronous = NORMAL');
    try {
      this.run(sql, ...values);
    } finally {
      this.database.exec('PRAGMA synchronous = FULL');
    }
  }

  get<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.watching(() => this.prepared(sql).get(...values) as Row | undefined);
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.watching(() => this.prepared(sql).all(...values) as Row[]);
  }

  json<T>(sql: string, ...values: Value[]): T[] {
    return this.all<{ json: string }>(sql, ...values).map(({ json }) => JSON.parse(json) as T);
  }

  /** Throws unless the database file was in place both before and after the commit. */
  private commit<T>(work: () => T): T {
    this.database.confirmInPlace();
    const result = this.transaction(() => (this.run(COUNT_COMMIT), work())) as T;
    this.database.confirmInPlace();
    return result;
  }

  /** Every statement runs through here, so that no failure of the disk goes unnoticed. */
  private watching<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      const failure = withSqliteCode(error);
      // Raised by the trigger `relinked_seat_has_one_key`.
      if (failure.message === 'relinked') throw new Rejection('relinked');
      this.failing ||= rejectionOf(failure).refused.fault === 'storage';
      throw failure;
    }
  }

  /** A test write about the size of a gesture's, which leaves nothing behind. */
  private tryWriting(): void {
    this.run("INSERT INTO battles VALUES ('', hex(zeroblob(32768)))");
    this.run("DELETE FROM battles WHERE hash = ''");
  }

  private prepared(sql: string): Statement {
    if (!this.statements.has(sql)) this.statements.set(sql, this.database.prepare(sql));
    return this.statements.get(sql)!;
  }
}
