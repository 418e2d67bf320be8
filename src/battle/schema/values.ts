import * as z from 'zod';
import { SIDE_NAMES } from '../vocabulary.ts';

export const id = z.string().regex(/^[A-Za-z0-9][A-Za-z0-9-]{0,63}$/);
export const label = z.string().min(1).max(200);
/** A proper name, or its wording in each language. */
export const wording = z.union([label, z.strictObject({ en: label, fr: label })]);
export type Wording = z.infer<typeof wording>;

/** `RRCC`. */
export const hexNumber = z.string().regex(/^\d{4}$/);
export const sideName = z.enum(SIDE_NAMES);
export const count = z.int().min(0).max(99);
export const positive = z.int().min(1).max(99);
export const modifier = z.int().min(-99).max(99);
export const share = z.number().gt(0).max(1);

/** The longest that each list may be. */
export const MOST = {
  commanders: 2,
  formations: 300,
  divisions: 100,
  specialMarkers: 8,
  units: 1000,
  scenarios: 50,
  bands: 99,
  hexes: 99 * 99,
  hexsides: 3 * 99 * 99,
  /** Of any other list. */
  items: 2000,
};

export function listOf<Item extends z.ZodType>(item: Item, most = MOST.items): z.ZodArray<Item> {
  return z.array(item).max(most);
}
