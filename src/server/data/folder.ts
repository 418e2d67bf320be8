// The data folder holds:
// - `games.sqlite`, with its `-wal` and `-shm` while a server runs or after a crash;
// - `server.lock`, which keeps out a second server, and `server-….mark`, which tells a restart from a restore;
// - what is set aside for the host and never read again: `replaced-DATE/`, `stale-DATE.sqlite-wal` and
//   `rescued-DATE.sqlite`.

import { chownSync, closeSync, existsSync, fsyncSync, openSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';

export const DATABASE_FILE = 'games.sqlite';
export const LOCK_FILE = 'server.lock';

/** The suffixes of the files that hold part of a database after a crash. */
export const JOURNALS = ['-wal', '-journal'];
/** The suffix of the index that SQLite builds from the `-wal`. */
export const WAL_INDEX = '-shm';

/** The database's real path: SQLite puts its `-wal` beside a symbolic link's target. */
export function databaseIn(folder: string): string {
  const file = join(folder, DATABASE_FILE);
  return existsSync(file) ? realpathSync(file) : file;
}

/** Options for `mkdir`. Only the owner may read the folder, since it holds the games' seeds. */
export const PRIVATE_FOLDER = { recursive: true, mode: 0o700 } as const;

/** Creates a file that only its owner can read. SQLite gives the `-wal` and `-shm` the same mode. */
export function createPrivately(file: string): void {
  closeSync(openSync(file, 'a', 0o600));
}

/** When run as root, gives these files to the folder's owner, so that the server can still open them. */
export function giveToFolderOwner(folder: string, paths: readonly string[]): void {
  const { uid, gid } = statSync(folder);
  if (process.getuid?.() === 0 && uid !== 0) for (const path of paths) chownSync(path, uid, gid);
}

/** A time in a form that is valid in a file name. */
export function stampOf(time: number): string {
  return new Date(time).toISOString().replace(/\.\d+/, '').replaceAll(':', '-');
}

/** A free name in a folder for what is set aside now, such as `replaced-2026-06-16T14-00-00Z`. */
export function datedPath(folder: string, word: string, suffix = ''): string {
  const stamp = stampOf(Date.now());
  for (let count = 1; ; count++) {
    const path = join(folder, `${word}-${stamp}${count > 1 ? `-${count}` : ''}${suffix}`);
    if (!existsSync(path)) return path;
  }
}

function flush(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export function flushFile(file: string): void {
  flush(file, 'r+');
}

/** Syncs a folder, so that a file created or renamed in it survives a power cut. */
export function flushFolder(folder: string): void {
  try {
    flush(folder, 'r');
  } catch {
    // Windows and some network disks cannot sync a folder. SQLite ignores that too.
  }
}
