import { faultOf, quoted, type Fault } from '../faults.ts';
import { isBlank, readCell, trimmed, type Column } from './cells.ts';
import { readingsOf } from './numbers.ts';
import type { Sheet } from './sheet.ts';

type Cells = readonly string[];

const REMARK = /^#(\s|#|$)/;
const TOTAL = /(^|\s)(sous[- ]?|sub-?)?(totals?|totaux|somme|sum)([\s:]|$)/i;
const MOST_COLUMNS_NAMED = 100;

/** What a row has in the table's own columns. */
export function filledIn({ places }: Sheet, row: Cells): string[] {
  return [...places.values()].map((place) => trimmed(row[place] ?? '')).filter((cell) => cell !== '');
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

/** Not an empty row, a `#` remark, the header said again, or a note beside the table. */
export function isData(sheet: Sheet, row: Cells): boolean {
  if (REMARK.test(row.find((cell) => cell !== '') ?? '#')) return false;
  const { cells, header, places } = sheet;
  const filled = filledIn(sheet, row);
  if (filled.length === 0 || (filled.length === 1 && REMARK.test(filled[0]))) return false;
  return [...places.values()].some((place) => trimmed(row[place] ?? '') !== trimmed(cells[header][place]));
}

/** A column that is none of the table's, with its cell in each row of data. */
export interface Unread {
  readonly place: number;
  /** Empty if it has none. */
  readonly heading: string;
  readonly cells: Cells;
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
    .filter((column) => !read.has(column.place) && column.cells.some((cell) => cell !== ''));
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
  const isOfFigures = (): boolean =>
    2 * next.cells.filter((each) => /^[-+−]?\d/.test(each)).length > next.cells.length;
  if (!isForWords && (!fits(column, number) || isOfFigures())) return null;
  return faultOf('splitNumber', { value: `${whole},${rest}`, number, rest });
}
