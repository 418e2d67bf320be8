import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { startCommitCounter } from './data/commit-counter.ts';
import { DatabaseError } from './data/errors.ts';
import { FileWatcher } from './data/file-watcher.ts';
import { createPrivately, DATABASE_FILE, databaseIn, LOCK_FILE, PRIVATE_FOLDER } from './data/folder.ts';
import { lockDatabase, lockFolder } from './data/lock.ts';
import { migrate, versionOf } from './data/schema.ts';
import { connect, databaseErrorOf, FOR_WRITING, type Sqlite } from './data/sqlite.ts';
import { enterWal, hasStaleWal, leaveWal, setWalAside } from './data/wal.ts';
import { MIGRATIONS } from './migrations.ts';

export type Database = Sqlite & {
  /** Throws if the database file was removed or replaced. Do not call it within a transaction. */
  readonly confirmInPlace: () => void;
};

export interface OpenDatabase {
  readonly database: Database;
  /** The database's path. */
  readonly file: string;
  /** Whether a server had used this folder before this opening. */
  readonly servedBefore: boolean;
  /** Where a `-wal` that was written for another database has been set aside. */
  readonly staleWal?: string;
  /** If the file was removed meanwhile, returns the copy into which its games were rescued. */
  readonly close: () => string | undefined;
}

function openUpToDate(file: string, migrations: readonly string[]): Sqlite {
  const database = connect(file);
  try {
    database.exec(FOR_WRITING);
    lockDatabase(database);
    const version = versionOf(database, file);
    if (version > migrations.length) throw new DatabaseError('newer', file);
    // Empty the `-wal` first: `hasStaleWal` relies on a migration being alone in it.
    database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    migrate(database, version, migrations);
    leaveWal(database);
    startCommitCounter(database);
    database.exec('PRAGMA locking_mode = NORMAL');
    enterWal(database);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** Opens, creates or upgrades the database in a folder, for one server. Throws a `DatabaseError`. */
export async function openDatabase(folder: string, migrations = MIGRATIONS): Promise<OpenDatabase> {
  const file = join(folder, DATABASE_FILE);
  const servedBefore = existsSync(join(folder, LOCK_FILE));
  let lock: Sqlite | undefined;
  try {
    await mkdir(folder, PRIVATE_FOLDER);
    lock = lockFolder(folder);
    const real = databaseIn(folder);
    const staleWal = hasStaleWal(real) ? setWalAside(real) : undefined;
    createPrivately(real);
    const sqlite = openUpToDate(real, migrations);
    const watcher = new FileWatcher(sqlite, databaseIn(folder));
    const close = (): string | undefined => {
      if (!sqlite.isOpen) return undefined;
      try {
        return watcher.close();
      } catch (error) {
        throw databaseErrorOf(error, file);
      } finally {
        lock?.close();
      }
    };
    const database = Object.assign(sqlite, { confirmInPlace: () => watcher.confirm() });
    return { database, file, servedBefore, staleWal, close };
  } catch (error) {
    lock?.close();
    throw databaseErrorOf(error, file);
  }
}
