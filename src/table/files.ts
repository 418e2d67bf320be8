import * as z from 'zod';
import { SIDE_NAMES, SIDES, type Battle } from '../battle/index.ts';
import { isEqual, parseSave, printSave, readSave, writeSave } from '../record/index.ts';
import { peopleAt, seatsSchema, type Seats } from './seats.ts';
import { NO_STANDING_ORDERS, standingOrdersSchema } from './standing-orders.ts';
import { Table } from './table.ts';

/** A game, and who plays it. */
export interface Seating {
  readonly table: Table;
  readonly seats: Seats;
}

const bothSides = z.object({ french: standingOrdersSchema, allied: standingOrdersSchema });

/** The field of a save that holds them; none if neither side has any. */
export function writeStandingOrders({ standingOrders }: Table): {
  standingOrders?: z.infer<typeof bothSides>;
} {
  const [french, allied] = standingOrders;
  return standingOrders.every((orders) => isEqual(orders, NO_STANDING_ORDERS))
    ? {}
    : { standingOrders: { french, allied } };
}

/** Orders that cannot be read are dropped, so that the game still opens, and asks. */
export function restoreStandingOrders(table: Table, stored: unknown): void {
  const { data } = bothSides.safeParse(stored);
  if (data) for (const side of SIDES) table.standingOrders[side] = data[SIDE_NAMES[side]];
}

/** The text of a save file. */
export function printSeating({ table, seats }: Seating): string {
  return printSave({
    ...writeSave(table.record),
    ...(peopleAt(seats).length < 2 && { seats }),
    ...writeStandingOrders(table),
  });
}

/** Throws a `SaveError`. */
export function openSeating(file: Uint8Array | string, known?: Battle): Seating {
  const save = parseSave(file);
  const table = Table.resume(readSave(save, known));
  const { seats, standingOrders } = save as { seats?: unknown; standingOrders?: unknown };
  restoreStandingOrders(table, standingOrders);
  return { table, seats: seatsSchema.parse(seats) };
}
