import { isBlank } from '../../../battle/files/cells.ts';
import type { Row, CellValue } from '../../../battle/files/index.ts';
import { nearestWord } from '../../../battle/spelling.ts';
import { describeCause, type Text } from '../../../text/index.ts';
import { labelOf, placesCalled, placesHolding, readIn, type Cells } from './finding.ts';
import { isUntouched, keyOf, lackingIn, newRow, type TableForm } from './table-form.ts';

/** Past this many faults, no time is spent on what a mistyped id may have meant. */
const MOST_GUESSES = 100;

/** The rows of a table as they are being pasted over. */
export class Pasting {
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
    // "Add a row" is how one gets a cell to paste into, and that row is the first to be filled.
    const last = rows.length - 1;
    if (sheet.stem && !('id' in values) && !this.written.has(last) && isUntouched(sheet, rows.at(-1))) {
      rows[last] = { ...rows[last], ...values };
      return last;
    }
    if (rows.length >= sheet.table.most) return this.refuse(line, this.text.t('app.editor.paste.pastEnd'));
    return rows.push({ ...newRow(sheet, rows), ...values }) - 1;
  }

  /** Whether a line has all that a new row needs, but for the id that it will be given. */
  private makesRow(cells: Cells): boolean {
    const { sheet } = this;
    return sheet.stem !== undefined && lackingIn(sheet, { id: sheet.stem, ...cells }).length === 0;
  }

  private placeAt(place: number, cells: Cells, line: number): number | null {
    if (place < this.rows.length) return place;
    return keyOf(this.sheet) && !this.makesRow(cells)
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
    const unknown = text.t('app.editor.paste.unknown', { name });
    if (sheet.table.keys) return this.refuse(line, unknown);
    if (!('name' in given) || this.makesRow(cells)) return this.add(given, line);
    // With only some of its values, a name that matches nothing is more likely a slip than a new counter.
    const lacking = lackingIn(sheet, { id: sheet.stem, ...cells }).map((column) => sheet.headingOf(column));
    return this.refuse(
      line,
      `${unknown} ${text.t('app.editor.paste.toAdd', { columns: lacking.join(', ') })}`,
    );
  }

  /** One line, to the row that it names or else to the place `next`. What names the row keeps its spelling. */
  write(cells: Cells, finders: readonly string[], next: number, line: number): void {
    const { sheet, rows, text } = this;
    const place =
      finders.length > 0 ? this.placeNamed(cells, finders, line) : this.placeAt(next, cells, line);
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
    // A row that was given its id here has no mistyped one.
    const name = finders.includes('name') ? '' : labelOf(cells, finders);
    if (this.faults.length === faults) this.checkWhole(place, name, line);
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
      nearestWord(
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
    const added = this.rows.filter(
      (_, place) =>
        this.written.has(place) &&
        (place >= this.before.length || isUntouched(this.sheet, this.before[place])),
    );
    if (added.length === 0) return [];
    const line = this.text.t('app.editor.paste.added', { count: added.length });
    const { stem } = this.sheet;
    if (!stem) return [line];
    // An id that was made here would tell the author nothing.
    const names = added.slice(0, 30).map(({ id, name }) => (String(id).startsWith(stem) ? (name ?? id) : id));
    return [`${line} (${names.join(', ')})`];
  }
}
