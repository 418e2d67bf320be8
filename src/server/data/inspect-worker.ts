// A worker thread that checks a copy of a backup before it is restored. A thread is used because only its end is sure
// to close a database that has prepared statements, and so that the command can be interrupted.
import { rmSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import Fastify from 'fastify';
import { Battles } from '../battles.ts';
import type { StorageContext } from '../context.ts';
import { REAL_SYSTEM } from '../keys.ts';
import { DEFAULT_LIMITS } from '../limits.ts';
import { MIGRATIONS } from '../migrations.ts';
import { Referee } from '../referee.ts';
import { rejectionOf } from '../rejection.ts';
import { RestoreDetector } from '../restore-detector.ts';
import { storeIn } from '../store/index.ts';
import { DatabaseError } from './errors.ts';
import { migrate, versionOf } from './schema.ts';
import { closing, connect, databaseErrorOf, isIntact, type Sqlite } from './sqlite.ts';
import { hasStaleWal, leaveWal } from './wal.ts';

/** The count of games, or why the backup is refused. */
export type BackupCheck = number | Pick<DatabaseError, 'fault' | 'detail'>;

const MAX_GAMES_NAMED = 5;

/** Whether a game loads, and its earlier turns, which only a save needs, can be read too. */
function opens(context: StorageContext, game: number): boolean {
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
  const dependencies = { store, system: REAL_SYSTEM, log: Fastify().log };
  const restoreDetector = new RestoreDetector(dependencies, file, false);
  const context = { ...dependencies, restoreDetector, battles: new Battles(store), limits: DEFAULT_LIMITS };
  const games = database.prepare('SELECT id, public_id AS name FROM games').all() as {
    id: number;
    name: string;
  }[];
  const names = games.filter(({ id }) => !opens(context, id)).map(({ name }) => name);
  if (names.length === 0) return games.length;
  const listed = names.slice(0, MAX_GAMES_NAMED).join(', ') + (names.length > MAX_GAMES_NAMED ? ', …' : '');
  throw new DatabaseError('damagedGames', file, listed);
}

/** Returns the count of games. Leaves the copy with no `-wal`, and at the schema version that it had. */
function inspect(file: string): number {
  if (hasStaleWal(file)) rmSync(`${file}-wal`);
  return closing(connect(file), (database) => {
    const version = versionOf(database, file);
    if (version === 0) throw new DatabaseError('foreign', file);
    if (version > MIGRATIONS.length) throw new DatabaseError('newer', file);
    if (!isIntact(database)) throw new DatabaseError('damaged', file);
    leaveWal(database);
    // Migrating and loading games both write, so do it in a transaction that is rolled back.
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
    const { fault, detail } = databaseErrorOf(error, file);
    return { fault, detail };
  }
}

parentPort!.postMessage(verdictOn(workerData as string));
