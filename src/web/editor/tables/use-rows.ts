import isEqual from 'fast-deep-equal';
import { useContext } from 'preact/hooks';
import { startsWith } from '../../../battle/faults.ts';
import type { Row } from '../../../battle/files/index.ts';
import { describeCause } from '../../../text/index.ts';
import { promptChanged } from '../../kit/double-click.ts';
import { useText } from '../../kit/language.tsx';
import type { FieldPath } from '../../storage/battles/pending.ts';
import type { Editing } from '../common/editing.ts';
import { PendingContext } from '../common/TextField.tsx';
import { readIn } from './row-lookup.ts';
import {
  describeRow,
  keyOf,
  lackingIn,
  newRow,
  withoutRows,
  withRows,
  type TableForm,
} from './table-form.ts';

/** Stands for the row that is being added. No id can be this. */
const NEW = '+';

const MOST_NAMED = 5;

export interface RowEdits {
  /** Returns why it was refused, or null. */
  readonly commit: (rowIndex: number, column: string, typed: string) => string | null;
  readonly copy: (rowIndex: number) => void;
  /** As one step of undo. */
  readonly remove: (rowIndexes: readonly number[]) => void;
}

export interface EditedRows extends RowEdits {
  /** The rows that the battle holds. */
  readonly rows: readonly Row[];
  /** The rows with their pending cells, and last the row that is being added. */
  readonly shown: readonly Row[];
  readonly fieldOf: (rowIndex: number) => FieldPath;
  readonly add: () => void;
  /** Takes other rows for the whole table. Returns why they were refused, or null. */
  readonly replace: (next: readonly Row[]) => string | null;
  /** Takes the rows that are `shown`, changed or with more after them. Returns why they were refused, or null. */
  readonly store: (next: readonly Row[], removed?: string) => string | null;
}

/** A table's rows and their edits. No value is made up: a row waits outside the battle until it has all it needs. */
export function useRows(
  { data, edit }: Editing,
  form: TableForm,
  onStored: (refusal: string | null) => void,
): EditedRows {
  const text = useText();
  const { t } = text;
  const { pending } = useContext(PendingContext);
  const { home } = form;
  const [rows, key] = [form.table.rowsOf(data), keyOf(form)];
  const fieldIn = (row: Row, rowIndex: number): FieldPath => [...home, key ? String(row[key]) : rowIndex];
  const fieldOf = (rowIndex: number): FieldPath =>
    rowIndex < rows.length ? fieldIn(rows[rowIndex], rowIndex) : [...home, NEW];
  const given = (rowIndex: number): Row | undefined => pending.at(fieldOf(rowIndex))?.cells;
  const shown = [...rows, ...(given(rows.length) ? [newRow(form, rows)] : [])].map((row, rowIndex) => ({
    ...row,
    ...given(rowIndex),
  }));

  const attempt = (...change: Parameters<typeof edit>): string | null => {
    const refusal = edit(...change);
    onStored(refusal);
    return refusal;
  };
  const wait = (rowIndex: number, row: Row): void => {
    const base = rows.at(rowIndex) ?? newRow(form, rows);
    const cells = Object.fromEntries(Object.entries(row).filter(([name, value]) => value !== base[name]));
    const columns = lackingIn(form, row).map((name) => form.headingOf(name));
    const name = rowIndex < rows.length ? form.nameOf(row, rowIndex) : t('app.editor.table.newRow');
    const reason = t('app.editor.table.lacking', { columns: columns.join(', ') });
    pending.set({ field: fieldOf(rowIndex), label: `${form.title}, ${name}`, cells, reason });
  };
  /** Rows without an id are identified by their index, so their pending items must move with them. */
  const shiftBelow = (rowIndex: number, by: number): void =>
    pending.move((field) => {
      const at = field[home.length];
      return startsWith(field, home) && typeof at === 'number' && at > rowIndex
        ? field.with(home.length, at + by)
        : field;
    });

  const store: EditedRows['store'] = (next, removed) => {
    const isWhole = next.map((row) => lackingIn(form, row).length === 0);
    const stored = next.flatMap((row, rowIndex) =>
      isWhole[rowIndex] ? [row] : rows.slice(rowIndex, rowIndex + 1),
    );
    const refusal = attempt(withRows(form, data, stored), removed);
    if (refusal !== null) return refusal;
    for (const rowIndex of [...shown.keys()].filter((each) => given(each) || !isWhole[each])) {
      const [from, to] = [fieldOf(rowIndex), fieldIn(next[rowIndex], rowIndex)];
      const isUnused =
        rowIndex === rows.length &&
        stored.length > rows.length &&
        isEqual(next[rowIndex], newRow(form, rows));
      if (isUnused) pending.drop(from);
      else if (!isWhole[rowIndex]) wait(rowIndex, next[rowIndex]);
      // The row is now in the battle: the pending items of its cells move to its new path.
      else
        pending.move((field) => {
          if (!startsWith(field, from)) return field;
          return field.length > from.length ? [...to, ...field.slice(from.length)] : null;
        });
    }
    return null;
  };
  const commit: EditedRows['commit'] = (rowIndex, column, typed) => {
    const { value, fault } = readIn(form, shown[rowIndex], column, typed);
    if (fault) return describeCause(text, fault);
    const isCleared = column === form.clearedBy && value === undefined;
    const removed = isCleared ? describeRow(text, form, rows[rowIndex], rowIndex) : undefined;
    return store(shown.with(rowIndex, { ...shown[rowIndex], [column]: value }), removed);
  };
  const copy: EditedRows['copy'] = (rowIndex) => {
    promptChanged();
    const next = rows.toSpliced(rowIndex + 1, 0, newRow(form, rows, rows[rowIndex]));
    if (attempt(withRows(form, data, next)) === null) shiftBelow(rowIndex, 1);
  };
  const describeRows = (rowIndexes: readonly number[]): string => {
    if (rowIndexes.length === 1) return describeRow(text, form, rows[rowIndexes[0]], rowIndexes[0]);
    const names = rowIndexes.slice(0, MOST_NAMED).map((rowIndex) => form.nameOf(rows[rowIndex], rowIndex));
    if (rowIndexes.length > MOST_NAMED) names.push('…');
    return t('app.editor.table.rows', {
      table: form.title,
      number: rowIndexes.length,
      names: names.join(', '),
    });
  };
  const remove: EditedRows['remove'] = (chosen) => {
    promptChanged();
    const rowIndexes = chosen.toSorted((a, b) => a - b);
    const stored = rowIndexes.filter((rowIndex) => rowIndex < rows.length);
    if (stored.length > 0 && attempt(withoutRows(form, data, new Set(stored)), describeRows(stored)) !== null)
      return;
    for (const rowIndex of rowIndexes.toReversed()) {
      pending.drop(fieldOf(rowIndex));
      shiftBelow(rowIndex, -1);
    }
  };
  const replace: EditedRows['replace'] = (next) => {
    const refusal = attempt(withRows(form, data, next));
    if (refusal === null) pending.drop(home);
    return refusal;
  };
  const add = (): void => {
    promptChanged();
    if (!given(rows.length)) wait(rows.length, newRow(form, rows));
  };
  return { rows, shown, fieldOf, add, store, replace, commit, copy, remove };
}
