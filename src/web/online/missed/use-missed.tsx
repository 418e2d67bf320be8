import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { Session } from '../../play/session/session.ts';
import type { RemoteGame } from '../connection/remote-game.ts';
import { useDiceWarning } from '../dice/use-dice-warning.tsx';
import { Missed } from './Missed.tsx';
import { usePlayback } from './use-playback.tsx';
import type { ReadProgress } from './use-read-progress.ts';

interface MissedSlots {
  /** The live session or, during playback, a past one in which nothing can be played. */
  readonly session: Session;
  readonly underPrompt: ComponentChildren;
}

/** What a returning player is shown: what he missed, and a warning if the server has changed a hash or the history. */
export function useMissed(game: RemoteGame, session: Session, { since, catchUp }: ReadProgress): MissedSlots {
  const received = game.received!;
  const { past, playFrom } = usePlayback(received, session);
  const diceWarning = useDiceWarning(game);
  const watched = useRef<number | null>(null);
  const missed = since !== null && (
    <Missed
      received={received}
      since={since}
      isFresh={watched.current !== since}
      onPlay={() => playFrom((watched.current = since))}
      onRead={catchUp}
    />
  );
  const underPrompt = (
    <>
      {diceWarning}
      {missed}
    </>
  );
  return { session: past ?? session, underPrompt };
}
