import { closeSync, existsSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { connect, copyInto, named, valueOf, type Sqlite } from './data/sqlite.ts';
import { MIGRATIONS } from './migrations.ts';

export type Database = Sqlite;

export const DATABASE_FILE = 'games.sqlite';
const LOCK_FILE = 'server.lock';
/** "QBRS". */
const APPLICATION_ID = 0x51425253;

export type DatabaseFault = 'inUse' | 'newer' | 'foreign' | 'missing' | 'exists' | 'unusable';

/** Why a database cannot be opened or copied. */
export class DatabaseError extends Error {
  override readonly name = 'DatabaseError';
  readonly fault: DatabaseFault;
  readonly path: string;
  readonly code: string;

  constructor(fault: DatabaseFault, path: string, cause?: unknown) {
    super(`${path}: ${fault}`, { cause });
    this.fault = fault;
    this.path = path;
    const { code, message = '' } = (cause ?? {}) as { code?: string; message?: string };
    this.code = code ?? message.split('\n')[0];
  }
}

function faultOf(error: unknown, path: string): DatabaseError {
  if (error instanceof DatabaseError) return error;
  const { code } = named(error);
  return new DatabaseError(code === 'SQLITE_NOTADB' ? 'foreign' : 'unusable', path, error);
}

/** The file holds every game's seed, so it is its owner's alone. SQLite gives its side files the same rights. */
function createPrivately(file: string): void {
  closeSync(openSync(file, 'a', 0o600));
}

/** The schema's version; 0 for an empty file. */
function versionOf(database: Database): number {
  const isEmpty = valueOf(database, 'SELECT count(*) FROM sqlite_schema') === 0;
  if (isEmpty) return 0;
  if (valueOf(database, 'SELECT * FROM pragma_application_id') !== APPLICATION_ID)
    throw new DatabaseError('foreign', database.location()!);
  return valueOf(database, 'SELECT * FROM pragma_user_version');
}

/** All the steps or none, so that a failed upgrade leaves the file as the last release had it. */
function migrate(database: Database, migrations: readonly string[]): void {
  const version = versionOf(database);
  if (version > migrations.length) throw new DatabaseError('newer', database.location()!);
  if (version === migrations.length) return;
  database.transaction(() => {
    for (const step of migrations.slice(version)) database.exec(step);
    database.exec(`PRAGMA application_id = ${APPLICATION_ID}`);
    database.exec(`PRAGMA user_version = ${migrations.length}`);
  })();
}

/** Two servers would each referee from their own memory. The system frees this lock however its holder ends. */
function lock(folder: string): Database {
  const held = connect(join(folder, LOCK_FILE), { timeout: 0 });
  try {
    held.exec('PRAGMA journal_mode = MEMORY');
    held.exec('BEGIN EXCLUSIVE');
    return held;
  } catch (error) {
    held.close();
    throw named(error).code === 'SQLITE_BUSY' ? new DatabaseError('inUse', folder) : error;
  }
}

/** The module's `close` lets go of nothing while a statement awaits the collector, so the locks and the log go first. */
function release(database: Database): void {
  try {
    database.exec(database.isTransaction ? 'ROLLBACK' : 'PRAGMA journal_mode = DELETE');
  } catch {
    // The log stays, and the next start applies it.
  }
  database.close();
}

export interface OpenDatabase {
  readonly database: Database;
  /** The database's path. Its folder is the server's alone, so a small side file may be kept there. */
  readonly file: string;
  /** Whether a server had used this folder before this opening. */
  readonly servedBefore: boolean;
  readonly close: () => void;
}

/** Opens, creates or upgrades the database in a folder, for one server. Throws a `DatabaseError`. */
export async function openDatabase(folder: string, migrations = MIGRATIONS): Promise<OpenDatabase> {
  const file = join(folder, DATABASE_FILE);
  const opened: Database[] = [];
  const servedBefore = existsSync(join(folder, LOCK_FILE));
  const close = (): void => {
    for (const each of opened.splice(0).reverse()) release(each);
  };
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    opened.push(lock(folder));
    createPrivately(file);
    const database = connect(file);
    opened.push(database);
    // A commit then outlives a power cut, not only the process. macOS empties the drive's cache only for `fullfsync`.
    database.exec('PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON');
    migrate(database, migrations);
    database.exec('PRAGMA journal_mode = WAL');
    return { database, file, servedBefore, close };
  } catch (error) {
    close();
    throw faultOf(error, file);
  }
}

/** Copies a folder's database as it stands at one instant, even while a server writes. Returns its count of games. */
export async function backUp(folder: string, target: string): Promise<number> {
  const file = join(folder, DATABASE_FILE);
  if (!existsSync(file)) throw new DatabaseError('missing', file);
  if (existsSync(target)) throw new DatabaseError('exists', target);
  const using = <T>(path: string, work: (database: Database) => T): T => {
    const database = connect(path, { readOnly: true });
    try {
      return work(database);
    } finally {
      database.close();
    }
  };
  try {
    if (using(file, versionOf) === 0) throw new DatabaseError('missing', file);
  } catch (error) {
    throw faultOf(error, file);
  }
  // So that no half-written file ever bears the backup's name.
  const partial = `${target}.${process.pid}.partial`;
  try {
    createPrivately(partial);
    using(file, (database) => copyInto(database, partial));
    const games = using(partial, (copy) => valueOf<number>(copy, 'SELECT count(*) FROM games'));
    renameSync(partial, target);
    return games;
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    throw faultOf(error, target);
  }
}
