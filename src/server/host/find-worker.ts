// A worker thread that looks a game up before the host changes it. The change may need an exclusive lock, and only a
// thread's end is sure to close a database that has prepared statements.
import { parentPort, workerData } from 'node:worker_threads';
import { DatabaseError } from '../data/errors.ts';
import { readGames } from './access.ts';
import { hostedGame, type HostedGame } from './games.ts';

/** Null if there is no such game. */
export type Found = HostedGame | null | Pick<DatabaseError, 'fault' | 'path' | 'detail'>;

function find({ folder, id }: { folder: string; id: string }): Found {
  try {
    return readGames(folder, (store) => (store.games.named(id) === undefined ? null : hostedGame(store, id)));
  } catch (error) {
    if (!(error instanceof DatabaseError)) throw error;
    return { fault: error.fault, path: error.path, detail: error.detail };
  }
}

parentPort!.postMessage(find(workerData as Parameters<typeof find>[0]));
