import type { Battle } from '../battle/index.ts';
import { parseSave, printSave, readSave, writeSave } from '../record/index.ts';
import { peopleAt, seatsSchema, type Seats } from './seats.ts';
import { Table } from './table.ts';

/** A game, and who plays it. */
export interface Seating {
  readonly table: Table;
  readonly seats: Seats;
}

/** The text of a save file. */
export function printSeating({ table, seats }: Seating): string {
  return printSave({ ...writeSave(table.record), ...(peopleAt(seats).length < 2 && { seats }) });
}

/** Throws a `SaveError`. */
export function openSeating(file: Uint8Array | string, known?: Battle): Seating {
  const save = parseSave(file);
  const table = Table.resume(readSave(save, known));
  return { table, seats: seatsSchema.parse((save as { seats?: unknown }).seats) };
}
