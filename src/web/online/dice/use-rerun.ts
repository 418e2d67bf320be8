import { useEffect, useState } from 'preact/hooks';
import { ask } from '../connection/api.ts';
import type { ReceivedGame } from '../connection/received-game.ts';
import type { RemoteGame } from '../connection/remote-game.ts';
import { rerunOf, type Breach } from './verdict.ts';

/** The longest that the check keeps the page from answering. */
const SLICE_MS = 12;

/** Null while it runs. */
export type Rerun = { readonly breach: Breach | null } | { readonly failure: unknown } | null;

/** The score sheet and the game's dialog both show the verdict, which is worked out once. */
const reruns = new WeakMap<ReceivedGame['entries'], Promise<Breach | null>>();

async function check(key: string, received: ReceivedGame): Promise<Breach | null> {
  const steps = rerunOf(await ask('save', { key }), received);
  for (;;) {
    // A message, since a tab in the background is given one timer a second.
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

/** Fetches a finished game's save and plays it again. Returns too how to try once more. */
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
      (breach) => isCurrent && setRerun({ breach }),
      (failure: unknown) => {
        reruns.delete(entries);
        if (isCurrent) setRerun({ failure });
      },
    );
    return () => void (isCurrent = false);
  }, [entries, tries]);
  return [rerun, () => setTries(tries + 1)];
}
