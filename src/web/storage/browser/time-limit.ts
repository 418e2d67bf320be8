// Storage may hang instead of refusing. A player must then be told, and be able to play all the same.
const TIMEOUT_SECONDS = 5;

/** Dispatched on the window when storage answers after its time limit. */
export const ANSWERED_LATE = 'quatre-bras-storage-answered';

/** Settles as `work` does, and calls `onLate` meanwhile if it takes too long. */
export function withTimeLimit<Result>(work: Promise<Result>, onLate: () => void): Promise<Result> {
  // Counts a timer's ticks, not the clock, so as to leave out the time that the page is busy or asleep.
  let seconds = 0;
  const clock = setInterval(() => ++seconds === TIMEOUT_SECONDS && onLate(), 1000);
  return work.finally(() => clearInterval(clock));
}

/** Rejects if `work` takes too long. The work is not cancelled. */
export function inTime<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    withTimeLimit(work, () => {
      reject(new Error('The storage does not answer'));
      work.then(
        () => dispatchEvent(new Event(ANSWERED_LATE)),
        () => undefined,
      );
    }).then(resolve, reject);
  });
}
