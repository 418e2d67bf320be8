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
import { readIn } from './finding.ts';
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
  readonly commit: (place: number, column: string, typed: string) => string | null;
  readonly copy: (place: number) => void;
  /** As one step of undo. */
  readonly remove: (places: readonly number[]) => void;
}

export interface EditedRows extends RowEdits {
  /** Those of the battle. */
  readonly rows: readonly Row[];
  /** With what was given to rows that need more, and last the row that is being added. */
  readonly shown: readonly Row[];
  readonly fieldOf: (place: number) => FieldPath;
  readonly add: () => void;
  /** Takes other rows for the whole table. Returns why they were refused, or null. */
  readonly replace: (next: readonly Row[]) => string | null;
  /** Takes the rows that are `shown`, changed or with more after them. Returns why they were refused, or null. */
  readonly store: (next: readonly Row[], removed?: string) => string | null;
}

/** A table's rows and their edits. No value is made up: a row waits outside the battle until it has all it needs. */
export function useRows(
  { data, edit }: Editing,
  sheet: TableForm,
  onStored: (refusal: string | null) => void,
): EditedRows {
  const text = useText();
  const { t } = text;
  const { pending } = useContext(PendingContext);
  const { home } = sheet;
  const [rows, key] = [sheet.table.rowsOf(data), keyOf(sheet)];
  const fieldIn = (row: Row, place: number): FieldPath => [...home, key ? String(row[key]) : place];
  const fieldOf = (place: number): FieldPath =>
    place < rows.length ? fieldIn(rows[place], place) : [...home, NEW];
  const given = (place: number): Row | undefined => pending.at(fieldOf(place))?.cells;
  const shown = [...rows, ...(given(rows.length) ? [newRow(sheet, rows)] : [])].map((row, place) => ({
    ...row,
    ...given(place),
  }));

  const attempt = (...change: Parameters<typeof edit>): string | null => {
    const refusal = edit(...change);
    onStored(refusal);
    return refusal;
  };
  const wait = (place: number, row: Row): void => {
    const base = rows.at(place) ?? newRow(sheet, rows);
    const cells = Object.fromEntries(Object.entries(row).filter(([name, value]) => value !== base[name]));
    const columns = lackingIn(sheet, row).map((name) => sheet.headingOf(name));
    const name = place < rows.length ? sheet.nameOf(row, place) : t('app.editor.table.newRow');
    const reason = t('app.editor.table.lacking', { columns: columns.join(', ') });
    pending.set({ field: fieldOf(place), label: `${sheet.title}, ${name}`, cells, reason });
  };
  /** Rows without an id are known by their place, and what waits in them must move with them. */
  const shiftBelow = (place: number, by: number): void =>
    pending.move((field) => {
      const at = field[home.length];
      return startsWith(field, home) && typeof at === 'number' && at > place
        ? field.with(home.length, at + by)
        : field;
    });

  const store: EditedRows['store'] = (next, removed) => {
    const isWhole = next.map((row) => lackingIn(sheet, row).length === 0);
    const stored = next.flatMap((row, place) => (isWhole[place] ? [row] : rows.slice(place, place + 1)));
    const refusal = attempt(withRows(sheet, data, stored), removed);
    if (refusal !== null) return refusal;
    for (const place of [...shown.keys()].filter((each) => given(each) || !isWhole[each])) {
      const [from, to] = [fieldOf(place), fieldIn(next[place], place)];
      const isUnused =
        place === rows.length && stored.length > rows.length && isEqual(next[place], newRow(sheet, rows));
      if (isUnused) pending.drop(from);
      else if (!isWhole[place]) wait(place, next[place]);
      // What waits in one of its cells goes with it into the battle.
      else
        pending.move((field) => {
          if (!startsWith(field, from)) return field;
          return field.length > from.length ? [...to, ...field.slice(from.length)] : null;
        });
    }
    return null;
  };
  const commit: EditedRows['commit'] = (place, column, typed) => {
    const { value, fault } = readIn(sheet, shown[place], column, typed);
    if (fault) return describeCause(text, fault);
    const isCleared = column === sheet.clearedBy && value === undefined;
    const removed = isCleared ? describeRow(text, sheet, rows[place], place) : undefined;
    return store(shown.with(place, { ...shown[place], [column]: value }), removed);
  };
  const copy: EditedRows['copy'] = (place) => {
    promptChanged();
    const next = rows.toSpliced(place + 1, 0, newRow(sheet, rows, rows[place]));
    if (attempt(withRows(sheet, data, next)) === null) shiftBelow(place, 1);
  };
  const describeRows = (places: readonly number[]): string => {
    if (places.length === 1) return describeRow(text, sheet, rows[places[0]], places[0]);
    const names = places.slice(0, MOST_NAMED).map((place) => sheet.nameOf(rows[place], place));
    if (places.length > MOST_NAMED) names.push('…');
    return t('app.editor.table.rows', { table: sheet.title, number: places.length, names: names.join(', ') });
  };
  const remove: EditedRows['remove'] = (chosen) => {
    promptChanged();
    const places = chosen.toSorted((a, b) => a - b);
    const stored = places.filter((place) => place < rows.length);
    if (
      stored.length > 0 &&
      attempt(withoutRows(sheet, data, new Set(stored)), describeRows(stored)) !== null
    )
      return;
    for (const place of places.toReversed()) {
      pending.drop(fieldOf(place));
      shiftBelow(place, -1);
    }
  };
  const replace: EditedRows['replace'] = (next) => {
    const refusal = attempt(withRows(sheet, data, next));
    if (refusal === null) pending.drop(home);
    return refusal;
  };
  const add = (): void => {
    promptChanged();
    if (!given(rows.length)) wait(rows.length, newRow(sheet, rows));
  };
  return { rows, shown, fieldOf, add, store, replace, commit, copy, remove };
}
