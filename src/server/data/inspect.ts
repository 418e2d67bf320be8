// A thread that checks the copy of a backup. Only a thread's end closes a file for certain once statements have been
// prepared on it, and the command can still be interrupted meanwhile.
import { rmSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import Fastify from 'fastify';
import { Battles } from '../battles.ts';
import type { Archive } from '../context.ts';
import { Custody } from '../custody.ts';
import { REAL_SOURCES } from '../keys.ts';
import { DEFAULT_LIMITS } from '../limits.ts';
import { MIGRATIONS } from '../migrations.ts';
import { Referee } from '../referee.ts';
import { rejectionOf } from '../rejection.ts';
import { storeIn } from '../store/index.ts';
import { DatabaseError } from './errors.ts';
import { migrate, versionOf } from './schema.ts';
import { closing, connect, faultOf, isIntact, type Sqlite } from './sqlite.ts';
import { hasStaleWal, leaveWal } from './wal.ts';

/** The count of games, or why the backup is refused. */
export type BackupCheck = number | Pick<DatabaseError, 'fault' | 'detail'>;

const MAX_GAMES_NAMED = 5;

/** As a player would open it, and with the earlier history that only its save reads. */
function opens(context: Archive, game: number): boolean {
  const { games, history } = context.store;
  try {
    const { ledger } = Referee.load(context, game);
    games.opening(game);
    history.checkpoints(game);
    return history.entries(game, 0).length === ledger.entries;
  } catch (error) {
    const { refused, cause } = rejectionOf(error);
    if (refused.fault === 'storage') throw cause;
    return false;
  }
}

function openGames(database: Sqlite, file: string): number {
  const store = storeIn(Object.assign(database, { confirmInPlace: () => undefined }));
  const needs = { store, sources: REAL_SOURCES, log: Fastify().log };
  const custody = new Custody(needs, file, false);
  const context = { ...needs, custody, battles: new Battles(store), limits: DEFAULT_LIMITS };
  const games = database.prepare('SELECT id, public_id AS name FROM games').all() as {
    id: number;
    name: string;
  }[];
  const names = games.filter(({ id }) => !opens(context, id)).map(({ name }) => name);
  if (names.length === 0) return games.length;
  const listed = names.slice(0, MAX_GAMES_NAMED).join(', ') + (names.length > MAX_GAMES_NAMED ? ', …' : '');
  throw new DatabaseError('damagedGames', file, listed);
}

/** Leaves the copy as one file, at the version that it had. */
function inspect(file: string): number {
  if (hasStaleWal(file)) rmSync(`${file}-wal`);
  return closing(connect(file), (database) => {
    const version = versionOf(database, file);
    if (version === 0) throw new DatabaseError('foreign', file);
    if (version > MIGRATIONS.length) throw new DatabaseError('newer', file);
    if (!isIntact(database)) throw new DatabaseError('damaged', file);
    leaveWal(database);
    // Opening a game may write, and none of that is kept.
    database.exec('BEGIN');
    migrate(database, version, MIGRATIONS);
    const games = openGames(database, file);
    database.exec('ROLLBACK');
    return games;
  });
}

function verdictOn(file: string): BackupCheck {
  try {
    return inspect(file);
  } catch (error) {
    const { fault, detail } = faultOf(error, file);
    return { fault, detail };
  }
}

parentPort!.postMessage(verdictOn(workerData as string));
