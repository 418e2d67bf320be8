import type { Row } from '../../../battle/files/index.ts';
import type { Table } from '../../../battle/files/table.ts';
import type { BattleData } from '../../../battle/index.ts';
import { createText, LANGUAGES, type Text } from '../../../text/index.ts';

/** What is pasted may be in another language than the page. */
export const TEXTS: readonly Text[] = LANGUAGES.map(createText);

export interface Named {
  readonly id: string;
  readonly name: string;
}

/** A table of the battle, as the editor shows it. */
export interface Sheet {
  readonly table: Table;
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
  /** The values of a new row, less its id. */
  readonly blank?: Row;
  /** A new row's id is this and a number. Rows that have one are known by it, and it does not change. */
  readonly stem?: string;
  /** By column: the things that it may name. */
  readonly references?: Readonly<Record<string, readonly Named[]>>;
  /** The battle without what named a row that is gone. */
  readonly forget?: (data: BattleData, id: string) => BattleData;
}

/** How people head a column of counters. */
export const COUNTER_HEADINGS = ['unité', 'unités', 'pion', 'pions', 'unit', 'units', 'counter', 'counters'];

/** The column that rows are known by, if they are not known by their place. */
export function keyOf({ table, stem }: Sheet): string | null {
  return table.keys || stem ? table.columns[0].name : null;
}

/** `stem` and the lowest number that makes it a new id. */
export function unusedId(stem: string, taken: readonly unknown[]): string {
  const ids = new Set(taken);
  for (let number = 1; ; number++) if (!ids.has(`${stem}${number}`)) return `${stem}${number}`;
}

/** A row to add: a copy of `model`, or a blank one. */
export function newRow({ blank, stem }: Sheet, rows: readonly Row[], model?: Row): Row {
  return {
    ...(model ?? blank),
    ...(stem && {
      id: unusedId(
        stem,
        rows.map(({ id }) => id),
      ),
    }),
  };
}

/** Another kind of row may need values that it had no cell for. */
export function completed({ table, blank }: Sheet, row: Row): Row {
  const lacking = table.columns.filter(
    ({ name }) => row[name] === undefined && table.columnIn(row, name)?.optional === false,
  );
  return { ...row, ...Object.fromEntries(lacking.map(({ name }) => [name, blank?.[name]])) };
}
