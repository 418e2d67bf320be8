import * as z from 'zod';
import { columnOf, isBlank } from '../../../battle/files/cells.ts';
import { readTable, type Row } from '../../../battle/files/index.ts';
import { unreadColumnsIn } from '../../../battle/files/layout.ts';
import { readingsOf } from '../../../battle/files/numbers.ts';
import { parseTable } from '../../../battle/files/parse-table.ts';
import type { TableOf } from '../../../battle/files/table.ts';
import { lexiconOf } from '../../../battle/files/words.ts';
import type { Fault } from '../../../battle/index.ts';
import { rowsCalled, rowsHolding, type Cells } from './row-lookup.ts';
import { TEXTS, type TableForm } from './table-form.ts';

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
  /** The lines that hold something, were not read, and have no fault to say so. */
  readonly skipped: readonly { readonly line: number; readonly content: string }[];
  readonly faults: readonly Fault[];
}

/** The headings that the editor shows or takes and that the files do not know, each with its column. */
function aliasesOf({ table, headingOf, aliases }: TableForm): Map<string, string> {
  const known = lexiconOf(table.columns.map(({ name }) => name));
  const all = table.columns.flatMap(({ name }) =>
    [...TEXTS.map((text) => headingOf(name, text)), ...(aliases?.[name] ?? [])].map(
      (alias) => [alias, name] as const,
    ),
  );
  return new Map(all.filter(([alias]) => !known(alias)));
}

/** Whether a cell is a heading of that column. */
export function heads(form: TableForm, cell: string, column: string): boolean {
  const aliases = [...aliasesOf(form)].filter(([, name]) => name === column).map(([alias]) => alias);
  return lexiconOf([column, ...aliases])(cell) !== undefined;
}

/** Pasted text cut up under its header, or null without one. What a cell means depends on the row it goes to. */
export function readHeaded(form: TableForm, rows: readonly Row[], clipboard: string): Headed | null {
  const aliases = aliasesOf(form);
  const names = [...form.table.columns.map(({ name }) => name), ...aliases.keys()];
  const loose: TableOf = {
    ...form.table,
    columns: names.map((name) => columnOf(name, z.string().optional())),
    notes: [...(form.table.notes ?? []), ...aliases.keys()],
    columnIn: (_, name) => loose.columns[names.indexOf(name)],
  };
  const found = parseTable(loose, clipboard);
  if (!found) return null;
  const called = rowsCalled(form, rows);
  const isName = (name: string): boolean =>
    called(name).length > 0 || rowsHolding(form, rows, { name }).length > 0;
  const { rowNumbers: numbers, faults } = readTable(loose, clipboard, isName)!;

  const columnIndexes = new Map<string, number>();
  for (const name of names.filter((each) => found.columnIndexes.has(each))) {
    const column = aliases.get(name) ?? name;
    if (!columnIndexes.has(column)) columnIndexes.set(column, found.columnIndexes.get(name)!);
  }
  if (numbers.length === 0 && faults.length === 0) return null;

  const ignored = unreadColumnsIn({ ...found, columnIndexes }, numbers).map(
    ({ heading, columnIndex, cells }) => ({
      heading,
      rank: columnIndex + 1,
      holdsText: cells.some((cell) => !isBlank(cell) && readingsOf(cell).length === 0),
    }),
  );
  const lines = numbers.map((line) => ({
    line,
    cells: Object.fromEntries(
      [...columnIndexes].map(([column, columnIndex]) => [column, found.cells[line - 1][columnIndex] ?? '']),
    ),
  }));
  const told = new Set([...numbers, ...faults.map(({ row }) => row)]);
  const contents = found.cells.map((cells) => cells.filter((cell) => !isBlank(cell)).join(' '));
  const skipped = contents
    .map((content, index) => ({ line: index + 1, content }))
    .filter(({ line, content }) => content !== '' && content !== contents[found.header] && !told.has(line));
  return { columns: [...columnIndexes.keys()], lines, ignored, skipped, faults };
}
