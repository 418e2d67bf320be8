import { useLayoutEffect, useState } from 'preact/hooks';
import { peopleAt } from '../../../table/index.ts';
import { pauseItemOf, read, write } from '../../kit/local-storage.ts';
import type { SavedGame } from '../../storage/games/saved-game.ts';

export const COMPUTER_SPEEDS = ['pause', 'follow', 'fast', 'skip'] as const;
export type ComputerSpeed = (typeof COMPUTER_SPEEDS)[number];

/**
 * Watching and playing each store their own speed: one who skips as a spectator still wants to see moves
 * against him.
 */
function speedItemOf({ seats }: SavedGame): string {
  return `quatre-bras-pace-${peopleAt(seats).length === 0 ? 'watching' : 'playing'}`;
}

function storedSpeed(game: SavedGame): ComputerSpeed {
  if (read(pauseItemOf(game.id)) !== null) return 'pause';
  return COMPUTER_SPEEDS.find((speed) => speed === read(speedItemOf(game))) ?? 'follow';
}

/** The speed is shared by all games, but a pause belongs to one. The tutorial always runs at `follow`. */
export function useComputerSpeed(
  game: SavedGame,
  isScripted: boolean,
): [ComputerSpeed, (speed: ComputerSpeed) => void] {
  const [speed, setSpeed] = useState<ComputerSpeed>(() => (isScripted ? 'follow' : storedSpeed(game)));
  // Written again when the id changes, so that a game that goes on in a copy stays paused.
  useLayoutEffect(() => write(pauseItemOf(game.id), speed === 'pause' ? 'yes' : null), [game.id, speed]);
  const choose = (chosen: ComputerSpeed): void => {
    if (chosen !== 'pause') write(speedItemOf(game), chosen);
    setSpeed(chosen);
  };
  return [speed, choose];
}
