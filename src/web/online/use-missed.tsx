import type { ComponentChildren } from 'preact';
import type { Session } from '../game/use-session.ts';
import { Missed } from './Missed.tsx';
import type { RemoteGame } from './remote-game.ts';
import type { Looking } from './use-looking.ts';

export interface Return {
  readonly session: Session;
  readonly desk: ComponentChildren;
  readonly overField: ComponentChildren;
}

export function useMissed(game: RemoteGame, session: Session, { since, catchUp }: Looking): Return {
  const desk = since !== null && <Missed sight={game.sight!} since={since} onRead={catchUp} />;
  return { session, desk, overField: null };
}
