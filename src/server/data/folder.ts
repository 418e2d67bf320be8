import { chownSync, closeSync, existsSync, fsyncSync, openSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';

export const DATABASE_FILE = 'games.sqlite';
export const LOCK_FILE = 'server.lock';

/** The endings of the files that hold a part of a database after a crash. */
export const JOURNALS = ['-wal', '-journal'];
/** The ending of the index that SQLite builds from the `-wal`. */
export const WAL_INDEX = '-shm';

/** With links followed, since SQLite keeps its side files beside the real one. */
export function databaseIn(folder: string): string {
  const file = join(folder, DATABASE_FILE);
  return existsSync(file) ? realpathSync(file) : file;
}

/** For `mkdir`. The games' seeds are kept there, so it is its owner's alone. */
export const PRIVATE_FOLDER = { recursive: true, mode: 0o700 } as const;

/** SQLite gives its side files the same rights. */
export function createPrivately(file: string): void {
  closeSync(openSync(file, 'a', 0o600));
}

/** After a command run by root, the server's own user must still be able to open its files. */
export function handOver(folder: string, paths: readonly string[]): void {
  const { uid, gid } = statSync(folder);
  if (process.getuid?.() === 0 && uid !== 0) for (const path of paths) chownSync(path, uid, gid);
}

/** A time as a file's name may hold it. */
export function stampOf(time: number): string {
  return new Date(time).toISOString().replace(/\.\d+/, '').replaceAll(':', '-');
}

/** A free name in a folder for what is set aside now, such as `replaced-2026-06-16T14-00-00Z`. */
export function datedPath(folder: string, word: string, ending = ''): string {
  const stamp = stampOf(Date.now());
  for (let count = 1; ; count++) {
    const path = join(folder, `${word}-${stamp}${count > 1 ? `-${count}` : ''}${ending}`);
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

/** Makes the names in a folder outlive a power cut. */
export function flushFolder(folder: string): void {
  try {
    flush(folder, 'r');
  } catch {
    // Windows and some network disks cannot, and SQLite too goes on without.
  }
}
