import { join } from 'node:path';
import { LOCK_FILE } from './folder.ts';
import { connect, faultOf, type Sqlite } from './sqlite.ts';

/** Two servers would each referee from their own memory. The system frees this lock however its holder ends. */
export function lockFolder(folder: string): Sqlite {
  const held = connect(join(folder, LOCK_FILE), { timeout: 0 });
  try {
    held.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return held;
  } catch (error) {
    held.close();
    throw faultOf(error, folder);
  }
}

/**
 * Takes a database from every other program, until `locking_mode` is set back. A running server always holds a share
 * of its database, so this fails even if its lock file has been removed.
 */
export function lockDatabase(database: Sqlite): void {
  database.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK');
}
