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
import { closing, connect, connectWithoutWal, copyInto, faultOf, valueOf, type Sqlite } from './sqlite.ts';
import { hasStaleWal } from './wal.ts';

/** A server would remove or overwrite a backup that bore the name of one of its own files. */
function checkFree(folder: string, target: string): void {
  if (lstatSync(target, { throwIfNoEntry: false })) throw new DatabaseError('exists', target);
  const file = databaseIn(folder);
  const own = [
    ...[...JOURNALS, WAL_INDEX].map((ending) => file + ending),
    join(realpathSync(folder), LOCK_FILE),
  ];
  if (own.includes(join(realpathSync(dirname(target)), basename(target))))
    throw new DatabaseError('ownFile', target);
}

/** Where a process writes its copy, so that no half-written file ever bears a backup's name. */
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
    // A large copy takes long enough for the name to have been taken.
    checkFree(folder, target);
    renameSync(partial, target);
    flushFolder(dirname(target));
    return games;
  } catch (error) {
    discard();
    const failure = faultOf(error, target);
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
    throw faultOf(error, file);
  }
}
