// The entry point of the deputies' worker thread.

import { DeputyWorker, type DeputyRequest, type DeputyReply } from './deputy-worker.ts';

const worker = new DeputyWorker();

export default function think(request: DeputyRequest): DeputyReply {
  return worker.think(request);
}
