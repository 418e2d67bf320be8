import { faultOf, isBlocking, MOST_FAULTS, quoted, type Fault } from '../faults.ts';
import { nearestWord } from '../spelling.ts';
import { isBlank, readCell, cleanCell, type CellValue } from './cells.ts';
import { isDate } from './escape.ts';
import {
  filledIn,
  isData,
  isSurelyTotal,
  splitNumber,
  totalIn,
  unreadColumnsIn,
  type UnreadColumn,
} from './layout.ts';
import { parseTable, type ParsedTable } from './parse-table.ts';
import type { Row, TableOf } from './table.ts';
import { unreadRowsIn } from './unread-rows.ts';
import { lexiconOf } from './words.ts';
import { cellKey, faultOfKind, type Worksheet } from './worksheet.ts';

export interface TableRead {
  /** With only the `columns` that the text has. */
  readonly rows: readonly Row[];
  readonly columns: readonly string[];
  readonly faults: readonly Fault[];
  /** By row: its number in the text, from 1. */
  readonly rowNumbers: readonly number[];
  /** By column: its heading as written. */
  readonly headings: ReadonlyMap<string, string>;
  /** The header's number in the text. */
  readonly header: number;
  readonly unread: readonly UnreadColumn[];
  /** False if rows were lost to an open quote or to the table's limit. */
  readonly isWhole: boolean;
}

function readRow(
  table: TableOf,
  { columnIndexes, cells, kinds }: ParsedTable,
  index: number,
  report: (fault: Fault, column: string) => void,
): Row {
  const row: Record<string, CellValue> = {};
  // In the table's order, since a row's key or kind decides what its later cells hold.
  for (const { name } of table.columns.filter((column) => columnIndexes.has(column.name))) {
    const cell = cells[index][columnIndexes.get(name)!] ?? '';
    const kind = kinds?.get(cellKey(index, columnIndexes.get(name)!));
    // A chart's row pasted without its key is read by the columns' own kinds.
    const isKeyless = table.keys && !columnIndexes.has(table.columns[0].name);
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
    else if (column.kind === 'text' && !kinds && isDate(cleanCell(cell)))
      report(faultOf('dateForName', { value: cleanCell(cell) }, { severity: 'warning' }), name);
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
  parsed: ParsedTable,
  { rows, rowNumbers, headings, unread, faults }: TableRead,
): Fault[] {
  const faulty = new Set(faults.filter(isBlocking).map(({ row }) => row));
  return [...parsed.columnIndexes].flatMap(([name, columnIndex]) => {
    const next = unread.find((column) => column.columnIndex === columnIndex + 1);
    if (!next || parsed.delimiter !== ',') return [];
    return rowNumbers.flatMap((row, i) => {
      const column = faulty.has(row) ? null : table.columnIn(rows[i], name);
      const fault = column && splitNumber(column, parsed.cells[row - 1][columnIndex] ?? '', next, i);
      return fault ? [{ ...fault, row, column: headings.get(name) }] : [];
    });
  });
}

/**
 * The rows under a header, in any order of columns and in either language. Null if there is no header. `isName` says
 * whether a label that looks like a total is in fact the name of a row.
 */
export function readTable(
  table: TableOf,
  source: string | Worksheet,
  isName: (label: string) => boolean = () => false,
): TableRead | null {
  const parsed = parseTable(table, source);
  if (!parsed) return null;
  const { cells, header, columnIndexes } = parsed;
  const headings = new Map(
    [...columnIndexes].map(([name, columnIndex]) => [name, quoted(cleanCell(cells[header][columnIndex]))]),
  );
  const faults = [...parsed.faults];
  const rows: Row[] = [];
  const rowNumbers: number[] = [];
  const brokenAt = faults.find(({ code }) => code === 'openQuote')?.row ?? Infinity;
  const read = (isWhole: boolean): TableRead => ({
    rows,
    columns: [...columnIndexes.keys()],
    faults,
    rowNumbers,
    headings,
    header: header + 1,
    unread: unreadColumnsIn(parsed, rowNumbers),
    isWhole,
  });

  // A chart's unknown rows are each reported, up to the limit of faults.
  const most = table.keys ? MOST_FAULTS : table.most;
  let labels = 0;
  const keyNamed = lexiconOf(table.keys ?? []);
  const totals = new Set<number>();
  for (let index = header + 1; index < Math.min(cells.length, brokenAt - 1); index++) {
    if (!isData(parsed, cells[index])) continue;
    const row = index + 1;
    const total = totalIn(parsed, cells[index]);
    if (total !== null && !isName(total)) {
      totals.add(row);
      const isSure = isSurelyTotal(total) && !filledIn(parsed, cells[index]).some(keyNamed);
      if (!isSure && labels++ < MOST_FAULTS)
        faults.push(faultOf('totalRow', { value: quoted(total) }, { row, severity: 'warning' }));
      continue;
    }
    const own: Fault[] = [];
    const values = readRow(table, parsed, index, (fault, name) =>
      own.push({ ...fault, row, column: headings.get(name) }),
    );
    const label = labelFault(table, filledIn(parsed, cells[index]), own, values);
    if (label && labels++ < MOST_FAULTS) {
      faults.push({ ...label, row });
      continue;
    }
    if (rows.length === most) {
      return { ...read(false), faults: [faultOf('tooManyRows', { most: table.most }, { row })] };
    }
    if (cells[index].slice(cells[header].length).some((cell) => cleanCell(cell) !== ''))
      faults.push(faultOf('extraCells', {}, { row }));
    faults.push(...own);
    rows.push(values);
    rowNumbers.push(row);
  }
  const whole = read(brokenAt === Infinity);
  faults.push(...splitNumbersIn(table, parsed, whole));
  const named = new Set(faults.filter((fault) => isBlocking(fault) || !fault.column).map(({ row }) => row));
  return whole.isWhole
    ? { ...whole, faults: [...faults, ...unreadRowsIn(table, parsed, rowNumbers, totals, named)] }
    : whole;
}
