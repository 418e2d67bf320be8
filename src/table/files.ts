import * as z from 'zod';
import { SIDE_NAMES, SIDES, type Battle } from '../battle/index.ts';
import { isEqual, parseSave, printSave, readSave, writeSave } from '../record/index.ts';
import { asOneLine } from './protocol.ts';
import { peopleAt, seatsSchema, type Seats } from './seats.ts';
import { NO_STANDING_ORDERS, standingOrdersSchema } from './standing-orders.ts';
import { Table } from './table.ts';

/** A game, and who plays it. */
export interface Seating {
  readonly table: Table;
  readonly seats: Seats;
  /** What its player calls it. */
  readonly name?: string;
  /** The subordinates' state. It is stored as it comes, and they check it as they read it. */
  readonly missions?: unknown;
}

export const MAX_GAME_NAME_LENGTH = 60;

/** A game's name cut to one line within the limit, or undefined. A bad name never stops a game from opening. */
export function gameNameOf(given: unknown): string | undefined {
  if (typeof given !== 'string') return undefined;
  // Cleaned after the cut, which may leave half a character.
  return asOneLine(given.trim().slice(0, MAX_GAME_NAME_LENGTH)) || undefined;
}

const bothSides = z.object({ french: standingOrdersSchema, allied: standingOrdersSchema });

/** The `standingOrders` field of a save; omitted if neither side has any. */
function writeStandingOrders({ standingOrders }: Table): {
  standingOrders?: z.infer<typeof bothSides>;
} {
  const [french, allied] = standingOrders;
  return standingOrders.every((orders) => isEqual(orders, NO_STANDING_ORDERS))
    ? {}
    : { standingOrders: { french, allied } };
}

/** Standing orders that cannot be read are dropped: the game still opens, and the player is asked instead. */
function restoreStandingOrders(table: Table, stored: unknown): void {
  const { data } = bothSides.safeParse(stored);
  if (data) for (const side of SIDES) table.standingOrders[side] = data[SIDE_NAMES[side]];
}

/** What is kept of a game beside its record and its seats. */
export interface SaveExtras {
  readonly name?: string;
  readonly standingOrders?: unknown;
  readonly missions?: unknown;
}

/** A field with no value is omitted. */
export function writeExtras({ table, name, missions }: Seating): SaveExtras {
  return {
    ...(name !== undefined && { name }),
    ...writeStandingOrders(table),
    ...(missions !== undefined && { missions }),
  };
}

/** Seats the players at a table that was read back, with what was stored beside its record. */
export function readSeating(
  table: Table,
  stored: Partial<Record<keyof SaveExtras | 'seats', unknown>>,
): Seating {
  restoreStandingOrders(table, stored.standingOrders);
  const { seats, name, missions } = stored;
  return { table, seats: seatsSchema.parse(seats), name: gameNameOf(name), missions };
}

/** The text of a save file. */
export function printSeating(seating: Seating): string {
  const { table, seats } = seating;
  return printSave({
    ...writeSave(table.record),
    ...(peopleAt(seats).length < 2 && { seats }),
    ...writeExtras(seating),
  });
}

/** Throws a `SaveError`. */
export function openSeating(file: Uint8Array | string, known?: Battle): Seating {
  const save = parseSave(file);
  return readSeating(Table.resume(readSave(save, known)), save as SaveExtras);
}
