import { faultOf, MOST_FAULTS, quoted, type Fault, type FaultCode } from '../faults.ts';
import { isBlank, trimmed, type Column } from './cells.ts';
import { fits, isEmpty, isRemark } from './layout.ts';
import { readingsOf } from './numbers.ts';
import type { Sheet } from './sheet.ts';
import type { TableOf } from './table.ts';
import { lexiconOf, type Lexicon } from './words.ts';

type Cells = readonly string[];

/** A row that was not cut into cells still has its separators. A comma before a space is prose. */
const SEPARATOR = /[;\t|\n]|,(?! )/;

/** As an export writes an id, and nobody writes a title. */
const ID = /^[a-z][a-z\d-]*$/;

/** As a rating or a modifier is, and a year is not. */
function isFigure(cell: string): boolean {
  return /[\d½¼¾]/.test(cell) && readingsOf(cell).some((reading) => Math.abs(reading) < 1000);
}

/** Whether a cell holds a value of its column. Any note would pass for a name, and a heading for an id. */
function isTelling(column: Column, cell: string): boolean {
  if (column.kind === 'id') return ID.test(cell) && !lexiconOf([column.name])(cell);
  if (column.kind === 'number')
    return isFigure(cell) || (readingsOf(cell).length === 0 && fits(column, cell));
  return column.kind === 'choice' && fits(column, cell);
}

function unmarked(cell: string): string {
  return trimmed(cell).replace(/^(#+|\/\/)\s*/, '');
}

/** What some cells hold, less any mark of a remark. */
function piecesOf(cells: Cells): string[] {
  return cells
    .filter((cell) => cell !== '')
    .map(unmarked)
    .flatMap((cell) => (SEPARATOR.test(cell) && readingsOf(cell).length === 0 ? cell.split(SEPARATOR) : cell))
    .filter((piece) => !isBlank(piece))
    .map((piece) => piece.trim());
}

/** Tells a table's rows from titles and notes by their ids, figures and choices, wherever they stand and in any order. */
class Likeness {
  /** Whether its rows hold nothing but figures. */
  private readonly isOfFigures: boolean;
  private readonly choices: readonly Lexicon[];
  private readonly signsNeeded: number;
  private readonly columns: readonly Column[];
  private readonly places: Sheet['places'];

  constructor(table: TableOf, { places }: Sheet) {
    const columns = table.columns.filter(({ name }) => places.has(name));
    // A chart's row is still one with its key mistyped.
    const telling = columns.filter(
      (column) => ['number', 'choice'].includes(column.kind) && !(table.keys && column === table.columns[0]),
    );
    this.columns = columns;
    this.places = places;
    this.isOfFigures = columns.every(({ kind }) => kind === 'number');
    this.choices = columns.filter(({ kind }) => kind === 'choice').map(({ choices }) => lexiconOf(choices));
    this.signsNeeded = telling.length > 1 ? 2 : 1;
  }

  isRow(pieces: Cells): boolean {
    if (pieces.length < 2) return false;
    const figures = pieces.filter(isFigure).length;
    if (figures >= this.signsNeeded) return true;
    const signs = figures + this.choices.filter((choiceOf) => pieces.some(choiceOf)).length;
    const isId = (piece: string): boolean =>
      ID.test(piece) && !this.choices.some((choiceOf) => choiceOf(piece));
    return signs >= this.signsNeeded || (signs > 0 && this.columns[0].kind === 'id' && pieces.some(isId));
  }

  /** A row of few values is known by their standing in the table's own columns. */
  isInLine(row: Cells): boolean {
    const filled = this.columns
      .map((column) => ({ column, cell: unmarked(row[this.places.get(column.name)!] ?? '') }))
      .filter(({ cell }) => !isBlank(cell));
    return filled.length > 1 && filled.some(({ column, cell }) => isTelling(column, cell));
  }

  /** What is left of a row of figures that is unfinished, or has slipped by a cell. */
  isRemnant(pieces: Cells): boolean {
    return this.isOfFigures && pieces.filter(isFigure).length === 1;
  }

  /** Beside a row that is read, a few figures alone are more likely the author's sums. */
  isSecondRow(pieces: Cells): boolean {
    if (!this.isRow(pieces)) return false;
    return 2 * pieces.length > this.columns.length || pieces.some((piece) => readingsOf(piece).length === 0);
  }
}

/** The places of the author's own columns: those whose headings adjoin the table's, and one that numbers the rows. */
function ownPlaces({ cells, header, places }: Sheet, numbers: readonly number[]): Set<number> {
  const reached = new Set(places.values());
  for (const place of reached)
    for (const next of [place - 1, place + 1])
      if (trimmed(cells[header][next] ?? '') !== '') reached.add(next);
  const firsts = numbers.map((row) => Number(cells[row - 1][0]));
  if (firsts[0] <= 1 && firsts.every((number, i) => number === firsts[0] + i)) reached.add(0);
  return reached;
}

/**
 * A warning for each row that holds data which was not read: above the header, behind a `#`, beside the table or
 * within a cell. `numbers` are the rows that were read, `totals` those passed over as sums, and `named` those that
 * have a fault already; all from 1.
 */
export function straysIn(
  table: TableOf,
  sheet: Sheet,
  numbers: readonly number[],
  totals: ReadonlySet<number>,
  named: ReadonlySet<number | undefined>,
): Fault[] {
  const { cells, header, places } = sheet;
  const likeness = new Likeness(table, sheet);
  const [read, tables] = [new Set(numbers), new Set(places.values())];
  const outside = (row: Cells): string[] => piecesOf(row.filter((_, place) => !tables.has(place)));
  const isBeside = (pieces: Cells): boolean => likeness.isSecondRow(pieces) || likeness.isRemnant(pieces);
  const isHeaderShared = isBeside(outside(cells[header]));
  const own = isHeaderShared ? tables : ownPlaces(sheet, numbers);

  const beside = (row: Cells): Cells | null => {
    const place = row.findIndex((cell, each) => !own.has(each) && !isBlank(cell));
    if (place < 0) return null;
    const pieces = piecesOf(row.filter((_, each) => !own.has(each)));
    const hasSlipped = isBlank(cells[header][place] ?? '') && likeness.isRemnant(piecesOf([row[place]]));
    return hasSlipped || likeness.isSecondRow(pieces) ? pieces : null;
  };
  // Two stray quotes make one cell of all the lines between them.
  const withinCell = (row: Cells): Cells | undefined =>
    row
      .flatMap((cell) => cell.split('\n').slice(1))
      .map((line) => piecesOf([line]))
      .find((pieces) => likeness.isRow(pieces));

  const strayIn = (row: Cells, index: number): [FaultCode, Cells | null | undefined] => {
    if (index === header) return ['rowBeside', isHeaderShared ? outside(row) : null];
    if (read.has(index + 1)) {
      const pieces = beside(row);
      return pieces ? ['rowBeside', pieces] : ['rowInCell', withinCell(row)];
    }
    if (totals.has(index + 1)) {
      const pieces = outside(row);
      return ['rowBeside', isBeside(pieces) ? pieces : null];
    }
    const pieces = piecesOf(row);
    const code = isRemark(sheet, row) ? 'rowRemarked' : index < header ? 'rowAboveHeader' : 'rowBeside';
    const holdsData = likeness.isRow(pieces) || likeness.isRemnant(pieces) || likeness.isInLine(row);
    return [code, holdsData ? pieces : null];
  };

  const faults: Fault[] = [];
  for (let index = 0; index < cells.length && faults.length < MOST_FAULTS; index++) {
    if (named.has(index + 1) || isEmpty(cells[index])) continue;
    const [code, pieces] = strayIn(cells[index], index);
    if (pieces)
      faults.push(
        faultOf(code, { value: quoted(pieces.join(' ')) }, { row: index + 1, severity: 'warning' }),
      );
  }
  return faults;
}
