import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { DatabaseError } from '../data/errors.ts';
import { Rejection } from '../rejection.ts';
import type { HostedGame } from './games.ts';
import type { Found } from './look.ts';

export { REAL_SOURCES } from '../keys.ts';
export { changeGames, readGames } from './access.ts';
export { deleteGame, exportGame, hostedGames, relinkSeat, type HostedGame } from './games.ts';

/** Changes nothing, and leaves nothing open. */
export async function findGame(folder: string, id: string): Promise<HostedGame> {
  const worker = new Worker(new URL('./look.js', import.meta.url), { workerData: { folder, id } });
  const [found] = (await once(worker, 'message').finally(() => worker.terminate())) as [Found];
  if (found === null) throw new Rejection('unknownKey');
  if ('fault' in found) throw new DatabaseError(found.fault, found.path, found.detail);
  return found;
}
