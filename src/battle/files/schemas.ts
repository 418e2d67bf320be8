import * as z from 'zod';
import { battleSchema } from '../schema/battle.ts';
import { mapSchema } from '../schema/map.ts';
import { BATTLE_FORMAT, BATTLE_VERSION } from './format.ts';

const pointer = { $schema: z.string().optional() };
const heading = { ...pointer, format: z.literal(BATTLE_FORMAT), version: z.literal(BATTLE_VERSION) };
const { id, name, turnOneHour, standings, sides, scenarios } = battleSchema.shape;

const SCHEMAS = {
  battle: ['A battle’s heading', z.strictObject({ ...heading, id, name, turnOneHour, standings, sides })],
  map: ['A battle’s map', z.strictObject({ ...pointer, ...mapSchema.shape })],
  scenarios: ['A battle’s scenarios', z.strictObject({ ...pointer, scenarios })],
  shareable: ['A whole battle in one file', z.strictObject({ ...heading, ...battleSchema.shape })],
} as const;

export function schemaFileOf(name: keyof typeof SCHEMAS): string {
  return `schema/${name}.schema.json`;
}

/** By file name: the published JSON Schemas, in the draft that every editor knows. */
export function jsonSchemas(): Record<string, object> {
  return Object.fromEntries(
    Object.entries(SCHEMAS).map(([name, [title, schema]]) => [
      schemaFileOf(name as keyof typeof SCHEMAS),
      { title, ...z.toJSONSchema(schema, { target: 'draft-7', io: 'input' }) },
    ]),
  );
}
