import { useMemo } from 'preact/hooks';
import type { Hex } from '../../battle/index.ts';
import { decisionOf, hexesOf, WAITING } from '../../rules/index.ts';
import type { Session } from './use-session.ts';

/** What the map should show. It holds for a whole step, so that the map does not shift after each move. */
export function useFocus({ shown, side, deciding, news, following }: Session): readonly Hex[] {
  const { position, play } = shown;
  const followed = following ? news.findLast((event) => event.type === 'moved') : undefined;
  const entering = deciding?.desk.selection.units.some((unit) => position.hex[unit] === WAITING);
  return useMemo(
    () =>
      deciding?.offer.focus ??
      followed?.path.slice(-1) ??
      hexesOf(shown, play.activation?.units ?? []).filter((hex) => hex >= 0),
    [
      position.turn,
      play.played.length,
      play.attack?.target,
      decisionOf(shown)?.kind,
      side,
      !deciding,
      entering,
      followed,
    ],
  );
}
