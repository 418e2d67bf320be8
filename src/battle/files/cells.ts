import * as z from 'zod';
import { misfitOf } from '../checks/shape.ts';
import { faultOf, quoted, type Fault } from '../faults.ts';
import { hexNumber, id, MOST } from '../schema/values.ts';
import { unwrapped, choicesOf, type Schema } from '../schema/walk.ts';
import { nearestWord, withoutAccents } from '../spelling.ts';
import { unescapeCell } from './escape.ts';
import { readingsOf } from './numbers.ts';
import { lexiconOf } from './words.ts';

export type FileLanguage = 'en' | 'fr';

/** `null` is barred, and `undefined` an empty cell. */
export type CellValue = string | number | boolean | null | readonly string[] | undefined;

export interface Column {
  readonly name: string;
  readonly kind: 'text' | 'id' | 'ids' | 'number' | 'boolean' | 'choice';
  /** Of a choice, or of each item of a list. */
  readonly choices: readonly string[];
  readonly optional: boolean;
  readonly barrable: boolean;
  /** Holds the bounds. */
  readonly schema: Schema;
}

const WORDS = {
  en: { yes: 'yes', no: 'no', barred: 'barred' },
  fr: { yes: 'oui', no: 'non', barred: 'interdit' },
};

/** What people put in a cell that has nothing to hold. */
const NOTHING = /^([-–—]|n\/?a|none|null|aucune?|néant|s\.?o\.?)$/i;

const truthOf = lexiconOf(['yes', 'no']);
const barredOf = lexiconOf(['barred']);

function kindOf(schema: Schema): Column['kind'] {
  if (schema instanceof z.ZodNumber) return 'number';
  if (schema instanceof z.ZodBoolean) return 'boolean';
  if (schema instanceof z.ZodArray) return 'ids';
  if (choicesOf(schema).length > 0) return 'choice';
  return schema === id ? 'id' : 'text';
}

/** The schema of an item if this is a list's, and else the schema itself. */
function itemSchemaOf(schema: Schema): Schema {
  const own = unwrapped(schema);
  return own instanceof z.ZodArray ? (own.element as Schema) : own;
}

export function columnOf(name: string, schema: Schema): Column {
  return {
    name,
    kind: kindOf(unwrapped(schema)),
    choices: choicesOf(itemSchemaOf(schema)),
    optional: schema instanceof z.ZodOptional,
    barrable: schema instanceof z.ZodNullable,
    schema,
  };
}

/** Without the padding, hard spaces and invisible marks that come along with pasted text. */
export function cleanCell(text: string): string {
  return text
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[\u00a0\u202f]/g, ' ')
    .trim()
    .normalize();
}

export function isBlank(cell: string): boolean {
  return cleanCell(cell) === '' || NOTHING.test(cleanCell(cell));
}

/** `Piré`, `L’Héritier` and `van Merlen` as ids, but for their case. */
function asId(text: string): string {
  return withoutAccents(text)
    .replace(/['’]/g, '')
    .replace(/[\s_–‑]+/g, '-');
}

/** The values that a cell may mean: two if it is ambiguous. If it fits none that the column takes, its text. */
export function meaningsOf(column: Column, cell: string): CellValue[] {
  const text = unescapeCell(cleanCell(cell));
  // As a choice, "none" is a value.
  const isNothing =
    column.optional && column.kind !== 'text' && NOTHING.test(text) && !lexiconOf(column.choices)(text);
  if (text === '' || isNothing) return [column.kind === 'ids' && !column.optional ? [] : undefined];
  switch (column.kind) {
    case 'text':
      // A spreadsheet takes 0905 for the number 905.
      return [column.schema === hexNumber && /^\d{3}$/.test(text) ? `0${text}` : text];
    case 'id':
      return [z.validate(id, asId(text)) ? asId(text) : text];
    case 'ids': {
      const choiceOf = lexiconOf(column.choices);
      return [
        text
          .split(/[\s,;|]+/, MOST.items + 2)
          .filter(Boolean)
          .map((item) => choiceOf(item) ?? asId(item)),
      ];
    }
    case 'choice':
      return [lexiconOf(column.choices)(text) ?? text];
    case 'boolean': {
      const truth = truthOf(text.replace(/[.,]0+$/, ''));
      return [truth && !text.startsWith('-') ? truth === 'yes' : text];
    }
    case 'number': {
      if (column.barrable && barredOf(text)) return [null];
      const readings = readingsOf(text.replace(/^'/, ''));
      const fitting = readings.filter((reading) => z.validate(column.schema, reading));
      return fitting.length > 0 ? fitting : [readings[0] ?? text];
    }
  }
}

function misfitIn({ kind, schema }: Column, value: CellValue): ReturnType<typeof misfitOf> {
  if (kind !== 'ids' || !Array.isArray(value)) return misfitOf(schema, value);
  if (value.length === 0) return z.validate(schema, value) ? null : ['missing', {}];
  const item = itemSchemaOf(schema);
  return misfitOf(
    item.optional(),
    value.find((each) => !z.validate(item, each)),
  );
}

/** A cell as a person typed it or a spreadsheet saved it. With a fault, the value is not one to keep. */
export function readCell(column: Column, cell: string): { value: CellValue; fault?: Fault } {
  const [value, other] = meaningsOf(column, cell);
  if (other !== undefined) {
    const values = { value: quoted(cleanCell(cell)), one: Number(value), other: Number(other) };
    return { value, fault: faultOf(cell.includes('(') ? 'bracketedNumber' : 'ambiguousNumber', values) };
  }
  const misfit = misfitIn(column, value);
  if (!misfit) return { value };
  const suggestion = nearestWord(cell, column.choices);
  return { value, fault: faultOf(...misfit, suggestion ? { suggestion } : {}) };
}

/** A value as `readCell` reads it back. */
export function showCell(value: CellValue, language: FileLanguage): string {
  if (value === undefined) return '';
  if (value === null) return WORDS[language].barred;
  if (typeof value === 'boolean') return WORDS[language][value ? 'yes' : 'no'];
  if (typeof value === 'number') return language === 'fr' ? String(value).replace('.', ',') : String(value);
  return typeof value === 'string' ? value : value.join(' ');
}
