import Papa from 'papaparse';
import { faultOf, quoted, type Fault } from '../faults.ts';
import { nearestWord } from '../spelling.ts';
import { cleanCell } from './cells.ts';
import { predates, type TableOf } from './table.ts';
import { lexiconOf, spellingsOf, type Lexicon } from './words.ts';
import type { Worksheet } from './worksheet.ts';

const DELIMITERS = [',', ';', '\t', '|'];
/** A header is looked for under this many rows of title, notes and `sep=`. */
const MOST_ROWS_ABOVE = 50;
const MOST_ROWS_UNWRAPPED = 5000;
const WIDEST = 20_000;

/** Some text cut into cells, or a workbook's sheet, with the table's header found in it. */
export interface ParsedTable {
  readonly cells: readonly (readonly string[])[];
  /** Empty in a workbook. */
  readonly delimiter: string;
  readonly kinds?: Worksheet['kinds'];
  /** The index of the header among the rows. */
  readonly header: number;
  /** By the name of a column: its index in each row. */
  readonly columnIndexes: ReadonlyMap<string, number>;
  /** The faults of the header, and any unclosed quote. */
  readonly faults: readonly Fault[];
}

function parse(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  // Papa takes a quote after a space for part of the text.
  const padded = new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*)*")`, 'gm');
  const tight = text.replace(/\r\n?/g, '\n').replace(padded, '$1$2');
  return Papa.parse<string[]>(tight, { delimiter, newline: '\n', preview });
}

/** A spreadsheet that expects another delimiter takes each row for one cell, and saves it within quotes. */
function unwrapped(rows: string[][], delimiter: string): string[][] {
  const isWrapped = (row: string[], index: number): boolean =>
    index < MOST_ROWS_UNWRAPPED && row.length === 1 && row[0].includes(delimiter);
  return rows.map((row, index) => {
    const within = isWrapped(row, index) ? parse(row[0].replace(/\n$/, ''), delimiter, 2).data : [];
    return within.length === 1 ? within[0] : row;
  });
}

/** Text copied from a spreadsheet, as rows of cells. */
export function splitCells(text: string): string[][] {
  const { data, errors } = parse(text.replace(/\r?\n$/, ''), '\t');
  // A spreadsheet leaves a stray quote in a cell as it is.
  return errors.length > 0
    ? text
        .trimEnd()
        .split(/\r\n?|\n/)
        .map((line) => line.split('\t'))
    : data;
}

/**
 * For each cell of a row: the column that it would be the heading of. A remark in brackets is ignored if the whole
 * cell matches none.
 */
function headingsIn(columnNamed: Lexicon, row: readonly string[]): (string | undefined)[] {
  const cells = row.slice(0, WIDEST).map((cell) => cell.slice(0, 80));
  const exact = cells.map((cell) => (cell === '' ? undefined : columnNamed(cell)));
  const taken = new Set(exact);
  return cells.map((cell, i) => {
    const loose = /[([]/.test(cell) ? columnNamed(cell.replace(/[([].*/s, '')) : undefined;
    return exact[i] ?? (taken.has(loose) ? undefined : loose);
  });
}

function lexiconFor(table: TableOf): Lexicon {
  return lexiconOf(table.columns.map(({ name }) => name));
}

/** The first of the opening rows that names the most columns, with those columns. */
function bestHeader(
  columnNamed: Lexicon,
  rows: ParsedTable['cells'],
): { header: number; named: Set<string> } {
  let best = { header: 0, named: new Set<string>() };
  for (const [header, row] of rows.slice(0, MOST_ROWS_ABOVE).entries()) {
    const named = new Set(headingsIn(columnNamed, row).filter((name) => name !== undefined));
    if (named.size > best.named.size) best = { header, named };
  }
  return best;
}

/** Picks the delimiter that reveals the most known headings, which is surer than counting commas. */
function findHeader(columnNamed: Lexicon, text: string): { delimiter: string; header: number } | null {
  let best = null;
  let most = 1;
  for (const delimiter of DELIMITERS) {
    const rows = unwrapped(parse(text, delimiter, MOST_ROWS_ABOVE).data, delimiter);
    const { header, named } = bestHeader(columnNamed, rows);
    if (named.size > most) [best, most] = [{ delimiter, header }, named.size];
  }
  return best;
}

export function hasHeader(table: TableOf, text: string): boolean {
  return findHeader(lexiconFor(table), text) !== null;
}

/** The table's columns that a sheet's best row of headings names. */
export function columnsNamedIn(table: TableOf, { cells }: Worksheet): ReadonlySet<string> {
  return bestHeader(lexiconFor(table), cells).named;
}

function cut(columnNamed: Lexicon, source: string | Worksheet): Omit<ParsedTable, 'columnIndexes'> | null {
  if (typeof source !== 'string') {
    const { header, named } = bestHeader(columnNamed, source.cells);
    return named.size > 1
      ? { cells: source.cells, kinds: source.kinds, delimiter: '', header, faults: [] }
      : null;
  }
  const found = findHeader(columnNamed, source);
  if (!found) return null;
  const { data, errors } = parse(source, found.delimiter);
  const faults = errors.slice(0, 1).map(({ row = 0 }) => faultOf('openQuote', {}, { row: row + 1 }));
  return { ...found, cells: unwrapped(data, found.delimiter), faults };
}

export function parseTable(table: TableOf, source: string | Worksheet): ParsedTable | null {
  const columnNamed = lexiconFor(table);
  const found = cut(columnNamed, source);
  if (!found) return null;
  const { cells, header } = found;
  const faults = [...found.faults];
  const columnIndexes = new Map<string, number>();
  const headings = headingsIn(columnNamed, cells[header]);
  const at = (columnIndex: number): Partial<Fault> => ({
    row: header + 1,
    column: quoted(cleanCell(cells[header][columnIndex])),
  });
  const twice = new Set<string>();
  headings.forEach((name, columnIndex) => {
    if (name === undefined || twice.has(name)) return;
    if (columnIndexes.has(name)) {
      twice.add(name);
      faults.push(faultOf('columnTwice', { name }, at(columnIndex)));
    } else columnIndexes.set(name, columnIndex);
  });

  // Any other column is the author's own, unless it looks like one that is absent.
  const others = cells[header].filter(
    (cell, columnIndex) => columnIndex < 100 && cell !== '' && !headings[columnIndex],
  );
  for (const { name } of table.columns) {
    if (columnIndexes.has(name) || table.notes?.includes(name)) continue;
    const slip = others.find((cell) =>
      nearestWord(
        cell,
        spellingsOf(name).filter((word) => word.length > 4),
      ),
    );
    if (!slip) continue;
    const severity = predates(table, [...columnIndexes.keys()], name) ? 'warning' : 'unreadable';
    faults.push(
      faultOf('unknownColumn', {}, { ...at(cells[header].indexOf(slip)), suggestion: name, severity }),
    );
  }
  return { ...found, columnIndexes, faults };
}
