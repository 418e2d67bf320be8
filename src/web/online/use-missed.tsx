import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { Session } from '../game/use-session.ts';
import { useWitness } from './dice/use-witness.tsx';
import { Missed } from './missed/Missed.tsx';
import { usePlayback } from './missed/use-playback.tsx';
import type { RemoteGame } from './remote-game.ts';
import type { Looking } from './use-looking.ts';

export interface Return {
  /** The present one or, during a playback, a past one on which nothing can be played. */
  readonly session: Session;
  readonly desk: ComponentChildren;
}

/** What a player who comes back is shown: what he missed, and whether the server has changed its story. */
export function useMissed(game: RemoteGame, session: Session, { since, catchUp }: Looking): Return {
  const sight = game.sight!;
  const { past, playFrom } = usePlayback(sight, session);
  const breach = useWitness(game);
  const watched = useRef<number | null>(null);
  const missed = since !== null && (
    <Missed
      sight={sight}
      since={since}
      isFresh={watched.current !== since}
      onPlay={() => playFrom((watched.current = since))}
      onRead={catchUp}
    />
  );
  const desk = (
    <>
      {breach}
      {missed}
    </>
  );
  return { session: past ?? session, desk };
}
