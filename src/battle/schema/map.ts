import * as z from 'zod';
import { HEXSIDES, ROADS, TERRAINS } from '../vocabulary.ts';
import { hexNumber, positive, wording } from './values.ts';

const hexes = z.array(hexNumber);

export const mapSchema = z.strictObject({
  rows: positive,
  columns: positive,
  /** The rows that sit half a hex to the west. */
  westernRows: z.enum(['even', 'odd']),
  defaultLevel: z.int().min(0).max(9),
  /** Hexes not listed are clear. */
  terrain: z.partialRecord(z.enum(TERRAINS), hexes),
  elevation: z.record(z.string().regex(/^\d$/), hexes),
  roads: z.array(z.strictObject({ name: wording, kind: z.enum(ROADS), hexes: hexes.min(2) })),
  streams: z.array(
    z.strictObject({
      name: wording,
      kind: z.enum(HEXSIDES),
      hexsides: z.array(z.tuple([hexNumber, hexNumber])),
    }),
  ),
  places: z.array(
    z.strictObject({ name: wording, hex: hexNumber, basis: z.enum(['deduced', 'sourced', 'estimate']) }),
  ),
});
export type MapData = z.infer<typeof mapSchema>;
