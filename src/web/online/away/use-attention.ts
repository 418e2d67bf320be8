import { useEffect, useLayoutEffect } from 'preact/hooks';
import { useUnattended } from '../../kit/use-unattended.ts';
import type { RemoteGame } from '../connection/remote-game.ts';

/** How long a visible window may be without the focus before its player is away: he may be chatting in another. */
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
    // Says that the player has left. Otherwise the server takes the closed socket for a network failure.
    return () => {
      listening.abort();
      game.setAttending(false);
    };
  }, []);
}
