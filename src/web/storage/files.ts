import type { Battle } from '../../battle/index.ts';
import {
  MAX_SAVE_BYTES,
  openSave,
  printSave,
  SaveError,
  writeSave,
  type GameRecord,
} from '../../record/index.ts';
import { summarise } from './summary.ts';

const DOWNLOAD_GRACE_MS = 60_000;

export function exportSave(record: GameRecord): void {
  const { scenario, turn } = summarise(record, 0);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([printSave(writeSave(record))], { type: 'application/json' }));
  link.download = `${record.game.battle.data.id}-${scenario}-t${turn}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_GRACE_MS);
}

/** Throws a `SaveError`. */
export async function importSave(file: File, known: Battle): Promise<GameRecord> {
  if (file.size > MAX_SAVE_BYTES) throw new SaveError('tooLarge');
  return openSave(new Uint8Array(await file.arrayBuffer()), known);
}
