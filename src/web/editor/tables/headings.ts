import * as z from 'zod';
import { columnOf, isBlank, trimmed } from '../../../battle/files/cells.ts';
import { readTable } from '../../../battle/files/index.ts';
import { readingsOf } from '../../../battle/files/numbers.ts';
import { sheetOf } from '../../../battle/files/sheet.ts';
import type { Table } from '../../../battle/files/table.ts';
import { lexiconOf } from '../../../battle/files/words.ts';
import { quoted } from '../../../battle/faults.ts';
import type { Fault } from '../../../battle/index.ts';
import { TEXTS, type Sheet } from './sheet.ts';

/** By column, as typed. */
export type Cells = Readonly<Record<string, string>>;

/** A pasted column that holds something and is none of the table's. */
export interface Ignored {
  readonly heading: string;
  /** From 1. */
  readonly rank: number;
  /** It may be what names the rows. */
  readonly holdsText: boolean;
}

export interface Headed {
  readonly columns: readonly string[];
  readonly lines: readonly { readonly line: number; readonly cells: Cells }[];
  readonly ignored: readonly Ignored[];
  readonly faults: readonly Fault[];
}

/** The headings that the editor shows or takes and that the files do not know, each with its column. */
function aliasesOf({ table, headingOf, aliases }: Sheet): Map<string, string> {
  const known = lexiconOf(table.columns.map(({ name }) => name));
  const all = table.columns.flatMap(({ name }) =>
    [...TEXTS.map((text) => headingOf(name, text)), ...(aliases?.[name] ?? [])].map(
      (alias) => [alias, name] as const,
    ),
  );
  return new Map(all.filter(([alias]) => !known(alias)));
}

/** Whether a cell is a heading of that column. */
export function heads(sheet: Sheet, cell: string, column: string): boolean {
  const aliases = [...aliasesOf(sheet)].filter(([, name]) => name === column).map(([alias]) => alias);
  return lexiconOf([column, ...aliases])(cell) !== undefined;
}

/** Pasted text cut up under its header, or null without one. What a cell means depends on the row it goes to. */
export function readHeaded(sheet: Sheet, clipboard: string): Headed | null {
  const aliases = aliasesOf(sheet);
  const names = [...sheet.table.columns.map(({ name }) => name), ...aliases.keys()];
  const loose: Table = {
    ...sheet.table,
    columns: names.map((name) => columnOf(name, z.string().optional())),
    notes: [...(sheet.table.notes ?? []), ...aliases.keys()],
    columnIn: (_, name) => loose.columns[names.indexOf(name)],
  };
  const found = sheetOf(loose, clipboard);
  if (!found) return null;
  const { numbers, faults } = readTable(loose, clipboard)!;
  if (numbers.length === 0 && faults.length === 0) return null;

  const places = new Map<string, number>();
  for (const name of names.filter((each) => found.places.has(each))) {
    const column = aliases.get(name) ?? name;
    if (!places.has(column)) places.set(column, found.places.get(name)!);
  }
  const read = new Set(places.values());
  const rows = numbers.map((line) => found.cells[line - 1]);
  const ignored = found.cells[found.header].flatMap((heading, place) => {
    const held = read.has(place) ? [] : rows.map((row) => row[place] ?? '').filter((cell) => !isBlank(cell));
    const holdsText = held.some((cell) => readingsOf(trimmed(cell)).length === 0);
    return held.length > 0 ? [{ heading: quoted(trimmed(heading)), rank: place + 1, holdsText }] : [];
  });
  const lines = rows.map((row, i) => ({
    line: numbers[i],
    cells: Object.fromEntries([...places].map(([column, place]) => [column, row[place] ?? ''])),
  }));
  return { columns: [...places.keys()], lines, ignored, faults };
}
