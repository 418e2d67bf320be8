import { SIDE_NAMES, type SideName } from '../../battle/index.ts';
import { database } from '../storage/games/database.ts';
import type { GameStore, Listing } from '../storage/games/game-store.ts';
import type { Summary } from '../storage/games/summary.ts';

export type ListedSummary = Summary & { readonly resigned?: SideName };

/** A summary does not say who resigned, so this reads the stored state, without loading the whole game. */
async function resignedIn(gameStore: GameStore, id: string): Promise<SideName | undefined> {
  const unsaved = gameStore.unsaved.find((game) => game.id === id)?.table.record.game.position;
  if (unsaved) return unsaved.resigned === null ? undefined : SIDE_NAMES[unsaved.resigned];
  const { resigned } = (await (await database()).get('states', id))!.situation.position;
  return SIDE_NAMES.find((side) => side === resigned);
}

/** Adds who resigned to each finished game. A game whose state cannot be read is listed unchanged. */
export function withResignations(gameStore: GameStore, games: readonly Listing[]): Promise<Listing[]> {
  return Promise.all(
    games.map(async ({ id, summary }) => {
      const resigned = summary?.finished && (await resignedIn(gameStore, id).catch(() => undefined));
      return { id, summary: resigned ? { ...summary, resigned } : summary };
    }),
  );
}
