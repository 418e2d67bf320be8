import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { DatabaseError } from '../data/errors.ts';
import { Rejection } from '../rejection.ts';
import type { Found } from './find-worker.ts';
import type { HostedGame } from './games.ts';

export { REAL_SYSTEM } from '../keys.ts';
export { changeGames, readGames } from './access.ts';
export { deleteGame, exportGame, hostedGames, relinkSeat, type HostedGame } from './games.ts';

/** Looks a game up in a worker thread, so that the database is closed afterwards. */
export async function findGame(folder: string, id: string): Promise<HostedGame> {
  const worker = new Worker(new URL('./find-worker.js', import.meta.url), { workerData: { folder, id } });
  const [found] = (await once(worker, 'message').finally(() => worker.terminate())) as [Found];
  if (found === null) throw new Rejection('unknownKey');
  if ('fault' in found) throw new DatabaseError(found.fault, found.path, found.detail);
  return found;
}
