import * as z from 'zod';
import { columnOf } from '../../../battle/files/cells.ts';
import { readCell, readTable, splitCells, type Row, type Value } from '../../../battle/files/index.ts';
import type { Fault } from '../../../battle/index.ts';
import { describeCause, describeFault, type Text } from '../../../text/index.ts';
import { completed, keyOf, newRow, type Sheet } from './sheet.ts';

export interface Cell {
  readonly row: number;
  readonly column: string;
}

/** With any fault, nothing is pasted. */
export type Pasted =
  | { readonly rows: readonly Row[]; readonly count: number; readonly remarks: readonly string[] }
  | { readonly faults: readonly string[] };

const MOST_CHARACTERS = 2 ** 21;

function folded(value: Value): string {
  return String(value)
    .normalize('NFD')
    .replace(/[\p{M}\s'’.-]/gu, '')
    .toLowerCase();
}

/** A cell that names something takes its name as well as its id. */
export function readIn(sheet: Sheet, row: Row, name: string, typed: string): { value: Value; fault?: Fault } {
  const options = sheet.references?.[name] ?? [];
  const named =
    options.find(({ id }) => id === typed) ?? options.find((each) => folded(each.name) === folded(typed));
  return readCell(sheet.table.columnIn(row, name)!, named?.id ?? typed);
}

/** The table with its references read as any text, for `readIn` to look up. */
function namingFreely({ table, references = {} }: Sheet): Sheet['table'] {
  return {
    ...table,
    columnIn: (row, name) =>
      name in references ? columnOf(name, z.string().optional()) : table.columnIn(row, name),
  };
}

/** The rows of a table as they are being pasted over. */
class Pasting {
  readonly rows: Row[];
  readonly faults: string[] = [];
  private readonly text: Text;
  private readonly sheet: Sheet;

  constructor(text: Text, sheet: Sheet, rows: readonly Row[]) {
    this.text = text;
    this.sheet = sheet;
    this.rows = [...rows];
  }

  private refuse(line: number, cause: string, column?: string): null {
    const { t } = this.text;
    this.faults.push(
      column === undefined
        ? t('app.editor.paste.inRow', { line, cause })
        : t('app.editor.paste.inCell', { line, column: this.sheet.headingOf(column), cause }),
    );
    return null;
  }

  /** The place of the row that some values are for: by its id, else by its name, else `next`. It may be new. */
  private placeOf(given: Row, next: number, line: number): number | null {
    const { sheet, rows, text } = this;
    const key = keyOf(sheet);
    const by =
      key && key in given
        ? [key]
        : 'name' in given
          ? ['name', 'formation'].filter((name) => name in given)
          : [];
    const same = [...rows.keys()].filter((place) =>
      by.every((name) => folded(rows[place][name]) === folded(given[name])),
    );
    const found = by.length === 0 ? [next].filter((place) => place < rows.length) : same;
    const exact = found.find((place) => key && rows[place][key] === given[key]);
    const name = String(given[by[0]]);
    if (exact !== undefined || found.length === 1) return exact ?? found[0];
    if (found.length > 1) return this.refuse(line, text.t('app.editor.paste.ambiguous', { name }));
    // A name that matches nothing is more likely a slip than a new counter.
    if (by.length > 0 && (sheet.table.keys || by[0] !== key))
      return this.refuse(line, text.t('app.editor.paste.unknown', { name }));
    if (sheet.table.keys || rows.length >= sheet.table.most || (sheet.stem && by.length === 0))
      return this.refuse(line, text.t('app.editor.paste.pastEnd'));
    return rows.push({ ...newRow(sheet, rows), ...(key && { [key]: given[key] }) }) - 1;
  }

  /** The row keeps its key as it was spelt. */
  private write(place: number, values: Row): void {
    const [key, row] = [keyOf(this.sheet), this.rows[place]];
    this.rows[place] = completed(this.sheet, { ...row, ...values, ...(key && { [key]: row[key] }) });
  }

  /** A row from under a header. If it has neither id nor name, it goes to the place `next`. */
  writeRow(row: Row, next: number, line: number): void {
    const { sheet, text } = this;
    const given = { ...row };
    for (const name of Object.keys(sheet.references ?? {}).filter((column) => column in row)) {
      const { value, fault } = readIn(sheet, row, name, String(row[name] ?? ''));
      if (fault) return void this.refuse(line, describeCause(text, fault), name);
      given[name] = value;
    }
    const place = this.placeOf(given, next, line);
    if (place === null) return;
    // A name that only served to find the row keeps its spelling.
    this.write(
      place,
      'name' in given && !('id' in given) ? { ...given, name: this.rows[place].name } : given,
    );
  }

  /** Cells with no header, from the one that has the focus rightward. */
  writeLine(cells: readonly string[], from: Cell, line: number): void {
    const { sheet, text } = this;
    const names = sheet.table.columns.map(({ name }) => name);
    const columns = names.slice(names.indexOf(from.column));
    const id = from.column === keyOf(sheet) ? readIn(sheet, {}, from.column, cells[0]) : null;
    if (id?.fault) return void this.refuse(line, describeCause(text, id.fault), from.column);
    const place = this.placeOf(id ? { [from.column]: id.value } : {}, from.row + line - 1, line);
    if (place === null) return;
    if (cells.slice(columns.length).some((cell) => cell.trim() !== ''))
      this.refuse(line, text.t('app.editor.paste.pastEdge'));
    cells.slice(0, columns.length).forEach((cell, i) => {
      if (!sheet.table.columnIn(this.rows[place], columns[i]))
        return void (cell.trim() && this.refuse(line, text.t('app.editor.paste.noCell'), columns[i]));
      const { value, fault } = readIn(sheet, this.rows[place], columns[i], cell);
      if (fault) this.refuse(line, describeCause(text, fault), columns[i]);
      else this.write(place, { [columns[i]]: value });
    });
  }
}

/** Text from a spreadsheet: under a header its columns go by name, and without one they go from the cell `from`. */
export function paste(text: Text, sheet: Sheet, rows: readonly Row[], from: Cell, clipboard: string): Pasted {
  if (clipboard.length > MOST_CHARACTERS) return { faults: [text.t('app.editor.paste.tooLong')] };
  const pasting = new Pasting(text, sheet, rows);
  const headed = readTable(namingFreely(sheet), clipboard);
  if (headed && headed.rows.length > 0) {
    const remarks = headed.faults.map((fault) => describeFault(text, fault));
    if (headed.faults.some(({ severity }) => severity !== 'warning')) return { faults: remarks };
    headed.rows.forEach((row, i) => pasting.writeRow(row, i, headed.numbers[i]));
    return pasting.faults.length > 0
      ? { faults: pasting.faults }
      : { rows: pasting.rows, count: headed.rows.length, remarks };
  }
  const lines = splitCells(clipboard);
  while (lines.length > 1 && lines.at(-1)!.every((cell) => cell.trim() === '')) lines.pop();
  if (lines.length > sheet.table.most) return { faults: [text.t('app.editor.paste.tooLong')] };
  lines.forEach((cells, i) => pasting.writeLine(cells, from, i + 1));
  return pasting.faults.length > 0
    ? { faults: pasting.faults }
    : { rows: pasting.rows, count: lines.length, remarks: [] };
}
