import type { JSX } from 'preact';
import { Armies } from '../kit/Armies.tsx';
import type { SavedGame } from '../storage/games/saved-game.ts';
import { LocalTable } from './LocalTable.tsx';
import { useSession } from './session/use-session.ts';

function Playing({ game }: { game: SavedGame }): JSX.Element {
  return <LocalTable game={game} session={useSession(game)} />;
}

export function GameScreen({ game }: { game: SavedGame }): JSX.Element {
  return (
    <Armies armies={game.table.record.game.battle.armies}>
      <Playing game={game} />
    </Armies>
  );
}
