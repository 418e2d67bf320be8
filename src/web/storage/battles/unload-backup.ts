// A page that is closing cannot wait for IndexedDB, so it leaves its last edit in local storage, which is
// synchronous.
import * as z from 'zod';
import type { BattleData } from '../../../battle/index.ts';
import { battleSchema } from '../../../battle/schema/battle.ts';
import { items, read, write } from '../../kit/local-storage.ts';

const PREFIX = 'quatre-bras-stash ';

const backupSchema = z.object({ revision: z.int(), data: battleSchema });
/** `revision` is that of the stored battle which was edited. */
export type UnloadBackup = z.infer<typeof backupSchema>;

export function writeBackup(data: BattleData, revision: number): void {
  write(PREFIX + data.id, JSON.stringify({ revision, data }));
}

export function dropBackup(id: string): void {
  write(PREFIX + id, null);
}

export function readBackups(): UnloadBackup[] {
  return items()
    .filter((item) => item.startsWith(PREFIX))
    .flatMap((item) => {
      try {
        return backupSchema.parse(JSON.parse(read(item)!));
      } catch {
        return [];
      }
    });
}
