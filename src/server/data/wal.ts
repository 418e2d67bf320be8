// SQLite applies any write-ahead log (`-wal`) that it finds beside a database, even one written for another, as when a
// backup is copied in after a crash. That would corrupt the database, so such a stale log is detected and set aside.
import { closeSync, existsSync, openSync, readSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { walContinues } from './commit-counter.ts';
import { datedPath, WAL_INDEX } from './folder.ts';
import {
  closing,
  connect,
  connectWithoutWal,
  databaseErrorOf,
  isIntact,
  valueOf,
  type Sqlite,
} from './sqlite.ts';

interface Header {
  readonly usesWal: boolean;
  readonly version: number;
}

/** See https://sqlite.org/fileformat.html#the_database_header. */
export function readHeader(descriptor: number): Header {
  const bytes = Buffer.alloc(100);
  readSync(descriptor, bytes, 0, bytes.length, 0);
  return { usesWal: bytes[18] === 2, version: bytes.readInt32BE(60) };
}

/** Never call this on an open database: closing any descriptor of a file drops all the process's POSIX locks on it. */
function headerOf(file: string): Header {
  if (!existsSync(file)) return { usesWal: false, version: 0 };
  const descriptor = openSync(file, 'r');
  try {
    return readHeader(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Switches to WAL mode. The read takes the shared lock by which `lockDatabase` detects a running server. */
export function enterWal(database: Sqlite): void {
  database.exec('PRAGMA journal_mode = WAL; SELECT count(*) FROM sqlite_schema');
}

/** Checkpoints the `-wal` into the file, removes it, and records in the header that there is none. */
export function leaveWal(database: Sqlite): void {
  database.exec('PRAGMA journal_mode = DELETE');
}

function hasWal(file: string): boolean {
  return Boolean(statSync(`${file}-wal`, { throwIfNoEntry: false })?.size);
}

/** Runs a check, then closes the database. A corrupt database fails the check; a disk failure is thrown. */
function passes(database: Sqlite, check: (database: Sqlite) => boolean, file: string): boolean {
  try {
    return closing(database, check);
  } catch (error) {
    const { fault, detail } = databaseErrorOf(error, file);
    if (fault === 'damaged' || fault === 'foreign' || detail === 'SQLITE_ERROR') return false;
    throw error;
  }
}

/**
 * Whether the `-wal` beside a database was written for another. It was if:
 * - the file's header says that it has no `-wal`, as in every backup, and after every clean stop;
 * - or the commit counter says so;
 * - or the counter cannot tell, the file is intact alone, and the `-wal` corrupts it or changes its version.
 *
 * A mere crash meets none of these, unless the `-wal` holds only a migration, which is then run again.
 */
export function hasStaleWal(file: string): boolean {
  if (!hasWal(file)) return false;
  const { usesWal, version } = headerOf(file);
  // A server may have stopped, and removed its `-wal`, since the check above.
  if (!usesWal) return hasWal(file);
  const continues = walContinues(file);
  if (continues !== null) return !continues;
  const fits = (database: Sqlite): boolean =>
    valueOf(database, 'SELECT * FROM pragma_user_version') === version && isIntact(database);
  // A read-only connection never checkpoints, so this check changes nothing.
  return (
    !passes(connect(file, { readOnly: true }), fits, file) && passes(connectWithoutWal(file), isIntact, file)
  );
}

/** Renames a stale `-wal`, and returns its new path. */
export function setWalAside(file: string): string {
  const kept = datedPath(dirname(file), 'stale', '.sqlite-wal');
  rmSync(file + WAL_INDEX, { force: true });
  renameSync(`${file}-wal`, kept);
  return kept;
}
