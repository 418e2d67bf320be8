import { existsSync, lstatSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { access } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { DatabaseError } from './errors.ts';
import {
  createPrivately,
  databaseIn,
  flushFile,
  flushFolder,
  JOURNALS,
  LOCK_FILE,
  WAL_INDEX,
} from './folder.ts';
import { lockFolder } from './lock.ts';
import { versionOf } from './schema.ts';
import {
  closing,
  connect,
  connectWithoutWal,
  copyInto,
  databaseErrorOf,
  valueOf,
  type Sqlite,
} from './sqlite.ts';
import { hasStaleWal } from './wal.ts';

/** Refuses a target that exists, or is named like one of the server's own files, which it would overwrite. */
function checkFree(folder: string, target: string): void {
  if (lstatSync(target, { throwIfNoEntry: false })) throw new DatabaseError('exists', target);
  const file = databaseIn(folder);
  const own = [
    ...[...JOURNALS, WAL_INDEX].map((suffix) => file + suffix),
    join(realpathSync(folder), LOCK_FILE),
  ];
  if (own.includes(join(realpathSync(dirname(target)), basename(target))))
    throw new DatabaseError('ownFile', target);
}

/** The temporary file of a backup. It is renamed once complete, so a backup is never half written. */
export function partialIn(folder: string, pid: number): string {
  return join(folder, `.quatre-bras-${pid}.partial`);
}

function writeCopy(database: Sqlite, folder: string, target: string): number {
  const partial = partialIn(dirname(target), process.pid);
  const discard = (): void => {
    for (const path of [partial, `${partial}-journal`]) if (existsSync(path)) rmSync(path);
  };
  try {
    checkFree(folder, target);
    discard();
    createPrivately(partial);
    copyInto(database, partial);
    const games = closing(connect(partial), (copy) => valueOf<number>(copy, 'SELECT count(*) FROM games'));
    flushFile(partial);
    // Check again: the name may have been taken during a long copy.
    checkFree(folder, target);
    renameSync(partial, target);
    flushFolder(dirname(target));
    return games;
  } catch (error) {
    discard();
    const failure = databaseErrorOf(error, target);
    throw failure.fault === 'damaged' ? new DatabaseError('damaged', databaseIn(folder)) : failure;
  }
}

/** Copies a folder's database as it stands at one instant, even while a server writes. Returns its count of games. */
export async function backUp(folder: string, target: string): Promise<number> {
  const file = databaseIn(folder);
  const copy = (database: Sqlite): number => {
    if (versionOf(database, file) === 0) throw new DatabaseError('missing', file);
    return writeCopy(database, folder, target);
  };
  try {
    await access(file).catch(() => Promise.reject(new DatabaseError('missing', file)));
    if (!hasStaleWal(file)) return closing(connect(file), copy);
    return closing(lockFolder(folder), () => closing(connectWithoutWal(file), copy));
  } catch (error) {
    throw databaseErrorOf(error, file);
  }
}
