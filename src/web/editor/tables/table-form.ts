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
  /** How the fields of its rows begin. */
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
  readonly nameOf: (row: Row, place: number, text?: Text) => string;
  /** In a table of fixed rows: the column that, once emptied, takes the row's subject out of the scenario. */
  readonly clearedBy?: string;
  /** A new row's id is this and a number. Rows that have one are known by it, and it does not change. */
  readonly stem?: string;
  /** By column: the things that it may name. */
  readonly references?: Readonly<Record<string, readonly Named[]>>;
  /** How many of its first columns are shown. The others are edited elsewhere, but may be pasted. */
  readonly width?: number;
  /** Likewise for a row. */
  readonly isElsewhere?: (row: Row) => boolean;
  /** The value that the rules read for a row's optional cell, in a battle that leaves it empty. */
  readonly implied?: (data: BattleData, row: Row) => CellValue;
  /** The battle without what named a row that is gone. */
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

/** The column that rows are known by, if they are not known by their place. */
export function keyOf({ table, stem }: TableForm): string | null {
  return table.keys || stem ? table.columns[0].name : null;
}

export function shownColumns({ table, width }: TableForm): readonly Column[] {
  return table.columns.slice(0, width);
}

/** `stem` and the lowest number that makes it a new id. */
export function unusedId(stem: string, taken: readonly unknown[]): string {
  const ids = new Set(taken);
  for (let number = 1; ; number++) if (!ids.has(`${stem}${number}`)) return `${stem}${number}`;
}

/** A row to add: a copy of `model`, or an empty one. */
export function newRow({ stem }: TableForm, rows: readonly Row[], model: Row = {}): Row {
  const ids = rows.map(({ id }) => id);
  return stem ? { ...model, id: unusedId(stem, ids) } : model;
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

/** Without what named these rows, unless another row has the same id. A fixed row is emptied instead. */
export function withoutRows(sheet: TableForm, data: BattleData, places: ReadonlySet<number>): BattleData {
  const { table, clearedBy, forget } = sheet;
  const rows = table.rowsOf(data);
  if (clearedBy)
    return withRows(
      sheet,
      data,
      rows.map((row, place) => (places.has(place) ? { ...row, [clearedBy]: undefined } : row)),
    );
  const rest = rows.filter((_, place) => !places.has(place));
  const kept = new Set(rest.map(({ id }) => id));
  const gone = rows.filter(({ id }) => !kept.has(id)).map(({ id }) => String(id));
  return withRows(sheet, forget ? gone.reduce((left, id) => forget(left, id), data) : data, rest);
}

/** A row as a message names it: by its name, or by its values if it has none. */
export function describeRow(text: Text, sheet: TableForm, row: Row, place: number): string {
  const shown = (name: string): string => {
    if (sheet.table.columnIn(row, name)?.kind === 'choice')
      return describeChoice(text, sheet.sides, String(row[name]));
    return (
      sheet.references?.[name]?.find(({ id }) => id === row[name])?.name ?? showCell(row[name], text.language)
    );
  };
  const values = sheet.table.columns.map(({ name }) => `${sheet.headingOf(name)} ${shown(name)}`);
  const name = keyOf(sheet) ? sheet.nameOf(row, place) : values.join(', ');
  // Counters of several formations share a name.
  return `${sheet.title} › ${sheet.stem && row.formation ? `${name} (${shown('formation')})` : name}`;
}
