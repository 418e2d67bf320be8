import { onTestFinished, vi } from 'vitest';
import { DeputyWorker, type DeputyRequest } from '../../../src/server/away/deputy-worker.ts';
import { DeputyThread } from '../../../src/server/away/thread.ts';

/** The source has no compiled worker, so for the test in hand deputies think on this thread, once `before` is done. */
export function thinkHere(before?: (request: DeputyRequest) => Promise<void>) {
  const worker = new DeputyWorker();
  const spy = vi.spyOn(DeputyThread.prototype, 'think').mockImplementation(async (request) => {
    await before?.(request);
    return structuredClone(worker.think(structuredClone(request)));
  });
  onTestFinished(() => spy.mockRestore());
}
