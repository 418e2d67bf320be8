import Papa from 'papaparse';
import { faultOf, quoted, type Fault } from '../faults.ts';
import { nearest } from '../spelling.ts';
import { trimmed } from './cells.ts';
import { predates, type TableOf } from './table.ts';
import { lexiconOf, spellingsOf, type Lexicon } from './words.ts';

const DELIMITERS = [',', ';', '\t', '|'];
/** A header is looked for under this many rows of title, notes and `sep=`. */
const MOST_ROWS_ABOVE = 50;
const MOST_ROWS_UNWRAPPED = 5000;
const WIDEST = 20_000;

/** Some text cut into cells, with the table's header found in it. */
export interface Sheet {
  readonly cells: readonly (readonly string[])[];
  readonly delimiter: string;
  /** The index of the header among the rows. */
  readonly header: number;
  /** By the name of a column: its index in each row. */
  readonly places: ReadonlyMap<string, number>;
  /** Those of the header, and of quotes. */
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

/** By place in the row: the column that each cell would head. A remark in brackets counts only if it must. */
function headingsIn(columnNamed: Lexicon, row: readonly string[]): (string | undefined)[] {
  const cells = row.slice(0, WIDEST).map((cell) => cell.slice(0, 80));
  const exact = cells.map((cell) => (cell === '' ? undefined : columnNamed(cell)));
  const taken = new Set(exact);
  return cells.map((cell, i) => {
    const loose = /[([]/.test(cell) ? columnNamed(cell.replace(/[([].*/s, '')) : undefined;
    return exact[i] ?? (taken.has(loose) ? undefined : loose);
  });
}

/** The delimiter is the one that best brings out a header, which no count of commas can be sure to do. */
function findHeader(columnNamed: Lexicon, text: string): { delimiter: string; header: number } | null {
  let best = null;
  let most = 1;
  for (const delimiter of DELIMITERS) {
    for (const [header, row] of unwrapped(
      parse(text, delimiter, MOST_ROWS_ABOVE).data,
      delimiter,
    ).entries()) {
      const named = new Set(headingsIn(columnNamed, row).filter(Boolean)).size;
      if (named > most) [best, most] = [{ delimiter, header }, named];
    }
  }
  return best;
}

export function hasHeader(table: TableOf, text: string): boolean {
  return findHeader(lexiconOf(table.columns.map(({ name }) => name)), text) !== null;
}

export function sheetOf(table: TableOf, text: string): Sheet | null {
  const columnNamed = lexiconOf(table.columns.map(({ name }) => name));
  const found = findHeader(columnNamed, text);
  if (!found) return null;
  const { header, delimiter } = found;
  const { data, errors } = parse(text, delimiter);
  const cells = unwrapped(data, delimiter);
  const faults = errors.slice(0, 1).map(({ row = 0 }) => faultOf('openQuote', {}, { row: row + 1 }));
  const places = new Map<string, number>();
  const headings = headingsIn(columnNamed, cells[header]);
  const at = (place: number): Partial<Fault> => ({
    row: header + 1,
    column: quoted(trimmed(cells[header][place])),
  });
  const twice = new Set<string>();
  headings.forEach((name, place) => {
    if (name === undefined || twice.has(name)) return;
    if (places.has(name)) {
      twice.add(name);
      faults.push(faultOf('columnTwice', { name }, at(place)));
    } else places.set(name, place);
  });

  // Any other column is the author's own, unless it looks like one that is absent.
  const others = cells[header].filter((cell, place) => place < 100 && cell !== '' && !headings[place]);
  for (const { name } of table.columns) {
    if (places.has(name) || table.notes?.includes(name)) continue;
    const slip = others.find((cell) =>
      nearest(
        cell,
        spellingsOf(name).filter((word) => word.length > 4),
      ),
    );
    if (!slip) continue;
    const severity = predates(table, [...places.keys()], name) ? 'warning' : 'unreadable';
    faults.push(
      faultOf('unknownColumn', {}, { ...at(cells[header].indexOf(slip)), suggestion: name, severity }),
    );
  }
  return { cells, delimiter, header, places, faults };
}
