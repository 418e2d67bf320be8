import { faultOf, quoted, type Fault } from '../faults.ts';
import type { Column } from './cells.ts';

/** What a cell is, when its text does not tell. `uncomputed` is a formula that was saved without its result. */
export type CellKind = 'date' | 'error' | 'uncomputed' | 'decimal';

/** One sheet of a workbook, from A1, with each cell as text. */
export interface Worksheet {
  readonly name: string;
  readonly isHidden: boolean;
  readonly cells: readonly (readonly string[])[];
  /** By `cellKey`. */
  readonly kinds: ReadonlyMap<string, CellKind>;
}

/** Both from 0. */
export function cellKey(row: number, columnIndex: number): string {
  return `${row} ${columnIndex}`;
}

/** `A` for the first column, `AA` for the 27th. */
export function lettersOf(columnIndex: number): string {
  return (
    (columnIndex < 26 ? '' : lettersOf(Math.floor(columnIndex / 26) - 1)) +
    String.fromCharCode(65 + (columnIndex % 26))
  );
}

/**
 * The fault for a cell that the spreadsheet turned into an error, a date or a number. In a column of notes, a date is
 * only a warning.
 */
export function faultOfKind(
  kind: CellKind | undefined,
  column: Column,
  cell: string,
  isNote: boolean,
): Fault | null {
  const values = { value: quoted(cell) };
  if (kind === 'error') return faultOf('errorCell', values);
  if (kind === 'uncomputed') return faultOf('uncomputedCell', values);
  if (kind === 'date')
    return faultOf('dateCell', values, isNote && column.kind === 'text' ? { severity: 'warning' } : {});
  return kind && column.kind === 'text' ? faultOf('numberForName', values, { severity: 'warning' }) : null;
}
