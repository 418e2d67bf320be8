import { useEffect, useLayoutEffect } from 'preact/hooks';
import { useUnattended } from '../../kit/use-unattended.ts';
import type { RemoteGame } from '../connection/remote-game.ts';

/** A window that is still in sight may have lost the keyboard only to a word with the opponent. */
const ASIDE_MS = 60_000;

/** Tells the server whether the player is at the table, so that nobody plays for him or calls him while he is. */
export function useAttention(game: RemoteGame): void {
  const isUnattended = useUnattended();
  useEffect(() => {
    if (!isUnattended) return game.setAttending(true);
    const leave = (): void => game.setAttending(false);
    const leaveIfHidden = (): void => void (document.hidden && leave());
    const timer = setTimeout(leave, ASIDE_MS);
    document.addEventListener('visibilitychange', leaveIfHidden);
    leaveIfHidden();
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', leaveIfHidden);
    };
  }, [isUnattended]);
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const touch of ['pointerdown', 'keydown'])
      addEventListener(touch, () => game.noteTouch(), listening);
    // A socket that closes without this word is taken for a failure of the network.
    return () => {
      listening.abort();
      game.setAttending(false);
    };
  }, []);
}
