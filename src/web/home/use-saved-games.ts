import { useLayoutEffect, useState } from 'preact/hooks';
import { ANSWERED_LATE, inTime } from '../storage/browser/time-limit.ts';
import { tryWriting } from '../storage/games/database.ts';
import type { GameStore, Listing } from '../storage/games/game-store.ts';
import { withResignations } from './resignations.ts';

/** Storage that has not answered by now is not waited for. */
const TIMEOUT_MS = 2000;

interface SavedGames {
  readonly games: readonly Listing[];
  /** Storage cannot be read, or refuses writes. */
  readonly blocked: boolean;
}

/**
 * The saved games: null until they are read, and `late` if storage is slow. They are read again when the tab is
 * shown, since another tab may have played.
 */
export function useSavedGames(gameStore: GameStore): [SavedGames | 'late' | null, () => void] {
  const [saved, setSaved] = useState<SavedGames | 'late' | null>(null);
  const refresh = (): void => {
    const refused = inTime(tryWriting()).then(
      () => false,
      () => true,
    );
    const listed = gameStore.list().then(async ({ games, blocked }) => ({
      games: await inTime(withResignations(gameStore, games)).catch(() => games),
      blocked,
    }));
    void Promise.all([listed, refused]).then(([{ games, blocked }, isRefused]) =>
      setSaved({ games, blocked: blocked || isRefused }),
    );
  };
  useLayoutEffect(() => {
    refresh();
    const timer = setTimeout(() => setSaved((known) => known ?? 'late'), TIMEOUT_MS);
    document.addEventListener('visibilitychange', refresh);
    addEventListener(ANSWERED_LATE, refresh);
    return () => {
      removeEventListener(ANSWERED_LATE, refresh);
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, [gameStore]);
  return [saved, refresh];
}
