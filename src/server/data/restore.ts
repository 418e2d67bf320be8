import { once } from 'node:events';
import {
  accessSync,
  constants,
  createReadStream,
  createWriteStream,
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Worker } from 'node:worker_threads';
import { markRestored } from '../mark.ts';
import { DatabaseError } from './errors.ts';
import {
  DATABASE_FILE,
  databaseIn,
  datedPath,
  flushFile,
  flushFolder,
  handOver,
  JOURNALS,
  LOCK_FILE,
  PRIVATE_FOLDER,
  WAL_INDEX,
} from './folder.ts';
import type { BackupCheck } from './inspect.ts';
import { lockDatabase, lockFolder } from './lock.ts';
import { closing, connect, faultOf } from './sqlite.ts';
import { hasStaleWal } from './wal.ts';

/** Beside the database. One name does, since the folder is locked; so what a kill leaves goes at the next restore. */
const SCRATCH = '.restoring';

export interface Restored {
  /** The database's path. */
  readonly file: string;
  readonly games: number;
  /** The folder that holds what was replaced; null if there was nothing. */
  readonly kept: string | null;
}

function checkReadable(backup: string, folder: string): void {
  try {
    if (!existsSync(backup)) throw new DatabaseError('missingBackup', backup);
    if (!statSync(backup).isFile()) throw new DatabaseError('foreign', backup);
    if (realpathSync(backup) === databaseIn(folder)) throw new DatabaseError('ownFile', backup);
    accessSync(backup, constants.R_OK);
  } catch (error) {
    throw faultOf(error, backup);
  }
}

/** Byte for byte, so that a damaged database is copied too. Returns whether there was anything to copy. */
async function copyWithJournals(file: string, folder: string, signal: AbortSignal): Promise<boolean> {
  const endings = ['', ...JOURNALS].filter((ending) => existsSync(file + ending));
  mkdirSync(folder, PRIVATE_FOLDER);
  for (const ending of endings) {
    const copy = join(folder, DATABASE_FILE + ending);
    await pipeline(createReadStream(file + ending), createWriteStream(copy, { mode: 0o600 }), { signal });
    flushFile(copy);
  }
  flushFolder(folder);
  return endings.length > 0;
}

async function inspect(draft: string, backup: string, signal: AbortSignal): Promise<number> {
  const worker = new Worker(new URL('./inspect.js', import.meta.url), { workerData: draft });
  try {
    const [verdict] = (await once(worker, 'message', { signal })) as [BackupCheck];
    if (typeof verdict !== 'number') throw new DatabaseError(verdict.fault, backup, verdict.detail);
    return verdict;
  } finally {
    await worker.terminate();
  }
}

/** Finds a server whose lock file has been removed. No other fault of a database stops its replacement. */
function checkUnused(file: string): void {
  try {
    if (existsSync(file) && !hasStaleWal(file)) closing(connect(file), lockDatabase);
  } catch (error) {
    const failure = faultOf(error, file);
    if (failure.fault === 'inUse') throw failure;
  }
}

/** Until the draft is renamed the old database is whole. After it, a `-wal` that is left is known as stale. */
function swap(draft: string, file: string): void {
  flushFile(draft);
  rmSync(`${file}-journal`, { force: true });
  renameSync(draft, file);
  flushFolder(dirname(file));
  for (const ending of ['-wal', WAL_INDEX]) rmSync(file + ending, { force: true });
}

async function replace(backup: string, folder: string, signal: AbortSignal): Promise<Restored> {
  const file = databaseIn(folder);
  const scratch = join(dirname(file), SCRATCH);
  const [draft, old] = [join(scratch, DATABASE_FILE), join(scratch, 'old')];
  const discard = (): void => rmSync(scratch, { recursive: true, force: true });
  // A second Ctrl-C ends the command at once.
  process.once('exit', discard);
  try {
    discard();
    await copyWithJournals(realpathSync(backup), scratch, signal);
    const games = await inspect(draft, backup, signal);
    const kept = (await copyWithJournals(file, old, signal)) ? datedPath(dirname(file), 'replaced') : null;
    checkUnused(file);
    handOver(folder, [draft, join(folder, LOCK_FILE)]);
    markRestored(folder);
    if (kept) renameSync(old, kept);
    flushFolder(dirname(file));
    swap(draft, file);
    return { file: join(folder, DATABASE_FILE), games, kept };
  } finally {
    process.off('exit', discard);
    discard();
  }
}

/** Removes the folders made for a restore that did not happen, from `folder` up to `made`. */
function removeUnused(folder: string, made: string): void {
  rmSync(join(folder, LOCK_FILE), { force: true });
  for (let each = folder; each.length >= made.length && readdirSync(each).length === 0; each = dirname(each))
    rmdirSync(each);
}

/** Checks a backup and makes it a folder's database, keeping what it replaces. Throws a `DatabaseError`. */
export async function restore(backup: string, folder: string, signal: AbortSignal): Promise<Restored> {
  checkReadable(backup, folder);
  let made: string | undefined;
  try {
    made = mkdirSync(folder, PRIVATE_FOLDER);
    const lock = lockFolder(folder);
    return await replace(backup, folder, signal).finally(() => lock.close());
  } catch (error) {
    const failure = faultOf(error, folder);
    if (made && failure.fault !== 'inUse') removeUnused(folder, made);
    throw failure;
  }
}
