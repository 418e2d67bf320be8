import * as z from 'zod';
import { childOf, startsWith, valueAt, type Path } from '../faults.ts';
import { battleSchema, type BattleData } from '../schema/battle.ts';
import { unwrapped, fieldSchemasOf, type Schema } from '../schema/walk.ts';
import { columnOf, type Column, type CellValue } from './cells.ts';

/** By the names of a table's columns. */
export type Row = Readonly<Record<string, CellValue>>;

/** A part of a battle as rows and columns, the same for its CSV file and for the app. */
export interface TableOf<Name extends string = string> {
  readonly name: Name;
  readonly file: string;
  readonly columns: readonly Column[];
  /** The first cell of each row, if the rows are fixed; null if they may be added to. */
  readonly keys: readonly string[] | null;
  /** The columns that no rule reads. */
  readonly notes?: readonly string[];
  /** The columns that came with version 2 of the format. */
  readonly later?: readonly string[];
  /** Whether a row of version 1 has a use for an optional column. True by default. */
  readonly uses?: (row: Row, column: string) => boolean;
  /** The most rows that it may have. */
  readonly most: number;
  /** What it holds of the battle's data. */
  readonly paths: readonly Path[];
  rowsOf(data: BattleData): Row[];
  /** A copy of the data with these rows. */
  withRows(data: BattleData, rows: readonly Row[]): BattleData;
  /** One cell's own kind and bounds, or null if that row has no such value. */
  columnIn(row: Row, column: string): Column | null;
  /** The cell that holds the value at a path, or else its row. */
  cellAt(path: Path): { row: number; column: string | null } | null;
}

type Fields = Readonly<Record<string, string>>;

export function withValue<T>(root: T, [key, ...rest]: Path, value: unknown): T {
  const copy = { ...root, [key]: rest.length > 0 ? withValue(childOf(root, key), rest, value) : value };
  if (copy[key] === undefined) delete copy[key];
  return copy;
}

/** Whether a file with these columns is of a version that had no such column. */
export function predates({ later = [] }: TableOf, columns: readonly string[], column: string): boolean {
  return later.includes(column) && !columns.some((each) => later.includes(each));
}

/** A value within an optional object is optional too. */
export function schemaAt(root: Schema | undefined, [key, ...rest]: Path): Schema | undefined {
  if (root === undefined || key === undefined) return root;
  const schema = schemaAt(fieldSchemasOf(unwrapped(root))?.[key], rest);
  return root instanceof z.ZodOptional && !(schema instanceof z.ZodOptional) ? schema?.optional() : schema;
}

/** Sets a value of the charts. An optional object that is left empty is removed. */
function withSetting(data: BattleData, path: Path, value: unknown): BattleData {
  const [changed, parent] = [withValue(data, path, value), path.slice(0, -1)];
  const isEmpty = Object.keys(valueAt(changed, parent) as object).length === 0;
  return isEmpty && schemaAt(battleSchema, parent) instanceof z.ZodOptional
    ? withValue(changed, parent, undefined)
    : changed;
}

function pathsOf(fields: Fields): [column: string, path: Path][] {
  return Object.entries(fields).map(([column, path]) => [column, path ? path.split('.') : []]);
}

function columnAt(fields: Fields, path: Path): string | null {
  return pathsOf(fields).find(([, field]) => startsWith(path, field))?.[0] ?? null;
}

function cellsOf(fields: Fields, item: unknown): Row {
  return Object.fromEntries(
    pathsOf(fields).map(([column, path]) => [column, valueAt(item, path) as CellValue]),
  );
}

/** Columns that are fields of the same name. */
export function plain(...names: string[]): Fields {
  return Object.fromEntries(names.map((name) => [name, name]));
}

/** A list of the battle, an item a row. `fields` gives each column's dotted path within the item. */
export function listTable<Name extends string>(
  name: Name,
  at: Path,
  fields: Fields,
  most: number,
): TableOf<Name> {
  const item = (schemaAt(battleSchema, at) as z.ZodArray).element as Schema;
  const columns = pathsOf(fields).map(([column, path]) => columnOf(column, schemaAt(item, path)!));
  const paths = pathsOf(fields);
  const itemOf = (row: Row): object =>
    paths
      .filter(([column]) => row[column] !== undefined)
      .reduce((built, [column, path]) => withValue(built, path, row[column]), required);
  // Required objects always exist, so that each empty cell gets its own fault.
  const required = paths
    .filter(([column, path]) => path.length > 1 && !columns.find((c) => c.name === column)!.optional)
    .reduce((built, [, path]) => withValue(built, path, undefined), {});
  return {
    name,
    file: `${name}.csv`,
    columns,
    keys: null,
    notes: paths.filter(([, path]) => path[0] === 'history').map(([column]) => column),
    most,
    paths: [at],
    rowsOf: (data) => (valueAt(data, at) as unknown[]).map((each) => cellsOf(fields, each)),
    withRows: (data, rows) => withValue(data, at, rows.map(itemOf)),
    columnIn: (_, column) => columns.find((each) => each.name === column) ?? null,
    cellAt: (path) =>
      startsWith(path, at) && path.length > at.length
        ? { row: path[at.length] as number, column: columnAt(fields, path.slice(at.length + 1)) }
        : null,
  };
}

/** A chart whose rows are fixed. `rows` gives each one's path, and its key stands in the column `heading`. */
export function chartTable<Name extends string>(
  name: Name,
  heading: string,
  rows: Readonly<Record<string, Path>>,
  fields: Fields,
): TableOf<Name> {
  const keys = Object.keys(rows);
  const paths = Object.values(rows);
  const keyColumn = columnOf(heading, z.enum(keys));
  const cells = paths.map(
    (at) =>
      new Map(
        pathsOf(fields).map(([column, field]) => {
          const schema = schemaAt(battleSchema, [...at, ...field]);
          return [column, schema && columnOf(column, schema)];
        }),
      ),
  );
  const columnIn: TableOf['columnIn'] = (row, column) =>
    column === heading ? keyColumn : (cells[keys.indexOf(row[heading] as string)]?.get(column) ?? null);
  const withRow = (data: BattleData, row: Row): BattleData =>
    pathsOf(fields)
      .filter(([column]) => columnIn(row, column))
      .reduce(
        (built, [column, path]) =>
          withSetting(built, [...rows[row[heading] as string], ...path], row[column]),
        data,
      );
  return {
    name,
    file: `${name}.csv`,
    columns: [keyColumn, ...Object.keys(fields).map((column) => columnIn({ [heading]: keys[0] }, column)!)],
    keys,
    most: keys.length,
    paths,
    rowsOf: (data) => keys.map((key) => ({ [heading]: key, ...cellsOf(fields, valueAt(data, rows[key])) })),
    withRows: (data, given) => given.reduce(withRow, data),
    columnIn,
    cellAt: (path) => {
      const row = paths.findIndex((at) => startsWith(path, at));
      return row < 0 ? null : { row, column: columnAt(fields, path.slice(paths[row].length)) };
    },
  };
}
