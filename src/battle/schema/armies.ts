import * as z from 'zod';
import { ARM_NAMES, PACES, UNIT_TYPES } from '../vocabulary.ts';
import { colour, count, id, label, listOf, modifier, positive, sideName, wordingOf } from './values.ts';

const LONGEST_ARMY_NAME = 40;

/** Neither field has a default, which would change the checksum of a battle without it. */
export const armySchema = z.strictObject({
  name: wordingOf(LONGEST_ARMY_NAME)
    .describe(
      'Such as "Americans" or "Continental Army". If sentences give it the wrong article, write it with the right one.',
    )
    .optional(),
  colour: colour.optional(),
});
export type ArmyData = z.infer<typeof armySchema>;

export const namedArmiesSchema = z.record(sideName, armySchema);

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

const SPECIAL_KINDS = ['assault', 'charge', 'sortie', 'salvo'] as const;
export type SpecialKind = (typeof SPECIAL_KINDS)[number];

/** A special marker and its profile (2.1.2). `profile.ts` explains each field, and what it is when left out. */
export const specialMarkerSchema = z.strictObject({
  id,
  name: label,
  side: sideName,
  kind: z.enum(SPECIAL_KINDS).optional(),
  initiative: count.optional(),
  units: positive.optional(),
  nationalities: listOf(id).min(1).optional(),
  distance: positive.optional(),
  modifier: modifier.optional(),
  arms: listOf(z.enum(ARM_NAMES), ARM_NAMES.length).min(1).optional(),
  formations: listOf(id).min(1).optional(),
  statusFirst: z.boolean().optional(),
  movement: z.enum(PACES).optional(),
  fire: z.boolean().optional(),
  shock: z.boolean().optional(),
  charge: z.boolean().optional(),
  strikers: positive.optional(),
  mustShock: z.boolean().optional(),
  salvo: z.boolean().optional(),
});
export type SpecialMarkerData = z.infer<typeof specialMarkerSchema>;
