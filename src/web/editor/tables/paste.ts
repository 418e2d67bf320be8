import { quoted } from '../../../battle/faults.ts';
import { isBlank } from '../../../battle/files/cells.ts';
import { splitCells, type Row, type CellValue } from '../../../battle/files/index.ts';
import { isBlocking } from '../../../battle/index.ts';
import { nearest } from '../../../battle/spelling.ts';
import { describeCause, describeFault, type Text } from '../../../text/index.ts';
import { findersOf, labelOf, placesCalled, placesHolding, readIn, type Cells } from './finding.ts';
import { heads, readHeaded, type Headed, type Ignored } from './headings.ts';
import { keyOf, lackingIn, newRow, type TableForm } from './table-form.ts';

export interface Cell {
  readonly row: number;
  readonly column: string;
}

/** With any fault, nothing is pasted. */
export type Pasted =
  | { readonly rows: readonly Row[]; readonly count: number; readonly remarks: readonly string[] }
  | { readonly faults: readonly string[] };

const MOST_CHARACTERS = 2 ** 21;
/** Past this many faults, no time is spent on what a mistyped id may have meant. */
const MOST_GUESSES = 100;

/** The rows of a table as they are being pasted over. */
class Pasting {
  readonly rows: Row[];
  readonly faults: string[] = [];
  private readonly text: Text;
  private readonly sheet: TableForm;
  private readonly before: readonly Row[];
  private readonly called: (typed: string) => number[];
  /** By place: the line that went there. */
  private readonly written = new Map<number, number>();

  constructor(text: Text, sheet: TableForm, rows: readonly Row[]) {
    this.text = text;
    this.sheet = sheet;
    this.before = rows;
    this.rows = [...rows];
    this.called = placesCalled(sheet, rows);
  }

  refuse(line: number, cause: string, column?: string): null {
    const { t } = this.text;
    this.faults.push(
      column === undefined
        ? t('app.editor.paste.inRow', { line, cause })
        : t('app.editor.paste.inCell', { line, column: this.sheet.headingOf(column), cause }),
    );
    return null;
  }

  private add(values: Row, line: number): number | null {
    const { sheet, rows } = this;
    if (rows.length >= sheet.table.most) return this.refuse(line, this.text.t('app.editor.paste.pastEnd'));
    return rows.push({ ...newRow(sheet, rows), ...values }) - 1;
  }

  private placeAt(place: number, line: number): number | null {
    if (place < this.rows.length) return place;
    return keyOf(this.sheet)
      ? this.refuse(line, this.text.t('app.editor.paste.pastEnd'))
      : this.add({}, line);
  }

  /** The place of the row that the cells under `finders` name. It may be new. */
  private placeNamed(cells: Cells, finders: readonly string[], line: number): number | null {
    const { sheet, rows, text } = this;
    const given: Record<string, CellValue> = {};
    const called = this.called(cells[finders[0]]);
    for (const column of finders) {
      const { value, fault } = readIn(sheet, given, column, cells[column]);
      if (fault && called.length === 0) return this.refuse(line, describeCause(text, fault), column);
      given[column] = value;
    }
    const holding = placesHolding(sheet, rows, given);
    const found = holding.length > 0 ? holding : called;
    if (found.length === 1) return found[0];
    const name = labelOf(cells, finders);
    if (found.length > 1) {
      const columns = (sheet.knownBy ?? []).filter((column) => !finders.includes(column));
      const [column = keyOf(sheet) ?? finders[0]] = columns;
      return this.refuse(
        line,
        sheet.table.keys || (!sheet.stem && columns.length === 0)
          ? text.t('app.editor.paste.alike', { name })
          : text.t('app.editor.paste.ambiguous', { name, column: sheet.headingOf(column) }),
      );
    }
    // A name that matches nothing is more likely a slip than a new counter.
    return sheet.table.keys || 'name' in given
      ? this.refuse(line, text.t('app.editor.paste.unknown', { name }))
      : this.add(given, line);
  }

  /** One line, to the row that it names or else to the place `next`. What names the row keeps its spelling. */
  write(cells: Cells, finders: readonly string[], next: number, line: number): void {
    const { sheet, rows, text } = this;
    const place = finders.length > 0 ? this.placeNamed(cells, finders, line) : this.placeAt(next, line);
    if (place === null) return;
    const other = this.written.get(place);
    if (other) return void this.refuse(line, text.t('app.editor.paste.twice', { other }));
    this.written.set(place, line);
    const faults = this.faults.length;
    // In the table's order, since a row's first cells decide what its later ones hold.
    for (const { name } of sheet.table.columns) {
      if (!(name in cells) || finders.includes(name)) continue;
      if (!sheet.table.columnIn(rows[place], name)) {
        if (!isBlank(cells[name])) this.refuse(line, text.t('app.editor.paste.noCell'), name);
        continue;
      }
      const { value, fault } = readIn(sheet, rows[place], name, cells[name]);
      if (fault) this.refuse(line, describeCause(text, fault), name);
      else rows[place] = { ...rows[place], [name]: value };
    }
    if (this.faults.length === faults) this.checkWhole(place, labelOf(cells, finders), line);
  }

  /** No value is made up for a row, and a row that the table has is not added again under a mistyped id. */
  private checkWhole(place: number, name: string, line: number): void {
    const { sheet, before } = this;
    const { t } = this.text;
    const row = this.rows[place];
    const columns = lackingIn(sheet, row)
      .map((column) => sheet.headingOf(column))
      .join(', ');
    // A row that was waiting for values may go on waiting.
    if (place < before.length && lackingIn(sheet, before[place]).length > 0) return;
    if (place < before.length || name === '')
      return void (columns && this.refuse(line, t('app.editor.table.lacking', { columns })));
    const alike = before.filter(
      (other) => columns || (other.name === row.name && other.formation === row.formation),
    );
    const meant =
      sheet.stem &&
      this.faults.length < MOST_GUESSES &&
      nearest(
        name,
        alike.map(({ id }) => String(id)),
      );
    if (!columns && !meant) return;
    const causes = [
      t('app.editor.paste.unknown', { name }),
      meant && t('app.editor.paste.meant', { id: meant }),
      columns ? t('app.editor.paste.toAdd', { columns }) : t('app.editor.paste.sameName'),
    ];
    this.refuse(line, causes.filter(Boolean).join(' '));
  }

  /** What a paste with no fault has to say of the rows that it added. */
  get remarks(): string[] {
    const added = this.rows.slice(this.before.length);
    if (added.length === 0) return [];
    const line = this.text.t('app.editor.paste.added', { count: added.length });
    const ids = added
      .slice(0, 30)
      .map(({ id }) => id)
      .join(', ');
    return [this.sheet.stem ? `${line} (${ids})` : line];
  }
}

function listed({ t }: Text, ignored: readonly Ignored[]): string {
  return ignored
    .slice(0, 30)
    .map(({ heading, rank }) =>
      heading ? t('app.editor.paste.heading', { heading }) : t('app.editor.paste.unheaded', { rank }),
    )
    .join(', ');
}

function pasteHeaded(text: Text, sheet: TableForm, rows: readonly Row[], from: Cell, headed: Headed): Pasted {
  const { t } = text;
  const { lines, ignored } = headed;
  const remarks = headed.faults.map((fault) => describeFault(text, fault));
  if (ignored.length > 0)
    remarks.push(t('app.editor.paste.ignored', { count: ignored.length, columns: listed(text, ignored) }));
  if (headed.faults.some(isBlocking)) return { faults: remarks };
  for (const { line, content } of headed.skipped)
    remarks.push(t('app.editor.paste.skipped', { line, content: quoted(content) }));

  const finders = findersOf(sheet, headed.columns);
  const naming = sheet.stem ? 'name' : (keyOf(sheet) ?? sheet.knownBy?.[0]);
  // Such a column most likely names the rows, and they need not be those under the focus.
  if (naming && finders.length === 0 && ignored.some(({ holdsText }) => holdsText))
    return { faults: [t('app.editor.paste.noKey', { column: sheet.headingOf(naming) }), ...remarks] };

  const pasting = new Pasting(text, sheet, rows);
  lines.forEach(({ cells, line }, i) => pasting.write(cells, finders, from.row + i, line));
  if (pasting.faults.length > 0) return { faults: [...pasting.faults, ...remarks] };
  return { rows: pasting.rows, count: lines.length, remarks: [...remarks, ...pasting.remarks] };
}

function pasteBare(
  text: Text,
  sheet: TableForm,
  rows: readonly Row[],
  from: Cell,
  lines: string[][],
): Pasted {
  while (lines.length > 1 && lines.at(-1)!.every((cell) => cell.trim() === '')) lines.pop();
  // One column may come with its heading, which is no value.
  const above = lines.length > 1 && lines[0].length === 1 && heads(sheet, lines[0][0], from.column) ? 1 : 0;
  const count = lines.length - above;
  if (count > sheet.table.most) return { faults: [text.t('app.editor.paste.tooLong')] };
  const names = sheet.table.columns.map(({ name }) => name);
  const columns = names.slice(names.indexOf(from.column));
  const finders = from.column === keyOf(sheet) ? [from.column] : [];
  const pasting = new Pasting(text, sheet, rows);
  lines.slice(above).forEach((typed, i) => {
    const line = above + i + 1;
    if (typed.slice(columns.length).some((cell) => cell.trim() !== ''))
      pasting.refuse(line, text.t('app.editor.paste.pastEdge'));
    const cells = Object.fromEntries(typed.slice(0, columns.length).map((cell, j) => [columns[j], cell]));
    pasting.write(cells, finders, from.row + i, line);
  });
  return pasting.faults.length > 0
    ? { faults: pasting.faults }
    : { rows: pasting.rows, count, remarks: pasting.remarks };
}

/** Text from a spreadsheet. What its headings and names do not place goes from the cell `from`. */
export function paste(
  text: Text,
  sheet: TableForm,
  rows: readonly Row[],
  from: Cell,
  clipboard: string,
): Pasted {
  if (clipboard.length > MOST_CHARACTERS) return { faults: [text.t('app.editor.paste.tooLong')] };
  const headed = readHeaded(sheet, rows, clipboard);
  return headed
    ? pasteHeaded(text, sheet, rows, from, headed)
    : pasteBare(text, sheet, rows, from, splitCells(clipboard));
}
