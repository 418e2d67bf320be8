import type { Battle } from '../../battle/index.ts';
import { MAX_SAVE_BYTES, SaveError } from '../../record/index.ts';
import { openSeating, printSeating, type Seating } from '../../table/index.ts';

const DOWNLOAD_GRACE_MS = 60_000;

export function exportSave(game: Seating): void {
  const { battle, scenario, position } = game.table.record.game;
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([printSeating(game)], { type: 'application/json' }));
  link.download = `${battle.data.id}-${scenario.id}-t${position.turn}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_GRACE_MS);
}

/** Throws a `SaveError`. */
export async function importSave(file: File, known: Battle): Promise<Seating> {
  if (file.size > MAX_SAVE_BYTES) throw new SaveError('tooLarge');
  return openSeating(new Uint8Array(await file.arrayBuffer()), known);
}
