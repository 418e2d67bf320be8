import { faultOf, MOST_FAULTS, quoted, type Fault } from '../faults.ts';
import { nearest } from '../spelling.ts';
import { isBlank, readCell, trimmed, type Value } from './cells.ts';
import { readingsOf } from './numbers.ts';
import { sheetOf, type Sheet } from './sheet.ts';
import type { Row, Table } from './table.ts';

export interface TableRead {
  /** With only the `columns` that the text has. */
  readonly rows: readonly Row[];
  readonly columns: readonly string[];
  readonly faults: readonly Fault[];
  /** By row: its number in the text, from 1. */
  readonly numbers: readonly number[];
  /** By column: its heading as written. */
  readonly headings: ReadonlyMap<string, string>;
  /** False if rows were lost to an open quote or to the table's limit. */
  readonly isWhole: boolean;
}

/** A sum under the counters: its label, then only figures. */
function isTotal(cells: readonly string[]): boolean {
  const [label, ...rest] = cells.filter((cell) => cell !== '');
  return /^(totals?|totaux|somme|sum) ?:?$/i.test(label) && rest.every((cell) => readingsOf(cell).length > 0);
}

/** Not an empty row, a `#` remark, a total, the header said again, or a note beside the table. */
function isData({ cells, header, places }: Sheet, row: readonly string[]): boolean {
  if (/^#(\s|#|$)/.test(row[0]) || row.every((cell) => cell === '')) return false;
  const own = [...places.values()].map((place) => [trimmed(row[place] ?? ''), trimmed(cells[header][place])]);
  if (isTotal(own.map(([cell]) => cell))) return false;
  return own.some(([cell]) => cell !== '') && own.some(([cell, heading]) => cell !== heading);
}

function readRow(
  table: Table,
  { places }: Sheet,
  cells: readonly string[],
  report: (fault: Fault, column: string) => void,
): Row {
  const row: Record<string, Value> = {};
  // In the table's order, since a row's key or kind decides what its later cells hold.
  for (const { name } of table.columns.filter((column) => places.has(column.name))) {
    const cell = cells[places.get(name)!] ?? '';
    // A chart's row pasted without its key is read by the columns' own kinds.
    const isKeyless = table.keys && !places.has(table.columns[0].name);
    const column = isKeyless ? table.columns.find((own) => own.name === name) : table.columnIn(row, name);
    if (!column) {
      if (!isBlank(cell)) report(faultOf('unusedCell', { value: quoted(cell) }), name);
      continue;
    }
    const { value, fault } = readCell(column, cell);
    row[name] = value;
    if (fault && table.keys && column === table.columns[0]) {
      const suggestion = nearest(cell, table.keys);
      report(faultOf('unknownRow', { value: quoted(cell) }, suggestion ? { suggestion } : {}), name);
      return row;
    }
    if (fault) report(fault, name);
  }
  return row;
}

/** The rows under a header, in any order of columns and in either language. Null if there is no header. */
export function readTable(table: Table, text: string): TableRead | null {
  const sheet = sheetOf(table, text);
  if (!sheet) return null;
  const { cells, header, places } = sheet;
  const headings = new Map([...places].map(([name, place]) => [name, quoted(trimmed(cells[header][place]))]));
  const faults = [...sheet.faults];
  const rows: Row[] = [];
  const numbers: number[] = [];
  const brokenAt = faults.find(({ code }) => code === 'openQuote')?.row ?? Infinity;
  const read = (isWhole: boolean): TableRead => ({
    rows,
    columns: [...places.keys()],
    faults,
    numbers,
    headings,
    isWhole,
  });

  // A chart's stray rows are named one by one, up to a point.
  const most = table.keys ? MOST_FAULTS : table.most;
  for (let index = header + 1; index < Math.min(cells.length, brokenAt - 1); index++) {
    if (!isData(sheet, cells[index])) continue;
    const row = index + 1;
    if (rows.length === most) {
      return { ...read(false), faults: [faultOf('tooManyRows', { most: table.most }, { row })] };
    }
    if (cells[index].slice(cells[header].length).some((cell) => trimmed(cell) !== ''))
      faults.push(faultOf('extraCells', {}, { row }));
    rows.push(
      readRow(table, sheet, cells[index], (fault, name) =>
        faults.push({ ...fault, row, column: headings.get(name) }),
      ),
    );
    numbers.push(row);
  }
  return read(brokenAt === Infinity);
}
