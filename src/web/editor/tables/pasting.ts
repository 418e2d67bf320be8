import { isBlank } from '../../../battle/files/cells.ts';
import type { Row, CellValue } from '../../../battle/files/index.ts';
import { nearestWord } from '../../../battle/spelling.ts';
import { describeCause, type Text } from '../../../text/index.ts';
import { labelOf, rowsCalled, rowsHolding, readIn, type Cells } from './row-lookup.ts';
import { isUntouched, keyOf, lackingIn, newRow, type TableForm } from './table-form.ts';

/** Past this many faults, no time is spent on what a mistyped id may have meant. */
const MOST_GUESSES = 100;

/** The rows of a table as they are being pasted over. */
export class Pasting {
  readonly rows: Row[];
  readonly faults: string[] = [];
  private readonly text: Text;
  private readonly form: TableForm;
  private readonly before: readonly Row[];
  private readonly called: (typed: string) => number[];
  /** By row index: the pasted line that went there. */
  private readonly written = new Map<number, number>();

  constructor(text: Text, form: TableForm, rows: readonly Row[]) {
    this.text = text;
    this.form = form;
    this.before = rows;
    this.rows = [...rows];
    this.called = rowsCalled(form, rows);
  }

  refuse(line: number, cause: string, column?: string): null {
    const { t } = this.text;
    this.faults.push(
      column === undefined
        ? t('app.editor.paste.inRow', { line, cause })
        : t('app.editor.paste.inCell', { line, column: this.form.headingOf(column), cause }),
    );
    return null;
  }

  private add(values: Row, line: number): number | null {
    const { form, rows } = this;
    // "Add a row" is how one gets a cell to paste into, and that row is the first to be filled.
    const last = rows.length - 1;
    if (form.idPrefix && !('id' in values) && !this.written.has(last) && isUntouched(form, rows.at(-1))) {
      rows[last] = { ...rows[last], ...values };
      return last;
    }
    if (rows.length >= form.table.most) return this.refuse(line, this.text.t('app.editor.paste.pastEnd'));
    return rows.push({ ...newRow(form, rows), ...values }) - 1;
  }

  /** Whether a line has all that a new row needs, but for the id that it will be given. */
  private makesRow(cells: Cells): boolean {
    const { form } = this;
    return form.idPrefix !== undefined && lackingIn(form, { id: form.idPrefix, ...cells }).length === 0;
  }

  private rowAt(rowIndex: number, cells: Cells, line: number): number | null {
    if (rowIndex < this.rows.length) return rowIndex;
    return keyOf(this.form) && !this.makesRow(cells)
      ? this.refuse(line, this.text.t('app.editor.paste.pastEnd'))
      : this.add({}, line);
  }

  /** The index of the row that the cells under `keyColumns` name. It may be new. */
  private rowNamed(cells: Cells, keyColumns: readonly string[], line: number): number | null {
    const { form, rows, text } = this;
    const given: Record<string, CellValue> = {};
    const called = this.called(cells[keyColumns[0]]);
    for (const column of keyColumns) {
      const { value, fault } = readIn(form, given, column, cells[column]);
      if (fault && called.length === 0) return this.refuse(line, describeCause(text, fault), column);
      given[column] = value;
    }
    const holding = rowsHolding(form, rows, given);
    const found = holding.length > 0 ? holding : called;
    if (found.length === 1) return found[0];
    const name = labelOf(cells, keyColumns);
    if (found.length > 1) {
      const columns = (form.knownBy ?? []).filter((column) => !keyColumns.includes(column));
      const [column = keyOf(form) ?? keyColumns[0]] = columns;
      return this.refuse(
        line,
        form.table.keys || (!form.idPrefix && columns.length === 0)
          ? text.t('app.editor.paste.alike', { name })
          : text.t('app.editor.paste.ambiguous', { name, column: form.headingOf(column) }),
      );
    }
    const unknown = text.t('app.editor.paste.unknown', { name });
    if (form.table.keys) return this.refuse(line, unknown);
    if (!('name' in given) || this.makesRow(cells)) return this.add(given, line);
    // With only some of its values, a name that matches nothing is more likely a slip than a new counter.
    const lacking = lackingIn(form, { id: form.idPrefix, ...cells }).map((column) => form.headingOf(column));
    return this.refuse(
      line,
      `${unknown} ${text.t('app.editor.paste.toAdd', { columns: lacking.join(', ') })}`,
    );
  }

  /**
   * Writes one line to the row that it names, or else to the row `next`. The cells that name the row are not
   * overwritten.
   */
  write(cells: Cells, keyColumns: readonly string[], next: number, line: number): void {
    const { form, rows, text } = this;
    const rowIndex =
      keyColumns.length > 0 ? this.rowNamed(cells, keyColumns, line) : this.rowAt(next, cells, line);
    if (rowIndex === null) return;
    const other = this.written.get(rowIndex);
    if (other) return void this.refuse(line, text.t('app.editor.paste.twice', { other }));
    this.written.set(rowIndex, line);
    const faults = this.faults.length;
    // In the table's order, since a row's first cells decide what its later ones hold.
    for (const { name } of form.table.columns) {
      if (!(name in cells) || keyColumns.includes(name)) continue;
      if (!form.table.columnIn(rows[rowIndex], name)) {
        if (!isBlank(cells[name])) this.refuse(line, text.t('app.editor.paste.noCell'), name);
        continue;
      }
      const { value, fault } = readIn(form, rows[rowIndex], name, cells[name]);
      if (fault) this.refuse(line, describeCause(text, fault), name);
      else rows[rowIndex] = { ...rows[rowIndex], [name]: value };
    }
    // A row that was given its id here has no mistyped one.
    const name = keyColumns.includes('name') ? '' : labelOf(cells, keyColumns);
    if (this.faults.length === faults) this.checkWhole(rowIndex, name, line);
  }

  /** Refuses a row that lacks required values, and a new row whose id looks like a typing error for an existing one. */
  private checkWhole(rowIndex: number, name: string, line: number): void {
    const { form, before } = this;
    const { t } = this.text;
    const row = this.rows[rowIndex];
    const columns = lackingIn(form, row)
      .map((column) => form.headingOf(column))
      .join(', ');
    // A row that was waiting for values may go on waiting.
    if (rowIndex < before.length && lackingIn(form, before[rowIndex]).length > 0) return;
    if (rowIndex < before.length || name === '')
      return void (columns && this.refuse(line, t('app.editor.table.lacking', { columns })));
    const alike = before.filter(
      (other) => columns || (other.name === row.name && other.formation === row.formation),
    );
    const meant =
      form.idPrefix &&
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
      (_, rowIndex) =>
        this.written.has(rowIndex) &&
        (rowIndex >= this.before.length || isUntouched(this.form, this.before[rowIndex])),
    );
    if (added.length === 0) return [];
    const line = this.text.t('app.editor.paste.added', { count: added.length });
    const { idPrefix: idPrefix } = this.form;
    if (!idPrefix) return [line];
    // An id that was made here would tell the author nothing.
    const names = added
      .slice(0, 30)
      .map(({ id, name }) => (String(id).startsWith(idPrefix) ? (name ?? id) : id));
    return [`${line} (${names.join(', ')})`];
  }
}
