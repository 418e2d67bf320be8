import type { Statement } from 'better-sqlite3';
import type { Database } from '../database.ts';
import { rejectionOf } from '../rejection.ts';

type Value = string | number | Buffer;

/** Runs statements, each prepared once, and knows whether the disk has refused one. */
export class Sql {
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

  run(sql: string, ...values: Value[]): number {
    return Number(this.prepared(sql).run(...values).lastInsertRowid);
  }

  /** Without waiting for the disk. */
  runUnsynced(sql: string, ...values: Value[]): void {
    this.database.exec('PRAGMA synchronous = NORMAL');
    try {
      this.run(sql, ...values);
    } finally {
      this.database.exec('PRAGMA synchronous = FULL');
    }
  }

  get<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.prepared(sql).get(...values) as Row | undefined;
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.prepared(sql).all(...values) as Row[];
  }

  json<T>(sql: string, ...values: Value[]): T[] {
    return this.all<{ json: string }>(sql, ...values).map(({ json }) => JSON.parse(json) as T);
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
}
