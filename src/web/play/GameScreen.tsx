import type { JSX } from 'preact';
import type { SavedGame } from '../storage/games/saved-game.ts';
import { LocalTable } from './LocalTable.tsx';
import { useSession } from './session/use-session.ts';

export function GameScreen({ game }: { game: SavedGame }): JSX.Element {
  return <LocalTable game={game} session={useSession(game)} />;
}
