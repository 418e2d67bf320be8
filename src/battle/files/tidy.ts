import * as z from 'zod';
import { isRecord } from '../faults.ts';
import { hexNumber } from '../schema/values.ts';
import { unwrapped, fieldSchemasOf, formFor, itemOf, lengthsOf, type Schema } from '../schema/walk.ts';
import { columnOf, meaningsOf, cleanCell } from './cells.ts';
import { lexiconOf } from './words.ts';

/** `$schema`, and the keys under which people keep remarks in JSON. */
const REMARK = /^([$_]|\/\/)/;

/** A hex that lost its leading zero on the way through a spreadsheet, or never had it. */
function tidyHex(value: unknown): unknown {
  const digits = typeof value === 'number' || typeof value === 'string' ? cleanCell(String(value)) : '';
  const [, number] = /^(\d{3,4})([.,]0+)?$/.exec(digits) ?? [];
  return number?.padStart(4, '0') ?? value;
}

/** Corrects the spelling of keys, unless two would then be the same: the checks report those. */
function tidyEntries(
  value: object,
  keyFor: (key: string) => string,
  valueFor: (key: string, item: unknown) => unknown,
): object {
  const entries = new Map<string, unknown>();
  for (const [written, item] of Object.entries(value)) {
    if (REMARK.test(written)) continue;
    const meant = keyFor(written);
    const key = meant !== written && (entries.has(meant) || Object.hasOwn(value, meant)) ? written : meant;
    entries.set(key, valueFor(key, item));
  }
  return Object.fromEntries([...entries].filter(([, item]) => item !== undefined));
}

function tidyObject(schema: Schema, value: Record<string, unknown>): unknown {
  const fields = fieldSchemasOf(schema);
  if (fields) {
    const fieldNamed = lexiconOf(Object.keys(fields));
    return tidyEntries(
      value,
      (key) => (Object.hasOwn(fields, key) ? key : (fieldNamed(key) ?? key)),
      (key, item) => (Object.hasOwn(fields, key) ? tidy(fields[key], item) : item),
    );
  }
  if (!(schema instanceof z.ZodRecord)) return value;
  return tidyEntries(
    value,
    (key) => (tidy(schema.keyType as Schema, key) as string) ?? key,
    (_, item) => tidy(schema.valueType as Schema, item),
  );
}

/** Reads JSON's values as leniently as a table's cells. What cannot be mended is left for the checks to name. */
export function tidy(wrapped: Schema, value: unknown): unknown {
  const schema = unwrapped(wrapped);
  if (value === null) return wrapped.safeParse(undefined).success ? undefined : null;
  if (schema === hexNumber) return tidyHex(value);
  if (schema instanceof z.ZodUnion) return tidy(formFor(schema, value), value);
  if (schema instanceof z.ZodArray || schema instanceof z.ZodTuple) {
    if (!Array.isArray(value) || value.length > lengthsOf(schema).maximum!) return value;
    return value.map((item, i) => tidy(itemOf(schema, i)!, item));
  }
  if (isRecord(value)) return tidyObject(schema, value);
  if (typeof value !== 'string' || schema instanceof z.ZodObject || schema instanceof z.ZodRecord)
    return value;
  const column = columnOf('', wrapped);
  if (column.kind === 'text') return value.normalize();
  const meanings = meaningsOf(column, value);
  return meanings.length === 1 ? meanings[0] : value;
}
