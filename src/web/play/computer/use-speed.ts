import { useLayoutEffect, useState } from 'preact/hooks';
import { peopleAt } from '../../../table/index.ts';
import { pauseItemOf, read, write } from '../../kit/local-storage.ts';
import type { SavedGame } from '../../storage/games/saved-game.ts';

export const COMPUTER_SPEEDS = ['pause', 'follow', 'fast', 'skip'] as const;
export type ComputerSpeed = (typeof COMPUTER_SPEEDS)[number];

/** Whoever skips through a game that he only watches still wants to see the moves made against him. */
function speedItemOf({ seats }: SavedGame): string {
  return `quatre-bras-pace-${peopleAt(seats).length === 0 ? 'watching' : 'playing'}`;
}

function paceKept(game: SavedGame): ComputerSpeed {
  if (read(pauseItemOf(game.id)) !== null) return 'pause';
  return COMPUTER_SPEEDS.find((pace) => pace === read(speedItemOf(game))) ?? 'follow';
}

/** A speed is kept for every game, and a pause for its own game alone. A scripted enemy is always followed. */
export function useComputerSpeed(
  game: SavedGame,
  isScripted: boolean,
): [ComputerSpeed, (pace: ComputerSpeed) => void] {
  const [pace, setPace] = useState<ComputerSpeed>(() => (isScripted ? 'follow' : paceKept(game)));
  // A game that goes on in a copy takes a new id, and its pause with it.
  useLayoutEffect(() => write(pauseItemOf(game.id), pace === 'pause' ? 'yes' : null), [game.id, pace]);
  const choose = (chosen: ComputerSpeed): void => {
    if (chosen !== 'pause') write(speedItemOf(game), chosen);
    setPace(chosen);
  };
  return [pace, choose];
}
