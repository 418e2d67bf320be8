import * as z from 'zod';
import { SIDE_NAMES } from '../vocabulary.ts';

export const id = z.string().regex(/^[A-Za-z0-9][A-Za-z0-9-]{0,63}$/);
export const label = z.string().min(1).max(200);

/** One text for every reader, or its wording in each language. */
export type Wording = string | { en: string; fr: string };

export function wordingOf(longest: number): z.ZodType<Wording, Wording> {
  const text = z.string().min(1).max(longest);
  return z.union([text, z.strictObject({ en: text, fr: text })]);
}

export const wording = wordingOf(200);

/** `RRCC`. */
export const hexNumber = z.string().regex(/^\d{4}$/);
/** `#rrggbb`. */
export const colour = z.string().regex(/^#[0-9a-fA-F]{6}$/);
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
  advice: 3,
  dispatches: 99,
  bands: 99,
  hexes: 99 * 99,
  hexsides: 3 * 99 * 99,
  /** Of any other list. */
  items: 2000,
};

export function listOf<Item extends z.ZodType>(item: Item, most = MOST.items): z.ZodArray<Item> {
  return z.array(item).max(most);
}
