import { pathToFileURL } from 'node:url';
import {
  DatabaseSync,
  enhance,
  type DatabaseSyncInstance,
  type DatabaseSyncOptions,
  type EnhancedDatabaseSync,
} from '@photostructure/sqlite';
import { DatabaseError, type DatabaseFault } from './errors.ts';

export type Sqlite = EnhancedDatabaseSync<DatabaseSyncInstance>;

const BUSY_TIMEOUT_MS = 5000;

export function connect(file: string | URL, options: DatabaseSyncOptions = {}): Sqlite {
  return enhance(new DatabaseSync(file, { timeout: BUSY_TIMEOUT_MS, ...options }));
}

/**
 * Makes a commit survive a power cut (macOS flushes the drive's cache only with `fullfsync`). `secure_delete`
 * overwrites what is deleted, since it may be a seed or sealed orders.
 */
export const FOR_WRITING =
  'PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON';

/** Reads a file as it stands, with no lock and no regard for a `-wal` beside it. */
export function connectWithoutWal(file: string): Sqlite {
  return connect(new URL('?immutable=1', pathToFileURL(file)), { readOnly: true });
}

/** Runs `work`, then closes the database. */
export function closing<T>(database: Sqlite, work: (database: Sqlite) => T): T {
  try {
    return work(database);
  } finally {
    database.close();
  }
}

/** The SQLite binding gives no code, only a message, when a query fails between two rows. */
const CODES_BY_MESSAGE: Readonly<Record<string, string>> = {
  'database disk image is malformed': 'SQLITE_CORRUPT',
  'database is locked': 'SQLITE_BUSY',
  'database or disk is full': 'SQLITE_FULL',
  'disk I/O error': 'SQLITE_IOERR',
  'file is not a database': 'SQLITE_NOTADB',
};

/** The same error, with SQLite's name for it, such as `SQLITE_FULL`, as its `code`. */
export function withSqliteCode(error: unknown): NodeJS.ErrnoException {
  const failure = error as NodeJS.ErrnoException & { sqliteCodeName?: string };
  if (failure.code === 'ERR_SQLITE_ERROR')
    failure.code = failure.sqliteCodeName ?? CODES_BY_MESSAGE[failure.message] ?? 'SQLITE_ERROR';
  return failure;
}

const FAULTS_BY_CODE: Readonly<Record<string, DatabaseFault>> = {
  SQLITE_BUSY: 'inUse',
  SQLITE_CORRUPT: 'damaged',
  SQLITE_NOTADB: 'foreign',
};

/** Any failure met on a file, as a `DatabaseError`. */
export function databaseErrorOf(error: unknown, path: string): DatabaseError {
  if (error instanceof DatabaseError) return error;
  const { message, code = message } = withSqliteCode(error);
  return new DatabaseError(FAULTS_BY_CODE[code] ?? 'unusable', path, code, error);
}

/**
 * The first value of a query. It avoids `prepare`: the binding cannot finalize a statement, and keeps the file open and
 * locked after `close` until every statement has been garbage-collected.
 */
export function valueOf<T extends string | number>(database: Sqlite, query: string): T {
  let value: unknown;
  database.function('keep', (given: unknown) => ((value = given), null));
  database.exec(`SELECT keep((${query}))`);
  return value as T;
}

/** Copies a database, as it stands at one instant, into an empty file. */
export function copyInto(database: Sqlite, file: string): void {
  database.exec(`VACUUM INTO '${file.replaceAll("'", "''")}'`);
}

/** Runs SQLite's integrity check, which reads every page. */
export function isIntact(database: Sqlite): boolean {
  return valueOf(database, 'SELECT * FROM pragma_integrity_check') === 'ok';
}
