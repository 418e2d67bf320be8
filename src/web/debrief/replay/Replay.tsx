import type { JSX } from 'preact';
import { isOver } from '../../../rules/index.ts';
import type { GameStore } from '../../storage/games/game-store.ts';
import type { SavedGame } from '../../storage/games/saved-game.ts';
import { ReplayTable } from './ReplayTable.tsx';
import { Unfinished } from './Unfinished.tsx';

/** A replay shows both sides' secrets, so only a finished game has one. */
export function Replay({ game, gameStore }: { game: SavedGame; gameStore: GameStore }): JSX.Element {
  return isOver(game.table.record.game) ? (
    <ReplayTable game={game} gameStore={gameStore} />
  ) : (
    <Unfinished id={game.id} />
  );
}
