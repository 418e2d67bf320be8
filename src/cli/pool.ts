import { setImmediate } from 'node:timers/promises';
import { Piscina } from 'piscina';
import type { Battle } from '../battle/index.ts';
import { runJob, type Job, type Played } from './job.ts';

/** Plays `count` jobs on so many threads, handing each result to `take` as it comes, in any order. */
export async function playAll(
  battle: Battle,
  workers: number,
  count: number,
  jobAt: (index: number) => Job,
  take: (played: Played, index: number) => Promise<void>,
): Promise<void> {
  const threads = Math.min(workers, count);
  const filename = new URL('worker.js', import.meta.url).href;
  const pool =
    threads > 1
      ? new Piscina<Job, Played>({
          filename,
          workerData: battle.data,
          minThreads: threads,
          maxThreads: threads,
        })
      : null;
  const play = (job: Job): Promise<Played> =>
    pool?.run(job) ?? setImmediate().then(() => runJob(battle, job));
  let next = 0;
  const lane = async (): Promise<void> => {
    for (let index = next++; index < count; index = next++) await take(await play(jobAt(index)), index);
  };
  try {
    // Two lanes a thread keep each worker's next game waiting for it.
    await Promise.all(Array.from({ length: pool ? threads * 2 : 1 }, lane));
  } finally {
    next = count;
    await pool?.destroy();
  }
}
