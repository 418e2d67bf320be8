import { faultOf, MOST_FAULTS, quoted, type Fault, type FaultCode } from '../faults.ts';
import { isBlank, cleanCell, type Column } from './cells.ts';
import { fits, isEmpty, isRemark } from './layout.ts';
import { readingsOf } from './numbers.ts';
import type { ParsedTable } from './parse-table.ts';
import type { TableOf } from './table.ts';
import { lexiconOf, type Lexicon } from './words.ts';

type Cells = readonly string[];

/** A row that was not cut into cells still has its separators. A comma before a space is prose. */
const SEPARATOR = /[;\t|\n]|,(?! )/;

/** An id as an export writes it. A title would have capitals or spaces. */
const ID = /^[a-z][a-z\d-]*$/;

/** Whether a cell is a small number, like a rating or a modifier and unlike a year. */
function isFigure(cell: string): boolean {
  return /[\d½¼¾]/.test(cell) && readingsOf(cell).some((reading) => Math.abs(reading) < 1000);
}

/** Whether a cell shows that its row is data. Text columns never do, since any note would pass for a name. */
function isTelling(column: Column, cell: string): boolean {
  if (column.kind === 'id') return ID.test(cell) && !lexiconOf([column.name])(cell);
  if (column.kind === 'number')
    return isFigure(cell) || (readingsOf(cell).length === 0 && fits(column, cell));
  return column.kind === 'choice' && fits(column, cell);
}

function unmarked(cell: string): string {
  return cleanCell(cell).replace(/^(#+|\/\/)\s*/, '');
}

/** The non-blank values in some cells, without a leading `#` or `//`, and split at any leftover separator. */
function piecesOf(cells: Cells): string[] {
  return cells
    .filter((cell) => cell !== '')
    .map(unmarked)
    .flatMap((cell) => (SEPARATOR.test(cell) && readingsOf(cell).length === 0 ? cell.split(SEPARATOR) : cell))
    .filter((piece) => !isBlank(piece))
    .map((piece) => piece.trim());
}

/** Tells a table's rows from titles and notes by their ids, figures and choices, wherever they stand and in any order. */
class RowDetector {
  /** Whether its rows hold nothing but figures. */
  private readonly isOfFigures: boolean;
  private readonly choices: readonly Lexicon[];
  private readonly signsNeeded: number;
  private readonly columns: readonly Column[];
  private readonly columnIndexes: ParsedTable['columnIndexes'];

  constructor(table: TableOf, { columnIndexes }: ParsedTable) {
    const columns = table.columns.filter(({ name }) => columnIndexes.has(name));
    // A chart's row is still one with its key mistyped.
    const telling = columns.filter(
      (column) => ['number', 'choice'].includes(column.kind) && !(table.keys && column === table.columns[0]),
    );
    this.columns = columns;
    this.columnIndexes = columnIndexes;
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

  /** Recognises a row with few values by their being in the table's own columns. */
  isInLine(row: Cells): boolean {
    const filled = this.columns
      .map((column) => ({ column, cell: unmarked(row[this.columnIndexes.get(column.name)!] ?? '') }))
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

/**
 * The indexes of the table's columns and the author's: those whose headings adjoin the table's, and one that numbers
 * the rows.
 */
function ownColumns(
  { cells, header, columnIndexes }: ParsedTable,
  rowNumbers: readonly number[],
): Set<number> {
  const reached = new Set(columnIndexes.values());
  for (const columnIndex of reached)
    for (const next of [columnIndex - 1, columnIndex + 1])
      if (cleanCell(cells[header][next] ?? '') !== '') reached.add(next);
  const firsts = rowNumbers.map((row) => Number(cells[row - 1][0]));
  if (firsts[0] <= 1 && firsts.every((number, i) => number === firsts[0] + i)) reached.add(0);
  return reached;
}

/**
 * A warning for each row that holds data which was not read: above the header, behind a `#`, beside the table or
 * within a cell. `rowNumbers` are the rows that were read, `totals` those skipped as totals, and `named` those that
 * have a fault already; all from 1.
 */
export function unreadRowsIn(
  table: TableOf,
  parsed: ParsedTable,
  rowNumbers: readonly number[],
  totals: ReadonlySet<number>,
  named: ReadonlySet<number | undefined>,
): Fault[] {
  const { cells, header, columnIndexes } = parsed;
  const detector = new RowDetector(table, parsed);
  const [read, tables] = [new Set(rowNumbers), new Set(columnIndexes.values())];
  const outside = (row: Cells): string[] =>
    piecesOf(row.filter((_, columnIndex) => !tables.has(columnIndex)));
  const isBeside = (pieces: Cells): boolean => detector.isSecondRow(pieces) || detector.isRemnant(pieces);
  const isHeaderShared = isBeside(outside(cells[header]));
  const own = isHeaderShared ? tables : ownColumns(parsed, rowNumbers);

  const beside = (row: Cells): Cells | null => {
    const columnIndex = row.findIndex((cell, each) => !own.has(each) && !isBlank(cell));
    if (columnIndex < 0) return null;
    const pieces = piecesOf(row.filter((_, each) => !own.has(each)));
    const hasSlipped =
      isBlank(cells[header][columnIndex] ?? '') && detector.isRemnant(piecesOf([row[columnIndex]]));
    return hasSlipped || detector.isSecondRow(pieces) ? pieces : null;
  };
  // Two stray quotes make one cell of all the lines between them.
  const withinCell = (row: Cells): Cells | undefined =>
    row
      .flatMap((cell) => cell.split('\n').slice(1))
      .map((line) => piecesOf([line]))
      .find((pieces) => detector.isRow(pieces));

  const unreadAt = (row: Cells, index: number): [FaultCode, Cells | null | undefined] => {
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
    const code = isRemark(parsed, row) ? 'rowRemarked' : index < header ? 'rowAboveHeader' : 'rowBeside';
    const holdsData = detector.isRow(pieces) || detector.isRemnant(pieces) || detector.isInLine(row);
    return [code, holdsData ? pieces : null];
  };

  const faults: Fault[] = [];
  for (let index = 0; index < cells.length && faults.length < MOST_FAULTS; index++) {
    if (named.has(index + 1) || isEmpty(cells[index])) continue;
    const [code, pieces] = unreadAt(cells[index], index);
    if (pieces)
      faults.push(
        faultOf(code, { value: quoted(pieces.join(' ')) }, { row: index + 1, severity: 'warning' }),
      );
  }
  return faults;
}
