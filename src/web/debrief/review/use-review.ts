import { proxy, wrap } from 'comlink';
import { useEffect, useState } from 'preact/hooks';
import { writeSave } from '../../../record/index.ts';
import type { Review } from '../../../review/index.ts';
import type { SavedGame } from '../../storage/games/saved-game.ts';
import type { Reviewer } from './worker.ts';
import ReviewWorker from './worker.ts?worker';

/** The last whole review, so that Back from the replay or from a branch does not start it again. */
let kept: { readonly id: string; readonly review: Review } | null = null;

interface Reviewing {
  /** What has been found so far. */
  readonly review: Review | null;
  readonly failed: boolean;
  readonly retry: () => void;
}

/** Reviews a finished game in a worker, which ends with the review or with the screen. */
export function useReview({ id, table }: SavedGame): Reviewing {
  const [review, setReview] = useState(kept?.id === id ? kept.review : null);
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    if (failed || review?.progress === 1) return;
    const worker = new ReviewWorker();
    const fail = (): void => setFailed(true);
    const hear = (found: Review): void => {
      setReview(found);
      if (found.progress < 1) return;
      kept = { id, review: found };
      worker.terminate();
    };
    worker.addEventListener('error', fail);
    wrap<Reviewer>(worker)(writeSave(table.record), proxy(hear)).catch(fail);
    return () => worker.terminate();
  }, [failed]);
  return { review, failed, retry: () => setFailed(false) };
}
