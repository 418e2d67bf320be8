import {
  reconcileIds,
  showCell,
  type Column,
  type Row,
  type CellValue,
} from '../../../battle/files/index.ts';
import type { TableOf } from '../../../battle/files/table.ts';
import { SIDE_NAMES, type BattleData } from '../../../battle/index.ts';
import { createText, describeArmy, describeWord, LANGUAGES, type Text } from '../../../text/index.ts';
import type { FieldPath } from '../../storage/battles/pending.ts';

/** What is pasted may be in another language than the page. */
export const TEXTS: readonly Text[] = LANGUAGES.map(createText);

export interface Named {
  readonly id: string;
  readonly name: string;
}

/** A table of the battle, as the editor shows it. */
export interface TableForm {
  readonly table: TableOf;
  /** The prefix of the field paths of its cells. */
  readonly home: FieldPath;
  /** For the armies' names. */
  readonly sides: BattleData['sides'];
  readonly title: string;
  readonly hint?: string;
  /** In the page's language, unless another is given. */
  readonly headingOf: (column: string, text?: Text) => string;
  /** By column: other headings that a paste may give it. */
  readonly aliases?: Readonly<Record<string, readonly string[]>>;
  /** The columns that tell rows apart where no id is given; the first is needed. It is the name, if not said. */
  readonly knownBy?: readonly string[];
  /** What to call a row. In a table of fixed rows, it stands in the first column. */
  readonly nameOf: (row: Row, rowIndex: number, text?: Text) => string;
  /** In a table of fixed rows: the column that, once emptied, takes the row's subject out of the scenario. */
  readonly clearedBy?: string;
  /** A new row's id is this prefix and a number. Only a table whose rows have ids has one, and ids cannot be edited. */
  readonly idPrefix?: string;
  /** By column: the things that it may name. */
  readonly references?: Readonly<Record<string, readonly Named[]>>;
  /** How many of its first columns are shown. The others are edited elsewhere, but may be pasted. */
  readonly width?: number;
  /** Whether a row is hidden because it is edited on another page. */
  readonly isElsewhere?: (row: Row) => boolean;
  /** The value that the rules read for a row's optional cell, in a battle that leaves it empty. */
  readonly implied?: (data: BattleData, row: Row) => CellValue;
  /** Removes the battle's references to a deleted row. */
  readonly forget?: (data: BattleData, id: string) => BattleData;
}

/** How people head a column of counters. */
export const COUNTER_HEADINGS = ['unité', 'unités', 'pion', 'pions', 'unit', 'units', 'counter', 'counters'];

/** A heading or a choice. A side goes by its army's name, if it has one. */
export function describeChoice(text: Text, sides: BattleData['sides'], word: string): string {
  const side = SIDE_NAMES.find((each) => each === word);
  return side && sides[side].name ? describeArmy(text, { sides }, side).name : describeWord(text, word);
}

/** Rows can be taken out of it, or out of the scenario. */
export function hasRemovableRows({ table, clearedBy }: TableForm): boolean {
  return !table.keys || clearedBy !== undefined;
}

/** The column that identifies a row. Null if rows are identified by their index. */
export function keyOf({ table, idPrefix: idPrefix }: TableForm): string | null {
  return table.keys || idPrefix ? table.columns[0].name : null;
}

export function shownColumns({ table, width }: TableForm): readonly Column[] {
  return table.columns.slice(0, width);
}

/** `idPrefix` and the lowest number that makes it a new id. */
export function unusedId(idPrefix: string, taken: readonly unknown[]): string {
  const ids = new Set(taken);
  for (let number = 1; ; number++) if (!ids.has(`${idPrefix}${number}`)) return `${idPrefix}${number}`;
}

/** A row to add: a copy of `model`, or an empty one. */
export function newRow({ idPrefix: idPrefix }: TableForm, rows: readonly Row[], model: Row = {}): Row {
  const ids = rows.map(({ id }) => id);
  return idPrefix ? { ...model, id: unusedId(idPrefix, ids) } : model;
}

/** The columns without which a row cannot be part of a battle. They depend on its kind. */
export function lackingIn({ table }: TableForm, row: Row): string[] {
  return table.columns
    .map(({ name }) => name)
    .filter((name) => row[name] === undefined && table.columnIn(row, name)?.optional === false);
}

/** Whether it is a row just added, with no value yet. */
export function isUntouched({ table }: TableForm, row: Row | undefined): boolean {
  return (
    !table.keys &&
    row !== undefined &&
    Object.keys(row).every((name) => name === 'id' || row[name] === undefined)
  );
}

export function withRows({ table }: TableForm, data: BattleData, rows: readonly Row[]): BattleData {
  return reconcileIds(table.withRows(data, rows));
}

/** Deletes rows and the references to them, unless another row has the same id. A fixed row is emptied instead. */
export function withoutRows(form: TableForm, data: BattleData, rowIndexes: ReadonlySet<number>): BattleData {
  const { table, clearedBy, forget } = form;
  const rows = table.rowsOf(data);
  if (clearedBy)
    return withRows(
      form,
      data,
      rows.map((row, rowIndex) => (rowIndexes.has(rowIndex) ? { ...row, [clearedBy]: undefined } : row)),
    );
  const rest = rows.filter((_, rowIndex) => !rowIndexes.has(rowIndex));
  const kept = new Set(rest.map(({ id }) => id));
  const gone = rows.filter(({ id }) => !kept.has(id)).map(({ id }) => String(id));
  return withRows(form, forget ? gone.reduce((left, id) => forget(left, id), data) : data, rest);
}

/** A row as a message names it: by its name, or by its values if it has none. */
export function describeRow(text: Text, form: TableForm, row: Row, rowIndex: number): string {
  const shown = (name: string): string => {
    if (form.table.columnIn(row, name)?.kind === 'choice')
      return describeChoice(text, form.sides, String(row[name]));
    return (
      form.references?.[name]?.find(({ id }) => id === row[name])?.name ?? showCell(row[name], text.language)
    );
  };
  const values = form.table.columns.map(({ name }) => `${form.headingOf(name)} ${shown(name)}`);
  const name = keyOf(form) ? form.nameOf(row, rowIndex) : values.join(', ');
  // Counters of several formations share a name.
  return `${form.title} › ${form.idPrefix && row.formation ? `${name} (${shown('formation')})` : name}`;
}
