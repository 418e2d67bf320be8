import type { Battle } from '../../battle/index.ts';
import { MAX_SAVE_BYTES, parseSave, printSave, readSave, SaveError, writeSave } from '../../record/index.ts';
import { peopleAt, seatsSchema, Table, type Seats } from '../../table/index.ts';
import type { SavedGame } from './saved-game.ts';
import { summarise } from './summary.ts';

const DOWNLOAD_GRACE_MS = 60_000;

export function exportSave({ table: { record }, seats }: SavedGame): void {
  const { scenario, turn } = summarise(record, seats, 0);
  const save = { ...writeSave(record), ...(peopleAt(seats).length < 2 && { seats }) };
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([printSave(save)], { type: 'application/json' }));
  link.download = `${record.game.battle.data.id}-${scenario}-t${turn}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_GRACE_MS);
}

/** Throws a `SaveError`. */
export async function importSave(file: File, known: Battle): Promise<{ table: Table; seats: Seats }> {
  if (file.size > MAX_SAVE_BYTES) throw new SaveError('tooLarge');
  const save = parseSave(new Uint8Array(await file.arrayBuffer()));
  return {
    table: Table.resume(readSave(save, known)),
    seats: seatsSchema.parse((save as { seats?: unknown }).seats),
  };
}
