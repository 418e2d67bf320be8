// A page that is closing cannot wait for the database, so it leaves its last edit in the small storage.
import * as z from 'zod';
import type { BattleData } from '../../../battle/index.ts';
import { battleSchema } from '../../../battle/schema/battle.ts';
import { items, read, write } from '../../kit/local-storage.ts';

const PREFIX = 'quatre-bras-stash ';

const stashSchema = z.object({ revision: z.int(), data: battleSchema });
/** `revision` is that of the stored battle which was edited. */
export type Stash = z.infer<typeof stashSchema>;

export function stash(data: BattleData, revision: number): void {
  write(PREFIX + data.id, JSON.stringify({ revision, data }));
}

export function unstash(id: string): void {
  write(PREFIX + id, null);
}

export function stashes(): Stash[] {
  return items()
    .filter((item) => item.startsWith(PREFIX))
    .flatMap((item) => {
      try {
        return stashSchema.parse(JSON.parse(read(item)!));
      } catch {
        return [];
      }
    });
}
