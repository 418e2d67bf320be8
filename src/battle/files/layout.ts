import { faultOf, quoted, type Fault } from '../faults.ts';
import { isBlank, readCell, cleanCell, type Column } from './cells.ts';
import { readingsOf } from './numbers.ts';
import type { ParsedTable } from './parse-table.ts';

type Cells = readonly string[];

const REMARK = /^#(\s|#|$)/;
const TOTAL = /(^|\s)(sous[- ]?|sub-?)?(totals?|totaux|somme|sum)([\s:]|$)/i;
const MOST_COLUMNS_NAMED = 100;

export function isEmpty(row: Cells): boolean {
  return row.every((cell) => cell.trim() === '');
}

/** What a row has in the table's own columns. */
export function filledIn({ columnIndexes }: ParsedTable, row: Cells): string[] {
  const filled: string[] = [];
  for (const columnIndex of columnIndexes.values()) {
    const cell = row[columnIndex] && cleanCell(row[columnIndex]);
    if (cell) filled.push(cell);
  }
  return filled;
}

/**
 * The label of a row that looks like a total: a word such as "Total", then figures. Null if the row has too many
 * words for that.
 */
export function totalIn(parsed: ParsedTable, row: Cells): string | null {
  const words = filledIn(parsed, row).filter((cell) => !isBlank(cell) && readingsOf(cell).length === 0);
  if (words.length > (parsed.columnIndexes.size > 4 ? 2 : 1)) return null;
  return words.find((cell) => TOTAL.test(cell)) ?? null;
}

/**
 * Whether a label is only the word for a total. With other words, as in "Volontaires de la Somme", it may be a name.
 */
export function isSurelyTotal(label: string): boolean {
  return !/\p{L}/u.test(label.replace(TOTAL, ''));
}

export function isRemark(parsed: ParsedTable, row: Cells): boolean {
  if (REMARK.test(row.find((cell) => cell !== '') ?? '')) return true;
  const filled = filledIn(parsed, row);
  return filled.length === 1 && REMARK.test(filled[0]);
}

/** Not an empty row, a `#` remark, the header said again, or a note beside the table. */
export function isData(parsed: ParsedTable, row: Cells): boolean {
  if (isEmpty(row) || isRemark(parsed, row) || filledIn(parsed, row).length === 0) return false;
  const { cells, header, columnIndexes } = parsed;
  return [...columnIndexes.values()].some(
    (columnIndex) => cleanCell(row[columnIndex] ?? '') !== cleanCell(cells[header][columnIndex]),
  );
}

/** A column that is none of the table's, with its cell in each row of data. */
export interface UnreadColumn {
  readonly columnIndex: number;
  /** Empty if it has none. */
  readonly heading: string;
  readonly cells: Cells;
  /** Whether most of its cells are figures. */
  readonly isOfFigures: boolean;
}

/** The unread columns that hold anything. `rowNumbers` are the rows of data, from 1. */
export function unreadColumnsIn(
  { cells, header, columnIndexes }: ParsedTable,
  rowNumbers: readonly number[],
): UnreadColumn[] {
  const read = new Set(columnIndexes.values());
  return cells[header]
    .slice(0, MOST_COLUMNS_NAMED)
    .map((heading, columnIndex) => ({
      columnIndex,
      heading: quoted(cleanCell(heading)),
      cells: rowNumbers.map((row) => cleanCell(cells[row - 1][columnIndex] ?? '')),
    }))
    .filter((column) => !read.has(column.columnIndex) && column.cells.some((cell) => cell !== ''))
    .map((column) => ({
      ...column,
      isOfFigures: 2 * column.cells.filter((cell) => /^[-+−]?\d/.test(cell)).length > column.cells.length,
    }));
}

export function fits(column: Column, cell: string): boolean {
  return !isBlank(cell) && !readCell(column, cell).fault;
}

/**
 * Between commas, `1,5` is two cells, and its 5 is lost if the next column is not read. `index` is the row's
 * among the rows of data. A column of the author's that is full of figures is no sign of this.
 */
export function splitNumber(column: Column, cell: string, next: UnreadColumn, index: number): Fault | null {
  const [whole, rest] = [cleanCell(cell), next.cells[index]];
  if (column.kind !== 'number' || !/^[-+−]?\d{1,9}$/.test(whole) || !/^\d{1,9} ?%?$/.test(rest)) return null;
  const number = `${whole}.${rest}`;
  const isForWords = /^(meaning)?$/i.test(next.heading);
  if (!isForWords && (next.isOfFigures || !fits(column, number))) return null;
  return faultOf('splitNumber', { value: `${whole},${rest}`, number, rest });
}
