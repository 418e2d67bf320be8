import { DeputyWorker, type DeputyRequest, type DeputyReply } from './deputy-worker.ts';

const thinker = new DeputyWorker();

export default function think(problem: DeputyRequest): DeputyReply {
  return thinker.think(problem);
}
