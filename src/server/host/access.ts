// How the host's `games` command reads and changes a folder's database, whether or not a server is running on it.
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseError } from '../data/errors.ts';
import { databaseIn, giveToFolderOwner, LOCK_FILE } from '../data/folder.ts';
import { migrate, versionOf } from '../data/schema.ts';
import { closing, connect, databaseErrorOf, FOR_WRITING, valueOf, type Sqlite } from '../data/sqlite.ts';
import { hasStaleWal } from '../data/wal.ts';
import { openDatabase, type OpenDatabase } from '../database.ts';
import { REAL_SYSTEM } from '../keys.ts';
import { MIGRATIONS } from '../migrations.ts';
import { Rejection } from '../rejection.ts';
import { RestoreDetector } from '../restore-detector.ts';
import { storeIn, type Store } from '../store/index.ts';

type Work<T> = (store: Store) => T;

/** Short, since a WAL checkpoint blocks the server's writes while it waits for a reader such as a backup. */
const CHECKPOINT_WAIT_MS = 50;

function knownVersionOf(database: Sqlite, file: string): number {
  const version = versionOf(database, file);
  if (version === 0) throw new DatabaseError('missing', file);
  if (version > MIGRATIONS.length) throw new DatabaseError('newer', file);
  return version;
}

function failureOf(error: unknown, file: string): Error {
  return error instanceof Rejection ? error : databaseErrorOf(error, file);
}

/**
 * Reads a snapshot of the games, and changes nothing: an older database is migrated within a transaction that is rolled
 * back. The file stays open until the thread ends.
 */
export function readGames<T>(folder: string, work: Work<T>): T {
  const file = databaseIn(folder);
  try {
    if (!statSync(file, { throwIfNoEntry: false })) throw new DatabaseError('missing', file);
    if (hasStaleWal(file)) throw new DatabaseError('staleWal', file);
    return closing(connect(file), (database) => {
      database.exec(knownVersionOf(database, file) < MIGRATIONS.length ? 'BEGIN IMMEDIATE' : 'BEGIN');
      try {
        migrate(database, knownVersionOf(database, file), MIGRATIONS);
        return work(storeIn(Object.assign(database, { confirmInPlace: () => undefined })));
      } finally {
        if (database.isTransaction) database.exec('ROLLBACK');
      }
    });
  } catch (error) {
    throw failureOf(error, file);
  }
}

/** With no server running, opens the folder as a server would, so that a restore is detected and recorded first. */
function changeAlone<T>(folder: string, opened: OpenDatabase, work: Work<T>): T {
  try {
    giveToFolderOwner(folder, [join(folder, LOCK_FILE)]);
    const store = storeIn(opened.database);
    const dependencies = {
      store,
      system: REAL_SYSTEM,
      log: { warn: () => undefined, error: () => undefined },
    };
    const restoreDetector = new RestoreDetector(dependencies, opened.file, opened.servedBefore);
    const result = store.atomically(() => work(store));
    // So that putting back a copy from before this change is detected as a restore.
    restoreDetector.renewMark();
    return result;
  } finally {
    opened.close();
  }
}

function changeBesideServer<T>(file: string, work: Work<T>): T {
  const inode = statSync(file).ino;
  const confirmInPlace = (): void => {
    if (!existsSync(file) || statSync(file).ino !== inode) throw new DatabaseError('inUse', file);
  };
  if (hasStaleWal(file)) throw new DatabaseError('staleWal', file);
  return closing(connect(file), (database) => {
    // A running server is always in WAL mode. Otherwise it is a restore that has locked the folder.
    if (valueOf(database, 'SELECT * FROM pragma_journal_mode') !== 'wal')
      throw new DatabaseError('inUse', file);
    if (knownVersionOf(database, file) < MIGRATIONS.length) throw new DatabaseError('olderServer', file);
    database.exec(FOR_WRITING);
    const store = storeIn(Object.assign(database, { confirmInPlace }));
    const result = store.atomically(() => work(store));
    try {
      // Empty the `-wal`, which may still hold the deleted data.
      database.exec(`PRAGMA busy_timeout = ${CHECKPOINT_WAIT_MS}; PRAGMA wal_checkpoint(TRUNCATE)`);
    } catch {
      // The change is committed anyway, and the server will overwrite the `-wal` in time.
    }
    return result;
  });
}

/** Changes an existing database in one transaction. A running server notices in `Rooms.applyHostChanges`. */
export async function changeGames<T>(folder: string, work: Work<T>): Promise<T> {
  const file = databaseIn(folder);
  try {
    const opened = await openDatabase(folder).catch((error: DatabaseError) =>
      error.fault === 'inUse' ? null : Promise.reject(error),
    );
    return opened ? changeAlone(folder, opened, work) : changeBesideServer(file, work);
  } catch (error) {
    throw failureOf(error, file);
  }
}
