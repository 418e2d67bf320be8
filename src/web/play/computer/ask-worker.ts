import type { Level } from '../../../ai/index.ts';
import type { Action } from '../../../rules/index.ts';
import type { WorkerQuestion, ComputerWorker } from './computer-worker.ts';

// Seconds are counted in the ticks of a timer, so that those which a tab sleeps through are left out.
/** When a spare joins a worker that cannot be watched: three seconds past the longest that the level plans. */
const SPARE_SECONDS: Record<Level, number> = { cadet: 3, recruit: 3, captain: 4, veteran: 4, marshal: 9 };
const SLOW_SECONDS = 10;
/** When a worker is given up: one that never started, and one that is stuck. */
const STARTING_SECONDS = 20;
const THINKING_SECONDS = 45;
const MOST_WORKERS = 3;

export type AskedWorker = Pick<ComputerWorker, 'state' | 'ask' | 'end'>;

export interface WorkerAnswer {
  readonly action: Action;
  /** It is left running, since it holds the step's other moves; the others are ended. */
  readonly thread: AskedWorker;
}

/**
 * Puts a question to `first`, and to a new worker if that one ends. One that cannot be watched may only be slow,
 * so it thinks on beside its spare, which it outruns unless it has ended. Null if all of them fail.
 * `start` gives null when no more are wanted.
 */
export function askWorker(
  question: WorkerQuestion,
  first: AskedWorker,
  start: () => AskedWorker | null,
  onSlow: () => void,
): Promise<WorkerAnswer | null> {
  return new Promise((resolve) => {
    /** Those still thinking, each with the second at which it was asked. */
    const asked = new Map<AskedWorker, number>();
    let [seconds, tried] = [0, 0];

    const finish = (answer: WorkerAnswer | null): void => {
      clearInterval(clock);
      for (const thread of asked.keys()) thread.end();
      asked.clear();
      resolve(answer);
    };
    const put = (thread: AskedWorker): void => {
      tried++;
      asked.set(thread, seconds);
      void thread.ask(question).then((action) => {
        if (!asked.delete(thread)) return;
        if (action) finish({ action, thread });
        else if (asked.size === 0 && !putToAnother()) finish(null);
      });
    };
    const putToAnother = (): boolean => {
      const thread = tried < MOST_WORKERS ? start() : null;
      if (thread) put(thread);
      return thread !== null;
    };
    const clock = setInterval(() => {
      if (++seconds === SLOW_SECONDS) onSlow();
      const isDoubted = ([{ state }, since]: [AskedWorker, number]): boolean =>
        state !== 'watched' && seconds - since >= SPARE_SECONDS[question.level];
      if ([...asked].every(isDoubted)) putToAnother();
      for (const [thread, since] of asked)
        if (seconds - since >= (thread.state === 'starting' ? STARTING_SECONDS : THINKING_SECONDS))
          thread.end();
    }, 1000);
    put(first);
  });
}
