import type { JSX } from 'preact';
import { ArmiesProvider } from '../kit/ArmiesProvider.tsx';
import type { SavedGame } from '../storage/games/saved-game.ts';
import { LocalTable } from './LocalTable.tsx';
import { useLocalSession } from './session/use-local-session.ts';

function Playing({ game }: { game: SavedGame }): JSX.Element {
  return <LocalTable game={game} session={useLocalSession(game)} />;
}

/** The screen of a game that is stored in this browser. */
export function GameScreen({ game }: { game: SavedGame }): JSX.Element {
  return (
    <ArmiesProvider armies={game.table.record.game.battle.armies}>
      <Playing game={game} />
    </ArmiesProvider>
  );
}
