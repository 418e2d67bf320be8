import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { Session } from '../../play/session/use-session.ts';
import type { RemoteGame } from '../connection/remote-game.ts';
import { useWitness } from '../dice/use-witness.tsx';
import { Missed } from './Missed.tsx';
import type { Looking } from './use-looking.ts';
import { usePlayback } from './use-playback.tsx';

export interface Return {
  /** The present one or, during a playback, a past one on which nothing can be played. */
  readonly session: Session;
  readonly underPrompt: ComponentChildren;
}

/** What a player who comes back is shown: what he missed, and whether the server has changed its story. */
export function useMissed(game: RemoteGame, session: Session, { since, catchUp }: Looking): Return {
  const received = game.received!;
  const { past, playFrom } = usePlayback(received, session);
  const breach = useWitness(game);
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
      {breach}
      {missed}
    </>
  );
  return { session: past ?? session, underPrompt };
}
