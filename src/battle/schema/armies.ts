import * as z from 'zod';
import { UNIT_TYPES } from '../vocabulary.ts';
import { count, id, label, listOf, modifier, positive, sideName } from './values.ts';

const ratings = z.strictObject({
  strength: positive,
  cohesion: count,
  engagement: count.optional(),
  movement: positive,
});

export const unitSchema = z.strictObject({
  id,
  name: label,
  formation: id,
  type: z.enum(UNIT_TYPES),
  goodOrder: ratings,
  disordered: ratings,
  range: positive.max(20).optional(),
  /** What the ratings were worked out from; no rule reads it. */
  history: z
    .strictObject({
      name: label.optional(),
      men: z.int().min(1).max(999_999).optional(),
      guns: z.int().min(1).max(999).optional(),
      grade: label.optional(),
      countBasis: label.optional(),
    })
    .optional(),
});
export type UnitData = z.infer<typeof unitSchema>;

export const commanderSchema = z.strictObject({
  id,
  name: label,
  side: sideName,
  orders: count,
  range: count,
  modifier,
  movement: positive,
});
export type CommanderData = z.infer<typeof commanderSchema>;

export const formationSchema = z.strictObject({
  id,
  name: label,
  side: sideName,
  division: id.optional(),
  nationality: id,
  initiative: count,
});

export const divisionSchema = z.strictObject({
  id,
  name: label,
  initiative: count,
  /** Formations that the pair need not wait for; it covers them once all their markers are due (2.1.3). */
  mayPrecede: listOf(id).optional(),
});

const special = { id, name: label, side: sideName };
const nationalities = listOf(id).min(1);

/** The four effects of 2.1.2: Ney is an `assault`, Orange a `sortie`, Tir de salve a `salvo`. */
export const specialMarkerSchema = z.discriminatedUnion('kind', [
  z.strictObject({ ...special, kind: z.literal('assault'), initiative: count.optional(), units: positive }),
  z.strictObject({ ...special, kind: z.literal('charge'), initiative: count.optional() }),
  z.strictObject({
    ...special,
    kind: z.literal('sortie'),
    initiative: count.optional(),
    nationalities,
    distance: positive,
  }),
  z.strictObject({ ...special, kind: z.literal('salvo'), nationalities, units: positive.max(4), modifier }),
]);
export type SpecialMarkerData = z.infer<typeof specialMarkerSchema>;
export type SalvoData = Extract<SpecialMarkerData, { kind: 'salvo' }>;
