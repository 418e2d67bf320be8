import { SIDE_NAMES, type SideName } from '../../battle/index.ts';
import { database } from '../storage/database.ts';
import type { Library, Listing } from '../storage/library.ts';
import type { Summary } from '../storage/summary.ts';

export type ListedSummary = Summary & { readonly resigned?: SideName };

/** A summary does not say who resigned, so it is read from the last state, which opens no game. */
async function resignedIn(library: Library, id: string): Promise<SideName | undefined> {
  const unsaved = library.unsaved.find((game) => game.id === id)?.table.record.game.position;
  if (unsaved) return unsaved.resigned === null ? undefined : SIDE_NAMES[unsaved.resigned];
  const { resigned } = (await (await database()).get('states', id))!.situation.position;
  return SIDE_NAMES.find((side) => side === resigned);
}

/** A state that cannot be read leaves its game listed as it was. */
export function withResignations(library: Library, games: readonly Listing[]): Promise<Listing[]> {
  return Promise.all(
    games.map(async ({ id, summary }) => {
      const resigned = summary?.finished && (await resignedIn(library, id).catch(() => undefined));
      return { id, summary: resigned ? { ...summary, resigned } : summary };
    }),
  );
}
