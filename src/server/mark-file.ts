// The mark file tells a restart from a restore. It is an empty file beside the database, which stores its name, inode
// and creation time, and the server replaces it at each start and stop. So an older copy of the database names a mark
// file that is gone, and in a copy of the whole folder the mark file has another inode.
import { randomBytes } from 'node:crypto';
import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { flushFolder } from './data/folder.ts';

const MARK_FILE = /^server-[0-9a-f]{16}\.mark$/;

function markFilesIn(folder: string): string[] {
  return readdirSync(folder).filter((name) => MARK_FILE.test(name));
}

/** A file's identity. Copying changes the inode or the creation time; `chown` and `chmod` change neither. */
function markOf(folder: string, name: string): string {
  const { ino, birthtimeNs } = statSync(join(folder, name), { bigint: true });
  return `${name} ${ino} ${birthtimeNs}`;
}

export function marksIn(folder: string): string[] {
  return markFilesIn(folder).map((name) => markOf(folder, name));
}

/** Makes a new mark file. The old ones are removed only after `keep` has stored it, so a crash leaves a valid one. */
export function replaceMark(folder: string, keep: (mark: string) => void): void {
  const old = markFilesIn(folder);
  const name = `server-${randomBytes(8).toString('hex')}.mark`;
  writeFileSync(join(folder, name), '', { mode: 0o600, flush: true });
  // Otherwise a power cut could leave the database naming a file that does not exist.
  flushFolder(folder);
  try {
    keep(markOf(folder, name));
  } catch (error) {
    rmSync(join(folder, name));
    throw error;
  }
  for (const each of old) rmSync(join(folder, each));
}

/** Makes the next server treat this folder's database as restored. No server may be running. */
export function markRestored(folder: string): void {
  replaceMark(folder, () => undefined);
}
