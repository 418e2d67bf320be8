import type { JSX } from 'preact';
import type { SavedGame } from '../storage/saved-game.ts';
import { GameTable } from './GameTable.tsx';
import { useSession } from './use-session.ts';

export function GameScreen({ game }: { game: SavedGame }): JSX.Element {
  return <GameTable game={game} session={useSession(game)} />;
}
