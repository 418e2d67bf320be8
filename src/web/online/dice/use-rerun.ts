import { useEffect, useState } from 'preact/hooks';
import { ask } from '../connection/api.ts';
import type { ReceivedGame } from '../connection/received-game.ts';
import type { RemoteGame } from '../connection/remote-game.ts';
import { rerunOf, type FailedCheck } from './verdict.ts';

/** The longest that the check blocks the page at a time. */
const SLICE_MS = 12;

/** The outcome of playing the save again. Null while that runs. */
type Rerun = { readonly failedCheck: FailedCheck | null } | { readonly failure: unknown } | null;

/** The score sheet and the game's dialog both show the verdict, which is worked out once. */
const reruns = new WeakMap<ReceivedGame['entries'], Promise<FailedCheck | null>>();

async function check(key: string, received: ReceivedGame): Promise<FailedCheck | null> {
  const steps = rerunOf(await ask('save', { key }), received);
  for (;;) {
    // Yields through a message, since timers in a background tab fire only once a second.
    await new Promise((resume) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resume;
      port2.postMessage(null);
    });
    for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
      const step = steps.next();
      if (step.done) return step.value;
    }
  }
}

/** Fetches a finished game's save and plays it again. Also returns a function that retries. */
export function useRerun(game: RemoteGame): [Rerun, () => void] {
  const received = game.received!;
  const { entries } = received;
  const [rerun, setRerun] = useState<Rerun>(null);
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let isCurrent = true;
    setRerun(null);
    if (!reruns.has(entries)) reruns.set(entries, check(game.key, received));
    reruns.get(entries)!.then(
      (failedCheck) => isCurrent && setRerun({ failedCheck }),
      (failure: unknown) => {
        reruns.delete(entries);
        if (isCurrent) setRerun({ failure });
      },
    );
    return () => void (isCurrent = false);
  }, [entries, tries]);
  return [rerun, () => setTries(tries + 1)];
}
