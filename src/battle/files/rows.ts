import { faultOf, isBlocking, MOST_FAULTS, quoted, type Fault } from '../faults.ts';
import { nearestWord } from '../spelling.ts';
import { isBlank, readCell, trimmed, type CellValue } from './cells.ts';
import { filledIn, isData, isSurelyTotal, splitNumber, totalIn, unreadIn, type Unread } from './layout.ts';
import { sheetOf, type Sheet } from './sheet.ts';
import { isDate } from './shield.ts';
import { straysIn } from './strays.ts';
import type { Row, TableOf } from './table.ts';
import { lexiconOf } from './words.ts';
import { cellKey, faultOfKind, type Worksheet } from './worksheet.ts';

export interface TableRead {
  /** With only the `columns` that the text has. */
  readonly rows: readonly Row[];
  readonly columns: readonly string[];
  readonly faults: readonly Fault[];
  /** By row: its number in the text, from 1. */
  readonly numbers: readonly number[];
  /** By column: its heading as written. */
  readonly headings: ReadonlyMap<string, string>;
  /** The header's number in the text. */
  readonly header: number;
  readonly unread: readonly Unread[];
  /** False if rows were lost to an open quote or to the table's limit. */
  readonly isWhole: boolean;
}

function readRow(
  table: TableOf,
  { places, cells, kinds }: Sheet,
  index: number,
  report: (fault: Fault, column: string) => void,
): Row {
  const row: Record<string, CellValue> = {};
  // In the table's order, since a row's key or kind decides what its later cells hold.
  for (const { name } of table.columns.filter((column) => places.has(column.name))) {
    const cell = cells[index][places.get(name)!] ?? '';
    const kind = kinds?.get(cellKey(index, places.get(name)!));
    // A chart's row pasted without its key is read by the columns' own kinds.
    const isKeyless = table.keys && !places.has(table.columns[0].name);
    const column = isKeyless ? table.columns.find((own) => own.name === name) : table.columnIn(row, name);
    if (!column) {
      if (!isBlank(cell)) report(faultOf('unusedCell', { value: quoted(cell) }), name);
      continue;
    }
    // A spreadsheet's own 1.125 is never 1125, as it might be if typed.
    const { value, fault } = readCell(
      column,
      kind === 'decimal' && column.kind === 'number' ? cell.replace(/\.\d{3}$/, '$&0') : cell,
    );
    const mangled = faultOfKind(kind, column, cell, table.notes?.includes(name) ?? false);
    row[name] = value;
    if (mangled) {
      report(mangled, name);
      if (table.keys && column === table.columns[0]) return row;
      continue;
    }
    if (fault && table.keys && column === table.columns[0]) {
      const suggestion = nearestWord(cell, table.keys);
      report(faultOf('unknownRow', { value: quoted(cell) }, suggestion ? { suggestion } : {}), name);
      return row;
    }
    if (fault) report(fault, name);
    else if (column.kind === 'text' && !kinds && isDate(trimmed(cell)))
      report(faultOf('dateForName', { value: trimmed(cell) }, { severity: 'warning' }), name);
  }
  return row;
}

/** One fault in place of many, for a row that is more likely the title of a section than a row left unfinished. */
function labelFault(
  table: TableOf,
  filled: readonly string[],
  faults: readonly Fault[],
  row: Row,
): Fault | null {
  if (filled.length > 2 || table.keys?.includes(row[table.columns[0].name] as string)) return null;
  const isLabel = table.keys
    ? filled.length === 1 && faults.some(({ code, suggestion }) => code === 'unknownRow' && !suggestion)
    : faults.filter(isBlocking).length > filled.length;
  return isLabel ? faultOf('labelRow', { value: quoted(filled.join(' ')) }) : null;
}

function splitNumbersIn(
  table: TableOf,
  sheet: Sheet,
  { rows, numbers, headings, unread, faults }: TableRead,
): Fault[] {
  const faulty = new Set(faults.filter(isBlocking).map(({ row }) => row));
  return [...sheet.places].flatMap(([name, place]) => {
    const next = unread.find((column) => column.place === place + 1);
    if (!next || sheet.delimiter !== ',') return [];
    return numbers.flatMap((row, i) => {
      const column = faulty.has(row) ? null : table.columnIn(rows[i], name);
      const fault = column && splitNumber(column, sheet.cells[row - 1][place] ?? '', next, i);
      return fault ? [{ ...fault, row, column: headings.get(name) }] : [];
    });
  });
}

/**
 * The rows under a header, in any order of columns and in either language. Null if there is no header.
 * `isName` tells the labels that call one of the table's rows, however like a sum's they look.
 */
export function readTable(
  table: TableOf,
  source: string | Worksheet,
  isName: (label: string) => boolean = () => false,
): TableRead | null {
  const sheet = sheetOf(table, source);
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
    header: header + 1,
    unread: unreadIn(sheet, numbers),
    isWhole,
  });

  // A chart's stray rows are named one by one, up to a point.
  const most = table.keys ? MOST_FAULTS : table.most;
  let labels = 0;
  const keyNamed = lexiconOf(table.keys ?? []);
  const totals = new Set<number>();
  for (let index = header + 1; index < Math.min(cells.length, brokenAt - 1); index++) {
    if (!isData(sheet, cells[index])) continue;
    const row = index + 1;
    const total = totalIn(sheet, cells[index]);
    if (total !== null && !isName(total)) {
      totals.add(row);
      const isSure = isSurelyTotal(total) && !filledIn(sheet, cells[index]).some(keyNamed);
      if (!isSure && labels++ < MOST_FAULTS)
        faults.push(faultOf('totalRow', { value: quoted(total) }, { row, severity: 'warning' }));
      continue;
    }
    const own: Fault[] = [];
    const values = readRow(table, sheet, index, (fault, name) =>
      own.push({ ...fault, row, column: headings.get(name) }),
    );
    const label = labelFault(table, filledIn(sheet, cells[index]), own, values);
    if (label && labels++ < MOST_FAULTS) {
      faults.push({ ...label, row });
      continue;
    }
    if (rows.length === most) {
      return { ...read(false), faults: [faultOf('tooManyRows', { most: table.most }, { row })] };
    }
    if (cells[index].slice(cells[header].length).some((cell) => trimmed(cell) !== ''))
      faults.push(faultOf('extraCells', {}, { row }));
    faults.push(...own);
    rows.push(values);
    numbers.push(row);
  }
  const whole = read(brokenAt === Infinity);
  faults.push(...splitNumbersIn(table, sheet, whole));
  const named = new Set(faults.filter((fault) => isBlocking(fault) || !fault.column).map(({ row }) => row));
  return whole.isWhole
    ? { ...whole, faults: [...faults, ...straysIn(table, sheet, numbers, totals, named)] }
    : whole;
}
