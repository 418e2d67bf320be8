import { onTestFinished, vi } from 'vitest';
import { DeputyWorker, type DeputyRequest } from '../../../src/server/away/deputy-worker.ts';
import { DeputyThread } from '../../../src/server/away/thread.ts';

/** The source has no compiled worker, so for the test in hand deputies think on this thread, once `before` is done. */
export function thinkHere(before?: (problem: DeputyRequest) => Promise<void>) {
  const thinker = new DeputyWorker();
  const spy = vi.spyOn(DeputyThread.prototype, 'think').mockImplementation(async (problem) => {
    await before?.(problem);
    return structuredClone(thinker.think(structuredClone(problem)));
  });
  onTestFinished(() => spy.mockRestore());
}
