import type { Level } from '../../../ai/index.ts';
import type { Action } from '../../../rules/index.ts';
import type { WorkerQuestion, ComputerWorker } from './computer-worker.ts';

// Seconds are counted in the ticks of a timer, so that those which a tab sleeps through are left out.
/** When a spare is started beside a worker whose end cannot be detected: the level's thinking time plus 3 s. */
const SPARE_SECONDS: Record<Level, number> = { cadet: 3, recruit: 3, captain: 4, veteran: 4, marshal: 9 };
/** When the player is told that the answer is late. */
const SLOW_SECONDS = 10;
/** When a worker is given up: one that never started, and one that is stuck. */
const STARTING_SECONDS = 20;
const THINKING_SECONDS = 45;
const MOST_WORKERS = 3;

export type AskedWorker = Pick<ComputerWorker, 'state' | 'ask' | 'end'>;

export interface WorkerAnswer {
  readonly action: Action;
  /** The worker that answered. It keeps running, since it remembers the step's other moves; the rest are ended. */
  readonly worker: AskedWorker;
}

/**
 * Asks `first`, and a new worker if that one ends; null if all fail. A worker that holds no lock may be dead
 * or only slow, so a spare is started beside it and the first answer wins. `start` gives null when no more
 * workers can be had.
 */
export function askWorker(
  question: WorkerQuestion,
  first: AskedWorker,
  start: () => AskedWorker | null,
  onSlow: () => void,
): Promise<WorkerAnswer | null> {
  return new Promise((resolve) => {
    /** The workers still thinking, each with the second at which it was asked. */
    const asked = new Map<AskedWorker, number>();
    let [seconds, tried] = [0, 0];

    const finish = (answer: WorkerAnswer | null): void => {
      clearInterval(clock);
      for (const worker of asked.keys()) worker.end();
      asked.clear();
      resolve(answer);
    };
    const put = (worker: AskedWorker): void => {
      tried++;
      asked.set(worker, seconds);
      void worker.ask(question).then((action) => {
        if (!asked.delete(worker)) return;
        if (action) finish({ action, worker });
        else if (asked.size === 0 && !putToAnother()) finish(null);
      });
    };
    const putToAnother = (): boolean => {
      const worker = tried < MOST_WORKERS ? start() : null;
      if (worker) put(worker);
      return worker !== null;
    };
    const clock = setInterval(() => {
      if (++seconds === SLOW_SECONDS) onSlow();
      const isDoubted = ([{ state }, since]: [AskedWorker, number]): boolean =>
        state !== 'watched' && seconds - since >= SPARE_SECONDS[question.level];
      if ([...asked].every(isDoubted)) putToAnother();
      for (const [worker, since] of asked)
        if (seconds - since >= (worker.state === 'starting' ? STARTING_SECONDS : THINKING_SECONDS))
          worker.end();
    }, 1000);
    put(first);
  });
}
