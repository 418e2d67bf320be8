import { faultOf, quoted, type Fault } from '../faults.ts';
import { isBlank, readCell, trimmed, type Column } from './cells.ts';
import { readingsOf } from './numbers.ts';
import type { Sheet } from './sheet.ts';

type Cells = readonly string[];

const REMARK = /^#(\s|#|$)/;
const TOTAL = /(^|\s)(sous[- ]?|sub-?)?(totals?|totaux|somme|sum)([\s:]|$)/i;
const MOST_COLUMNS_NAMED = 100;

export function isEmpty(row: Cells): boolean {
  return row.every((cell) => cell.trim() === '');
}

/** What a row has in the table's own columns. */
export function filledIn({ places }: Sheet, row: Cells): string[] {
  const filled: string[] = [];
  for (const place of places.values()) {
    const cell = row[place] && trimmed(row[place]);
    if (cell) filled.push(cell);
  }
  return filled;
}

/** The label of what looks like a sum: that, then only figures. A wide table's own rows hold more than two words. */
export function totalIn(sheet: Sheet, row: Cells): string | null {
  const words = filledIn(sheet, row).filter((cell) => !isBlank(cell) && readingsOf(cell).length === 0);
  if (words.length > (sheet.places.size > 4 ? 2 : 1)) return null;
  return words.find((cell) => TOTAL.test(cell)) ?? null;
}

/** With other words, as in "Volontaires de la Somme", it may be a name. */
export function isSurelyTotal(label: string): boolean {
  return !/\p{L}/u.test(label.replace(TOTAL, ''));
}

export function isRemark(sheet: Sheet, row: Cells): boolean {
  if (REMARK.test(row.find((cell) => cell !== '') ?? '')) return true;
  const filled = filledIn(sheet, row);
  return filled.length === 1 && REMARK.test(filled[0]);
}

/** Not an empty row, a `#` remark, the header said again, or a note beside the table. */
export function isData(sheet: Sheet, row: Cells): boolean {
  if (isEmpty(row) || isRemark(sheet, row) || filledIn(sheet, row).length === 0) return false;
  const { cells, header, places } = sheet;
  return [...places.values()].some((place) => trimmed(row[place] ?? '') !== trimmed(cells[header][place]));
}

/** A column that is none of the table's, with its cell in each row of data. */
export interface Unread {
  readonly place: number;
  /** Empty if it has none. */
  readonly heading: string;
  readonly cells: Cells;
  /** Whether most of its cells are figures. */
  readonly isOfFigures: boolean;
}

/** Those that hold anything. `numbers` are the rows of data, from 1. */
export function unreadIn({ cells, header, places }: Sheet, numbers: readonly number[]): Unread[] {
  const read = new Set(places.values());
  return cells[header]
    .slice(0, MOST_COLUMNS_NAMED)
    .map((heading, place) => ({
      place,
      heading: quoted(trimmed(heading)),
      cells: numbers.map((row) => trimmed(cells[row - 1][place] ?? '')),
    }))
    .filter((column) => !read.has(column.place) && column.cells.some((cell) => cell !== ''))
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
export function splitNumber(column: Column, cell: string, next: Unread, index: number): Fault | null {
  const [whole, rest] = [trimmed(cell), next.cells[index]];
  if (column.kind !== 'number' || !/^[-+−]?\d{1,9}$/.test(whole) || !/^\d{1,9} ?%?$/.test(rest)) return null;
  const number = `${whole}.${rest}`;
  const isForWords = /^(meaning)?$/i.test(next.heading);
  if (!isForWords && (next.isOfFigures || !fits(column, number))) return null;
  return faultOf('splitNumber', { value: `${whole},${rest}`, number, rest });
}
