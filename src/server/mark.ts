// An empty file beside the database, which the database names. Each start and stop replaces it, so an older copy of
// the database names one that is gone, and a copy of the whole folder holds another file under the same name.
import { randomBytes } from 'node:crypto';
import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { flushFolder } from './data/folder.ts';

const MARK_FILE = /^server-[0-9a-f]{16}\.mark$/;

function markFilesIn(folder: string): string[] {
  return readdirSync(folder).filter((name) => MARK_FILE.test(name));
}

/** A copy has another number or another date of birth. A change of owner or of rights alters neither. */
function markOf(folder: string, name: string): string {
  const { ino, birthtimeNs } = statSync(join(folder, name), { bigint: true });
  return `${name} ${ino} ${birthtimeNs}`;
}

export function marksIn(folder: string): string[] {
  return markFilesIn(folder).map((name) => markOf(folder, name));
}

/** The old marks go only once `keep` has noted the new one, so a crash leaves the one that the database names. */
export function replaceMark(folder: string, keep: (mark: string) => void): void {
  const old = markFilesIn(folder);
  const name = `server-${randomBytes(8).toString('hex')}.mark`;
  writeFileSync(join(folder, name), '', { mode: 0o600, flush: true });
  // Or a power cut could leave a database that names no file.
  flushFolder(folder);
  try {
    keep(markOf(folder, name));
  } catch (error) {
    rmSync(join(folder, name));
    throw error;
  }
  for (const each of old) rmSync(join(folder, each));
}

/** Has the next server take whatever database it finds in this folder for a restored one. No server may be running. */
export function markRestored(folder: string): void {
  replaceMark(folder, () => undefined);
}
