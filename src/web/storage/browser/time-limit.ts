// Storage may hang instead of refusing. A player must then be told, and be able to play all the same.
const PATIENCE_SECONDS = 5;

/** The window's event for storage that has answered after it was given up. */
export const ANSWERED_LATE = 'quatre-bras-storage-answered';

/** Gives `work` back, and calls `onLate` if it takes too long. */
export function withTimeLimit<Result>(work: Promise<Result>, onLate: () => void): Promise<Result> {
  // In the ticks of a timer, so that the time that a page is busy or asleep is left out.
  let seconds = 0;
  const clock = setInterval(() => ++seconds === PATIENCE_SECONDS && onLate(), 1000);
  return work.finally(() => clearInterval(clock));
}

/** Rejects if `work` takes too long; it goes on all the same. */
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
