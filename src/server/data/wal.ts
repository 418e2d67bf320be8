// SQLite applies any `-wal` that it finds beside a database, even one that was written for another.
import { closeSync, existsSync, openSync, readSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { datedPath, WAL_INDEX } from './folder.ts';
import { closing, connect, connectWithoutWal, faultOf, isIntact, valueOf, type Sqlite } from './sqlite.ts';
import { walContinues } from './tally.ts';

export interface Header {
  readonly usesWal: boolean;
  readonly version: number;
}

/** See https://sqlite.org/fileformat.html#the_database_header. */
export function readHeader(descriptor: number): Header {
  const bytes = Buffer.alloc(100);
  readSync(descriptor, bytes, 0, bytes.length, 0);
  return { usesWal: bytes[18] === 2, version: bytes.readInt32BE(60) };
}

/** Closing a file drops all of a process's locks on it, so this is not for a database that is open. */
function headerOf(file: string): Header {
  if (!existsSync(file)) return { usesWal: false, version: 0 };
  const descriptor = openSync(file, 'r');
  try {
    return readHeader(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** From its first read on, the connection holds the share that `lockDatabase` looks for. */
export function enterWal(database: Sqlite): void {
  database.exec('PRAGMA journal_mode = WAL; SELECT count(*) FROM sqlite_schema');
}

/** Folds the `-wal` into the file, removes it, and notes in the header that there is none. */
export function leaveWal(database: Sqlite): void {
  database.exec('PRAGMA journal_mode = DELETE');
}

function hasWal(file: string): boolean {
  return Boolean(statSync(`${file}-wal`, { throwIfNoEntry: false })?.size);
}

/** Damage answers no; a failure of the disk is thrown. */
function holds(database: Sqlite, claim: (database: Sqlite) => boolean, file: string): boolean {
  try {
    return closing(database, claim);
  } catch (error) {
    const { fault, detail } = faultOf(error, file);
    if (fault === 'damaged' || fault === 'foreign' || detail === 'SQLITE_ERROR') return false;
    throw error;
  }
}

/**
 * Whether the `-wal` beside a database was written for another. It was if:
 * - the file says that it has no `-wal`, as every backup does, and every database after a clean stop;
 * - or the tally of commits says so;
 * - or, where the tally does not tell, the file is intact alone, and the `-wal` damages it or changes its version.
 *
 * A crash leaves none of these signs, but for the last when the `-wal` holds only a migration, which is then run again.
 */
export function hasStaleWal(file: string): boolean {
  if (!hasWal(file)) return false;
  const { usesWal, version } = headerOf(file);
  // A server may have stopped since the first look.
  if (!usesWal) return hasWal(file);
  const continues = walContinues(file);
  if (continues !== null) return !continues;
  const fits = (database: Sqlite): boolean =>
    valueOf(database, 'SELECT * FROM pragma_user_version') === version && isIntact(database);
  // A connection that only reads never folds the `-wal` in.
  return (
    !holds(connect(file, { readOnly: true }), fits, file) && holds(connectWithoutWal(file), isIntact, file)
  );
}

/** Returns its new name. */
export function setWalAside(file: string): string {
  const kept = datedPath(dirname(file), 'stale', '.sqlite-wal');
  rmSync(file + WAL_INDEX, { force: true });
  renameSync(`${file}-wal`, kept);
  return kept;
}
