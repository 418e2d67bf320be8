import * as z from 'zod';
import { childOf, isRecord, quoted, type Fault, type FaultCode, type Path } from '../faults.ts';
import { colour, hexNumber, id, MOST } from '../schema/values.ts';
import {
  unwrapped,
  choicesOf,
  fieldSchemasOf,
  formFor,
  itemOf,
  lengthsOf,
  type Schema,
} from '../schema/walk.ts';
import type { Findings } from './findings.ts';

/** A colour is recognised by its pattern, since `describe` gives each field its own copy of the schema. */
const COLOUR_PATTERN = (colour.safeParse('').error!.issues[0] as z.core.$ZodIssueInvalidStringFormat).pattern;

/** A value of the right shape, so that the checks of coherence can run over the rest. */
function standIn(wrapped: Schema): unknown {
  const schema = unwrapped(wrapped);
  const fields = fieldSchemasOf(schema);
  if (fields) return Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, standIn(field)]));
  if (schema instanceof z.ZodRecord) return {};
  if (schema instanceof z.ZodArray) return [];
  if (schema instanceof z.ZodTuple) return (schema.def.items as Schema[]).map(standIn);
  if (schema instanceof z.ZodUnion) return standIn(schema.options[0] as Schema);
  if (schema instanceof z.ZodNumber) return 1;
  return schema instanceof z.ZodBoolean ? false : (choicesOf(schema)[0] ?? '');
}

/** Why a single value does not fit its schema, or null if it does. */
export function misfitOf(wrapped: Schema, given: unknown): [FaultCode, Fault['values']] | null {
  if (z.validate(wrapped, given)) return null;
  const [issue] = wrapped.safeParse(given).error!.issues;
  const schema = unwrapped(wrapped);
  const value = quoted(given);
  const choices = choicesOf(schema).join(', ');
  if (given === undefined || given === null || given === '') return ['missing', {}];
  if (choices) return ['notOneOf', { value, choices }];
  if (schema instanceof z.ZodBoolean) return ['notBoolean', { value }];
  if (schema instanceof z.ZodNumber) {
    if (!Number.isFinite(given))
      return [wrapped instanceof z.ZodNullable ? 'notCost' : 'notNumber', { value }];
    const number = { value: given as number };
    if (issue.code === 'too_big') return ['tooBig', { ...number, most: schema.maxValue! }];
    if (issue.code === 'too_small')
      return [issue.inclusive ? 'tooSmall' : 'notAbove', { ...number, least: schema.minValue! }];
    return [issue.code === 'not_multiple_of' ? 'notHalf' : 'notWhole', number];
  }
  if (schema === hexNumber) return ['badHex', { value }];
  if (schema === id) return ['badId', { value }];
  if (issue.code === 'invalid_format' && issue.pattern === COLOUR_PATTERN) return ['badColour', { value }];
  if (issue.code === 'invalid_format') return ['badLevel', { value }];
  return issue.code === 'too_big' ? ['tooLong', { most: Number(issue.maximum) }] : ['notText', { value }];
}

function checkFields(findings: Findings, fields: Record<string, Schema>, value: object, path: Path): object {
  const absent = Object.keys(fields).filter((key) => childOf(value, key) === undefined);
  for (const key of Object.keys(value)) {
    if (!Object.hasOwn(fields, key) && !findings.hasTooManyFaults)
      findings.rejectField([...path, key], 'unknownField', { value: quoted(key) }, { among: [key, absent] });
  }
  const entries = Object.entries(fields).map(([key, field]) => [
    key,
    checkShape(findings, field, childOf(value, key), [...path, key]),
  ]);
  return Object.fromEntries(entries.filter(([, field]) => field !== undefined)) as object;
}

function checkRecord(findings: Findings, schema: z.ZodRecord, value: object, path: Path): object {
  if (Object.keys(value).length > MOST.items) {
    findings.reject(path, 'tooMany', { most: MOST.items });
    return {};
  }
  const entries = Object.entries(value).flatMap(([key, item]) => {
    if (findings.hasTooManyFaults) return [];
    const misfit = misfitOf(schema.keyType as Schema, key);
    if (misfit) findings.reject([...path, key], ...misfit);
    return misfit ? [] : [[key, checkShape(findings, schema.valueType as Schema, item, [...path, key])]];
  });
  return Object.fromEntries(entries) as object;
}

/**
 * Reports each value that does not fit the schema, and gives the whole back with stand-ins in their place.
 * Zod judges single values only: on a whole battle it gives all or nothing, and a million faults overflow it.
 */
export function checkShape(findings: Findings, wrapped: Schema, value: unknown, path: Path): unknown {
  const schema = unwrapped(wrapped);
  const refuse = (code: FaultCode, values: Fault['values'] = {}): unknown => {
    const among = code === 'notOneOf' ? ([quoted(value), choicesOf(schema)] as const) : undefined;
    findings.reject(path, code, values, { among });
    return standIn(schema);
  };
  if (value === undefined || value === null) {
    const { success, data } = wrapped.safeParse(value);
    return success ? data : refuse('missing');
  }

  if (schema instanceof z.ZodArray || schema instanceof z.ZodTuple) {
    if (!Array.isArray(value)) return refuse('notList');
    const { minimum = 0, maximum = Infinity } = lengthsOf(schema);
    if (value.length > maximum) return refuse('tooMany', { most: maximum });
    if (value.length < minimum) return refuse('tooFew', { least: minimum });
    const items: unknown[] = [];
    for (let index = 0; index < value.length && !findings.hasTooManyFaults; index++)
      items.push(checkShape(findings, itemOf(schema, index)!, value[index], [...path, index]));
    return items;
  }
  if (schema instanceof z.ZodUnion) return checkShape(findings, formFor(schema, value), value, path);
  if (schema instanceof z.ZodObject || schema instanceof z.ZodRecord) {
    if (!isRecord(value)) return refuse('notObject');
    const fields = fieldSchemasOf(schema);
    return fields
      ? checkFields(findings, fields, value, path)
      : checkRecord(findings, schema as z.ZodRecord, value, path);
  }
  const misfit = misfitOf(wrapped, value);
  return misfit ? refuse(...misfit) : value;
}
