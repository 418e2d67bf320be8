import type { JSX } from 'preact';
import type { SideName } from '../../battle/index.ts';
import { useText } from '../kit/language.tsx';
import type { RemoteGame } from './connection/remote-game.ts';

/** `unknown` while this page is disconnected, since only the server knows who is there. */
export function presenceOf(
  { status, company }: RemoteGame,
  side: SideName,
): 'present' | 'absent' | 'unknown' {
  if (status !== 'connected') return 'unknown';
  return company!.present[side] ? 'present' : 'absent';
}

export function Presence({ game, side }: { game: RemoteGame; side: SideName }): JSX.Element {
  const { t } = useText();
  const presence = presenceOf(game, side);
  const label = t(`app.online.presence.${presence}`);
  return (
    <span class="presence" role="img" data-present={presence === 'present'} aria-label={label} title={label}>
      {presence === 'unknown' && '?'}
    </span>
  );
}
