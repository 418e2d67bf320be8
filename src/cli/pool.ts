import { setFlagsFromString } from 'node:v8';
import { Piscina } from 'piscina';
import type { Battle } from '../battle/index.ts';
import type { Job, JobResult } from './job.ts';

/** How far a thread may get ahead of the slowest task. It bounds the results that wait their turn. */
const TASKS_A_THREAD = 8;

/** The rules are many small functions. Inlined as far as V8 would, they take twice as long to compile, and run no faster. */
const LESS_INLINING = '--max-inlined-bytecode-size-cumulative=100';

export interface Work<T> {
  readonly battles: readonly Battle[];
  readonly workers: number;
  readonly count: number;
  /** Ends the work early, and abandons the games under way. */
  readonly signal?: AbortSignal;
  readonly task: (index: number, play: (job: Job) => Promise<JobResult>) => Promise<T>;
}

/**
 * Yields each task's result in the order of the tasks, so that no output depends on the number of threads. Even a
 * single game goes to a worker, which leaves this thread free to handle Ctrl-C.
 */
export async function* inOrder<T>({ battles, workers, count, signal, task }: Work<T>): AsyncGenerator<T> {
  if (count === 0) return;
  setFlagsFromString(LESS_INLINING);
  const pool = new Piscina<Job, JobResult>({
    filename: new URL('worker.js', import.meta.url).href,
    workerData: battles.map(({ data }) => data),
    minThreads: Math.min(workers, count),
    maxThreads: workers,
  });
  let closing: Promise<void> | undefined;
  const close = (): void => {
    // A result already on its way to a closed pool is reported as an error, which would end the process.
    closing ??= pool.on('error', () => {}).destroy();
  };
  const play = (job: Job): Promise<JobResult> =>
    closing ? Promise.reject(new Error('Stopped')) : pool.run(job);
  signal?.addEventListener('abort', close);

  const pending: Promise<T>[] = [];
  try {
    for (let next = 0; (next < count || pending.length > 0) && !signal?.aborted;) {
      while (next < count && pending.length < workers * TASKS_A_THREAD) {
        const result = task(next++, play);
        // A failure is thrown when its turn comes.
        result.catch(() => {});
        pending.push(result);
      }
      yield await pending.shift()!;
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    signal?.removeEventListener('abort', close);
    close();
    // A task may be half way through writing a file.
    await Promise.allSettled([closing, ...pending]);
  }
}
