import * as z from 'zod';
import { HEXSIDES, ROADS, TERRAINS } from '../vocabulary.ts';
import { hexNumber, listOf, MOST, positive, wording } from './values.ts';

const hexes = listOf(hexNumber, MOST.hexes);

export const mapSchema = z.strictObject({
  rows: positive,
  columns: positive,
  /** The rows that sit half a hex to the west. */
  westernRows: z.enum(['even', 'odd']),
  defaultLevel: z.int().min(0).max(9),
  /** Hexes not listed are clear. */
  terrain: z.partialRecord(z.enum(TERRAINS), hexes),
  elevation: z.record(z.string().regex(/^\d$/), hexes),
  roads: listOf(z.strictObject({ name: wording, kind: z.enum(ROADS), hexes: hexes.min(2) }), MOST.hexsides),
  streams: listOf(
    z.strictObject({
      name: wording,
      kind: z.enum(HEXSIDES),
      hexsides: listOf(z.tuple([hexNumber, hexNumber]), MOST.hexsides),
    }),
    MOST.hexsides,
  ),
  places: listOf(
    z.strictObject({ name: wording, hex: hexNumber, basis: z.enum(['deduced', 'sourced', 'estimate']) }),
  ),
});
export type MapData = z.infer<typeof mapSchema>;

/** What a map's grid is made from. */
export type Layout = Pick<MapData, 'rows' | 'columns' | 'westernRows'>;
