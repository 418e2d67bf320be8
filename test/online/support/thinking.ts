import { onTestFinished, vi } from 'vitest';
import { Thinker, type Problem } from '../../../src/server/away/thought.ts';
import { Thread } from '../../../src/server/away/thread.ts';

/** The source has no compiled worker, so for the test in hand deputies think on this thread, once `before` is done. */
export function thinkHere(before?: (problem: Problem) => Promise<void>) {
  const thinker = new Thinker();
  const spy = vi.spyOn(Thread.prototype, 'think').mockImplementation(async (problem) => {
    await before?.(problem);
    return structuredClone(thinker.think(structuredClone(problem)));
  });
  onTestFinished(() => spy.mockRestore());
}
