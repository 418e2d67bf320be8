import { closeSync, existsSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { MIGRATIONS } from './migrations.ts';

export type Database = Sqlite.Database;

export const DATABASE_FILE = 'games.sqlite';
const LOCK_FILE = 'server.lock';
/** "QBRS". */
const APPLICATION_ID = 0x51425253;

export type DatabaseFault = 'noSqlite' | 'inUse' | 'newer' | 'foreign' | 'missing' | 'exists' | 'unusable';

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
    this.code = code ?? message.split('\n')[0].replace(/\.? Tried:$/, '');
  }
}

/** The module is optional, and may be absent or unbuilt; only opening a database tells. */
async function loadSqlite(path: string): Promise<typeof Sqlite> {
  try {
    const { default: Connection } = await import('better-sqlite3');
    new Connection(':memory:').close();
    return Connection;
  } catch (error) {
    throw new DatabaseError('noSqlite', path, error);
  }
}

function faultOf(error: unknown, path: string): DatabaseError {
  if (error instanceof DatabaseError) return error;
  const { code } = error as { code?: string };
  return new DatabaseError(code === 'SQLITE_NOTADB' ? 'foreign' : 'unusable', path, error);
}

/** The file holds every game's seed, so it is its owner's alone. SQLite gives its side files the same rights. */
function createPrivately(file: string): void {
  closeSync(openSync(file, 'a', 0o600));
}

/** The schema's version; 0 for an empty file. */
function versionOf(database: Database): number {
  const isEmpty = database.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
  if (isEmpty) return 0;
  if (database.pragma('application_id', { simple: true }) !== APPLICATION_ID)
    throw new DatabaseError('foreign', database.name);
  return database.pragma('user_version', { simple: true }) as number;
}

/** All the steps or none, so that a failed upgrade leaves the file as the last release had it. */
function migrate(database: Database, migrations: readonly string[]): void {
  const version = versionOf(database);
  if (version > migrations.length) throw new DatabaseError('newer', database.name);
  if (version === migrations.length) return;
  database.transaction(() => {
    for (const step of migrations.slice(version)) database.exec(step);
    database.pragma(`application_id = ${APPLICATION_ID}`);
    database.pragma(`user_version = ${migrations.length}`);
  })();
}

/** Two servers would each referee from their own memory. The system frees this lock however its holder ends. */
function lock(Connection: typeof Sqlite, folder: string): Database {
  const held = new Connection(join(folder, LOCK_FILE), { timeout: 0 });
  try {
    held.pragma('journal_mode = MEMORY');
    held.exec('BEGIN EXCLUSIVE');
    return held;
  } catch (error) {
    held.close();
    throw (error as { code?: string }).code === 'SQLITE_BUSY' ? new DatabaseError('inUse', folder) : error;
  }
}

export interface OpenDatabase {
  readonly database: Database;
  readonly close: () => void;
}

/** Opens, creates or upgrades the database in a folder, for one server. Throws a `DatabaseError`. */
export async function openDatabase(folder: string, migrations = MIGRATIONS): Promise<OpenDatabase> {
  const file = join(folder, DATABASE_FILE);
  const Connection = await loadSqlite(file);
  const opened: Database[] = [];
  const close = (): void => opened.toReversed().forEach((each) => each.close());
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    opened.push(lock(Connection, folder));
    createPrivately(file);
    const database = new Connection(file);
    opened.push(database);
    migrate(database, migrations);
    database.pragma('journal_mode = WAL');
    // A commit then outlives a power cut, not only the process.
    database.pragma('synchronous = FULL');
    return { database, close };
  } catch (error) {
    close();
    throw faultOf(error, file);
  }
}

/** Copies a folder's database as it stands at one instant, even while a server writes. Returns its count of games. */
export async function backUp(folder: string, target: string): Promise<number> {
  const file = join(folder, DATABASE_FILE);
  const Connection = await loadSqlite(file);
  if (!existsSync(file)) throw new DatabaseError('missing', file);
  if (existsSync(target)) throw new DatabaseError('exists', target);
  const using = <T>(path: string, work: (database: Database) => T): T => {
    const database = new Connection(path, { fileMustExist: true });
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
    using(file, (database) => database.prepare('VACUUM INTO ?').run(partial));
    const games = using(
      partial,
      (copy) => copy.prepare('SELECT count(*) FROM games').pluck().get() as number,
    );
    renameSync(partial, target);
    return games;
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    throw faultOf(error, target);
  }
}
