import * as z from 'zod';
import { isRecord } from '../faults.ts';

export type Schema = z.ZodType;

/** A schema without its `optional`, `nullable` and `default` wrappers. */
export function unwrapped(schema: Schema): Schema {
  const wraps =
    schema instanceof z.ZodOptional || schema instanceof z.ZodNullable || schema instanceof z.ZodDefault;
  return wraps ? unwrapped(schema.unwrap() as Schema) : schema;
}

export function choicesOf(schema: Schema): string[] {
  if (schema instanceof z.ZodEnum) return schema.options.map(String);
  return schema instanceof z.ZodLiteral ? [String(schema.value)] : [];
}

/** The fields of an object, or of a record whose keys are a fixed list. */
export function fieldSchemasOf(schema: Schema): Record<string, Schema> | null {
  if (schema instanceof z.ZodObject) return schema.shape;
  if (!(schema instanceof z.ZodRecord && schema.keyType instanceof z.ZodEnum)) return null;
  const value = schema.valueType as Schema;
  const isPartial = z.validate(schema, {});
  return Object.fromEntries(
    choicesOf(schema.keyType).map((key) => [key, isPartial ? value.optional() : value]),
  );
}

/**
 * The member of a union that a value is meant for: the object schema if the value is an object, and
 * otherwise the other.
 */
export function formFor(union: z.ZodUnion, value: unknown): Schema {
  return (union.options as Schema[]).find((option) => option instanceof z.ZodObject === isRecord(value))!;
}

/** The schema of the item at a list's index. */
export function itemOf(schema: z.ZodArray | z.ZodTuple, index: number): Schema | undefined {
  return (schema instanceof z.ZodArray ? schema.element : schema.def.items[index]) as Schema | undefined;
}

export function lengthsOf(schema: z.ZodArray | z.ZodTuple): { minimum?: number; maximum?: number } {
  if (schema instanceof z.ZodTuple)
    return { minimum: schema.def.items.length, maximum: schema.def.items.length };
  const bounds = (schema.def.checks ?? []).map((check) => check._zod.def);
  return Object.assign({}, ...bounds) as { minimum?: number; maximum?: number };
}
