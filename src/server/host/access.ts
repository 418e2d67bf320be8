// How the host's command gets at a folder's games, whether or not a server has them.
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Custody } from '../custody.ts';
import { DatabaseError } from '../data/errors.ts';
import { databaseIn, handOver, LOCK_FILE } from '../data/folder.ts';
import { migrate, versionOf } from '../data/schema.ts';
import { closing, connect, faultOf, FOR_WRITING, valueOf, type Sqlite } from '../data/sqlite.ts';
import { hasStaleWal } from '../data/wal.ts';
import { openDatabase, type OpenDatabase } from '../database.ts';
import { REAL_SOURCES } from '../keys.ts';
import { MIGRATIONS } from '../migrations.ts';
import { Rejection } from '../rejection.ts';
import { storeIn, type Store } from '../store/index.ts';

type Work<T> = (store: Store) => T;

/** For as long as it waits for a reader, such as a backup, a checkpoint holds up the server's writes. */
const CHECKPOINT_WAIT_MS = 50;

function knownVersionOf(database: Sqlite, file: string): number {
  const version = versionOf(database, file);
  if (version === 0) throw new DatabaseError('missing', file);
  if (version > MIGRATIONS.length) throw new DatabaseError('newer', file);
  return version;
}

function failureOf(error: unknown, file: string): Error {
  return error instanceof Rejection ? error : faultOf(error, file);
}

/**
 * Reads the games as they stand at one instant, and changes nothing: an older database is upgraded only within a
 * transaction that is dropped. The file stays open until the thread ends.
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

/** With no server, it takes the folder as one would, so that the next start judges it as this one has. */
function changeAlone<T>(folder: string, opened: OpenDatabase, work: Work<T>): T {
  try {
    handOver(folder, [join(folder, LOCK_FILE)]);
    const store = storeIn(opened.database);
    const needs = { store, sources: REAL_SOURCES, log: { warn: () => undefined, error: () => undefined } };
    const custody = new Custody(needs, opened.file, opened.servedBefore);
    const result = store.atomically(() => work(store));
    // So that a copy from before the change is known for an old one.
    custody.renewMark();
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
    // A server keeps a `-wal`. Without one, it is a restore that holds the folder.
    if (valueOf(database, 'SELECT * FROM pragma_journal_mode') !== 'wal')
      throw new DatabaseError('inUse', file);
    if (knownVersionOf(database, file) < MIGRATIONS.length) throw new DatabaseError('olderServer', file);
    database.exec(FOR_WRITING);
    const store = storeIn(Object.assign(database, { confirmInPlace }));
    const result = store.atomically(() => work(store));
    try {
      // The `-wal` still holds the pages as they were.
      database.exec(`PRAGMA busy_timeout = ${CHECKPOINT_WAIT_MS}; PRAGMA wal_checkpoint(TRUNCATE)`);
    } catch {
      // The change is made, and the server writes over them in time.
    }
    return result;
  });
}

/** Makes a change in one transaction. The folder must hold a database. A running server heeds it by itself. */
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
