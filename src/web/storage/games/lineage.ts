// Where a saved game came from, if it was not begun at its set-up in this browser.
import * as z from 'zod';
import { gameNameOf, type Table } from '../../../table/index.ts';

const MAX_FILE_NAME_LENGTH = 255;

/** The other game as it then was, for when it has been deleted or left in another browser. */
const parentSchema = z.object({
  id: z.string().max(100),
  name: z.unknown().transform(gameNameOf).optional(),
  savedAt: z.int().min(0).max(8.64e15),
});

/** One that cannot be read is dropped, so that the game still opens. */
export const lineageSchema = z
  .union([
    // A copy is what a tab goes on with when another has changed the game.
    z.object({ kind: z.enum(['branch', 'copy']), of: parentSchema, turn: z.int() }),
    z.object({ kind: z.literal('import'), file: z.string().max(MAX_FILE_NAME_LENGTH) }),
  ])
  .optional()
  .catch(undefined);

export type Lineage = NonNullable<z.infer<typeof lineageSchema>>;
export type Parent = z.infer<typeof parentSchema>;

/** During the set-up, the first turn. */
export function turnOf({ record: { game } }: Table): number {
  return Math.max(game.position.turn, game.scenario.data.firstTurn);
}

/** The source of the game at `table`, which parts from another at its present turn. */
export function offshootOf(kind: 'branch' | 'copy', { id, name, savedAt }: Parent, table: Table): Lineage {
  return { kind, of: { id, name, savedAt }, turn: turnOf(table) };
}

export function importOf(file: File): Lineage {
  return { kind: 'import', file: file.name.slice(0, MAX_FILE_NAME_LENGTH) };
}
