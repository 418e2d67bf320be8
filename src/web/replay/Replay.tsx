import type { JSX } from 'preact';
import type { Library } from '../storage/library.ts';
import type { SavedGame } from '../storage/saved-game.ts';

export function Replay({ game }: { game: SavedGame; library: Library }): JSX.Element {
  return <main data-game={game.id} />;
}
