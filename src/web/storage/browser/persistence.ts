// A browser may clear a site's storage to make room, unless it has agreed to keep it.
import { read, write } from '../../kit/local-storage.ts';

/** When the browser last refused. Some browsers ask the user, so the request is repeated only after a day. */
const REFUSED_AT = 'quatre-bras-unkept-at';
const DAY_MS = 86_400_000;

/** Null until the browser has answered. */
let granted: boolean | null = null;
let asked = false;
const watchers = new Set<() => void>();

function tell(): void {
  for (const watcher of watchers) watcher();
}

/** Call it on storing what a user would miss: a save, a seat, a battle or a scan. It asks once in a page's life. */
export function askForPersistence(): void {
  if (asked) return;
  asked = true;
  tell();
  const mayAsk = Math.abs(Date.now() - Number(read(REFUSED_AT))) > DAY_MS;
  // A page served over plain HTTP has no `navigator.storage`, which counts as a refusal.
  void Promise.resolve()
    .then(() => (mayAsk ? navigator.storage.persist() : navigator.storage.persisted()))
    .catch(() => false)
    .then((answer) => {
      granted = answer;
      if (mayAsk && !granted) write(REFUSED_AT, String(Date.now()));
      tell();
    });
}

export function hasStored(): boolean {
  return asked;
}

export function isPersistenceRefused(): boolean {
  return granted === false;
}

/** Calls `watcher` when the browser is asked, and when it answers. Returns a function that unsubscribes. */
export function watchPersistence(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}
