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
export function cellKey(row: number, place: number): string {
  return `${row} ${place}`;
}

/** `A` for the first column, `AA` for the 27th. */
export function lettersOf(place: number): string {
  return (place < 26 ? '' : lettersOf(Math.floor(place / 26) - 1)) + String.fromCharCode(65 + (place % 26));
}

/** What the spreadsheet did to a cell, if its column cannot take that. No rule reads a column of notes. */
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
