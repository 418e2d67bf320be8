// Restores a backup: copy it to a scratch folder, check the copy, set the old database aside, then rename the copy into
// place. The backup is only read, and an interruption leaves either the old games or the new, whole.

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
import { markRestored } from '../mark-file.ts';
import { DatabaseError } from './errors.ts';
import {
  DATABASE_FILE,
  databaseIn,
  datedPath,
  flushFile,
  flushFolder,
  giveToFolderOwner,
  JOURNALS,
  LOCK_FILE,
  PRIVATE_FOLDER,
  WAL_INDEX,
} from './folder.ts';
import type { BackupCheck } from './inspect-worker.ts';
import { lockDatabase, lockFolder } from './lock.ts';
import { closing, connect, databaseErrorOf } from './sqlite.ts';
import { hasStaleWal } from './wal.ts';

/**
 * A folder beside the database. The data folder is locked, so one name is enough; the next restore clears any leftover.
 */
const SCRATCH = '.restoring';

interface Restored {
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
    throw databaseErrorOf(error, backup);
  }
}

/** Byte for byte, so that a damaged database is copied too. Returns whether there was anything to copy. */
async function copyWithJournals(file: string, folder: string, signal: AbortSignal): Promise<boolean> {
  const suffixes = ['', ...JOURNALS].filter((suffix) => existsSync(file + suffix));
  mkdirSync(folder, PRIVATE_FOLDER);
  for (const suffix of suffixes) {
    const copy = join(folder, DATABASE_FILE + suffix);
    await pipeline(createReadStream(file + suffix), createWriteStream(copy, { mode: 0o600 }), { signal });
    flushFile(copy);
  }
  flushFolder(folder);
  return suffixes.length > 0;
}

async function inspect(candidate: string, backup: string, signal: AbortSignal): Promise<number> {
  const worker = new Worker(new URL('./inspect-worker.js', import.meta.url), { workerData: candidate });
  try {
    const [verdict] = (await once(worker, 'message', { signal })) as [BackupCheck];
    if (typeof verdict !== 'number') throw new DatabaseError(verdict.fault, backup, verdict.detail);
    return verdict;
  } finally {
    await worker.terminate();
  }
}

/** Throws if a server is running, though its lock file is gone. A database with any other fault may be replaced. */
function checkUnused(file: string): void {
  try {
    if (existsSync(file) && !hasStaleWal(file)) closing(connect(file), lockDatabase);
  } catch (error) {
    const failure = databaseErrorOf(error, file);
    if (failure.fault === 'inUse') throw failure;
  }
}

/** The rename is the atomic step. If a crash then leaves the old `-wal`, `hasStaleWal` detects it. */
function swap(candidate: string, file: string): void {
  flushFile(candidate);
  rmSync(`${file}-journal`, { force: true });
  renameSync(candidate, file);
  flushFolder(dirname(file));
  for (const suffix of ['-wal', WAL_INDEX]) rmSync(file + suffix, { force: true });
}

async function replace(backup: string, folder: string, signal: AbortSignal): Promise<Restored> {
  const file = databaseIn(folder);
  const scratch = join(dirname(file), SCRATCH);
  const [candidate, old] = [join(scratch, DATABASE_FILE), join(scratch, 'old')];
  const discard = (): void => rmSync(scratch, { recursive: true, force: true });
  // A second Ctrl-C exits at once, and skips `finally`.
  process.once('exit', discard);
  try {
    discard();
    await copyWithJournals(realpathSync(backup), scratch, signal);
    const games = await inspect(candidate, backup, signal);
    const kept = (await copyWithJournals(file, old, signal)) ? datedPath(dirname(file), 'replaced') : null;
    checkUnused(file);
    giveToFolderOwner(folder, [candidate, join(folder, LOCK_FILE)]);
    markRestored(folder);
    if (kept) renameSync(old, kept);
    flushFolder(dirname(file));
    swap(candidate, file);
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
    const failure = databaseErrorOf(error, folder);
    if (made && failure.fault !== 'inUse') removeUnused(folder, made);
    throw failure;
  }
}
