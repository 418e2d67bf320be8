import type { JSX } from 'preact';
import { isOver } from '../../../rules/index.ts';
import { ArmiesProvider } from '../../kit/ArmiesProvider.tsx';
import type { GameStore } from '../../storage/games/game-store.ts';
import type { SavedGame } from '../../storage/games/saved-game.ts';
import { Unfinished } from '../replay/Unfinished.tsx';
import { ReviewTable } from './ReviewTable.tsx';

/** A review shows both sides' secrets, so only a finished game has one. */
export function ReviewScreen({ game, gameStore }: { game: SavedGame; gameStore: GameStore }): JSX.Element {
  return isOver(game.table.record.game) ? (
    <ArmiesProvider armies={game.table.record.game.battle.armies}>
      <ReviewTable game={game} gameStore={gameStore} />
    </ArmiesProvider>
  ) : (
    <Unfinished id={game.id} />
  );
}
