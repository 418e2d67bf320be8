import { join } from 'node:path';
import { LOCK_FILE } from './folder.ts';
import { connect, databaseErrorOf, type Sqlite } from './sqlite.ts';

/**
 * Keeps a second server out of a folder, since each would play from its own copy of a game in memory. The lock is an
 * SQLite transaction, so the system releases it even if the process is killed.
 */
export function lockFolder(folder: string): Sqlite {
  const held = connect(join(folder, LOCK_FILE), { timeout: 0 });
  try {
    held.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return held;
  } catch (error) {
    held.close();
    throw databaseErrorOf(error, folder);
  }
}

/**
 * Locks a database exclusively, until `locking_mode` is reset. A running server holds a shared lock on its database, so
 * this detects one even if its lock file has been removed.
 */
export function lockDatabase(database: Sqlite): void {
  database.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK');
}
