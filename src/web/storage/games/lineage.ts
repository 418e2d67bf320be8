// Where a saved game came from, if it was not begun at its set-up in this browser.
import * as z from 'zod';
import { gameNameOf, type Table } from '../../../table/index.ts';

const MAX_FILE_NAME_LENGTH = 255;

/** The parent game's details at the time, in case it is deleted or stays in another browser. */
const parentSchema = z.object({
  id: z.string().max(100),
  name: z.unknown().transform(gameNameOf).optional(),
  savedAt: z.int().min(0).max(8.64e15),
});

/** An unreadable lineage is dropped, so that the game still opens. */
export const lineageSchema = z
  .union([
    // A copy is what a tab goes on with when another has changed the game.
    z.object({ kind: z.enum(['branch', 'copy']), of: parentSchema, turn: z.int() }),
    z.object({ kind: z.literal('import'), file: z.string().max(MAX_FILE_NAME_LENGTH) }),
  ])
  .optional()
  .catch(undefined);

export type Lineage = NonNullable<z.infer<typeof lineageSchema>>;
type Parent = z.infer<typeof parentSchema>;

/** The present turn; during the set-up, the first. */
export function turnOf({ record: { game } }: Table): number {
  return Math.max(game.position.turn, game.scenario.data.firstTurn);
}

/** The lineage of the game at `table`, which leaves its parent at its present turn. */
export function lineageFrom(kind: 'branch' | 'copy', { id, name, savedAt }: Parent, table: Table): Lineage {
  return { kind, of: { id, name, savedAt }, turn: turnOf(table) };
}

export function importOf(file: File): Lineage {
  return { kind: 'import', file: file.name.slice(0, MAX_FILE_NAME_LENGTH) };
}
