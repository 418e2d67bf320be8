import {
  childOf,
  faultOf,
  isBlocking,
  isRecord,
  MOST_FAULTS,
  quoted,
  startsWith,
  valueAt,
  type Fault,
  type Path,
} from '../faults.ts';
import { battleSchema, type BattleData } from '../schema/battle.ts';
import { cleanCell } from './cells.ts';
import { decode } from './decode.ts';
import { baseNameOf, BATTLE_FORMAT, BATTLE_VERSION, placeOfFile, type BattleFile } from './format.ts';
import { readJson } from './json.ts';
import { missingColumnsIn, isMisspelling } from './missing-columns.ts';
import { hasPlacements, applyPlacements } from './placements.ts';
import { readTable, type TableRead } from './rows.ts';
import { schemaAt, withValue, type Row, type TableOf } from './table.ts';
import { tidy } from './tidy.ts';
import { lettersOf } from './worksheet.ts';

type FilePosition = Pick<Fault, 'file' | 'sheet' | 'row' | 'column' | 'letters'>;

/**
 * Where one file wrote the value at a path. Null if a fault of the file already covers it; undefined if the file does
 * not hold it.
 */
type Source = (path: Path) => FilePosition | null | undefined;

/** Ratios and ranges go by their figures, so rows sorted otherwise are put back, if their modifiers agree. */
function inOrder(table: TableOf, read: TableRead): TableRead {
  if (!['ratios', 'ranges'].includes(table.name) || read.faults.some(isBlocking)) return read;
  const rank = ({ from, attack, defence }: Row): number => Number(from ?? Number(defence) / Number(attack));
  const order = [...read.rows.keys()].sort((a, b) => rank(read.rows[a]) - rank(read.rows[b]));
  const rows = order.map((i) => read.rows[i]);
  const falls = rows.slice(1).every((row, i) => Number(row.modifier) <= Number(rows[i].modifier));
  return falls ? { ...read, rows, rowNumbers: order.map((i) => read.rowNumbers[i]) } : read;
}

/** A row and a heading, with their file. In a workbook, the column has its letters too. */
function within<Own extends FilePosition>(file: BattleFile, { header }: TableRead, own: Own): Own {
  const headings = own.column
    ? file.sheet?.cells[header - 1].map((cell) => quoted(cleanCell(cell)))
    : undefined;
  const index = headings?.indexOf(own.column as string) ?? -1;
  return { ...own, ...placeOfFile(file), ...(index >= 0 && { letters: lettersOf(index) }) };
}

/** Two files or sheets give the same part, and nothing tells which is meant. */
export function twoSources(file: BattleFile, other: BattleFile): Fault {
  const values = { other: baseNameOf(other.name), ...(other.sheet && { sheet: quoted(other.sheet.name) }) };
  return faultOf(other.sheet ? 'twoSheets' : 'twoSources', values, placeOfFile(file));
}

/** A battle's data as it is put together from files, with where each value came from. */
export class BattleBuilder {
  data: BattleData;
  readonly faults: Fault[] = [];
  /** The latest first. */
  private readonly sources: Source[] = [];

  constructor(base: BattleData | undefined) {
    this.data = base ?? ({} as BattleData);
  }

  /** Null if the fault of a file already covers this path. */
  placeOf(path: Path): FilePosition | null {
    for (const source of this.sources) {
      const place = source(path);
      if (place !== undefined) return place;
    }
    return {};
  }

  /** Notes a fault for which the values at these paths could not be read. */
  lose(paths: readonly Path[], ...faults: Fault[]): void {
    this.faults.push(...faults);
    for (const path of paths) if (path.length > 0) this.data = withValue(this.data, path, undefined);
    // The parent object of a lost value may be missing too.
    const covers = (path: Path): boolean =>
      paths.some(
        (lost) =>
          startsWith(path, lost) || (startsWith(lost, path) && valueAt(this.data, path) === undefined),
      );
    this.sources.push((path) => (covers(path) ? null : undefined));
  }

  /** Adds a JSON file at a path. Returns the top-level fields that it held. */
  addJson(file: BattleFile, at: Path): string[] {
    const text = this.textOf(file, [at]);
    if (text === null) return [];
    const json = readJson(text);
    const faults = json.faults.map((fault) => ({ ...fault, ...placeOfFile(file) }));
    // A list is wrapped in an object, so that its file can name a schema.
    const wrapper = at.length > 0 && childOf(json.value, at[0]) !== undefined ? at : [];
    const refusal = at.length > 0 || json.value === undefined ? null : refusalOf(json.value);
    if (refusal || json.value === undefined) {
      this.lose([at], ...(refusal ? [{ ...refusal, ...placeOfFile(file) }] : faults));
      return [];
    }
    this.faults.push(...faults);
    const value = tidy(schemaAt(battleSchema, at)!, valueAt(json.value, wrapper));
    const fields = at.length > 0 ? { [at[0]]: value } : withoutHeading(value as object);
    this.data = { ...this.data, ...fields };
    const placeOf = (path: Path): FilePosition => ({
      ...placeOfFile(file),
      ...json.positionOf([...wrapper, ...path.slice(at.length)]),
    });
    this.sources.unshift((path) => (Object.hasOwn(fields, path[0]) ? placeOf(path) : undefined));
    return Object.keys(fields);
  }

  addTable(file: BattleFile, table: TableOf): void {
    const source = file.sheet ?? this.textOf(file, table.paths);
    if (source === null) return;
    const found = readTable(table, source);
    const required = table.columns.filter(({ optional }) => !optional).map(({ name }) => name);
    if (!found)
      return this.lose(table.paths, faultOf('noHeader', { columns: required.join(', ') }, placeOfFile(file)));
    const read = inOrder(table, found);
    const misspelt = read.faults.filter(isMisspelling).map((fault) => fault.suggestion!);
    const missingColumns = missingColumnsIn(table, read);
    const absent = [
      ...misspelt,
      ...missingColumns.filter(isBlocking).map(({ values }) => values.name as string),
    ];
    const faults = [...missingColumns, ...read.faults].map((fault) => within(file, read, fault));
    if (table.keys && absent.includes(table.columns[0].name))
      return this.lose(table.paths, ...faults.filter(({ row }) => row === read.header));
    if (!read.isWhole) return this.lose(table.paths, ...faults);
    this.faults.push(...faults);

    const numbers = table.keys ? this.numberKeys(file, table, read) : read.rowNumbers;
    const named = new Set(read.faults.filter(isBlocking).map(({ row, column }) => `${row} ${column}`));
    // Malformed rather than empty, so that the checks conclude nothing from an absent column.
    const unread = Object.fromEntries(absent.map((name) => [name, NaN]));
    this.data = table.withRows(
      this.data,
      read.rows.map((row) => ({ ...row, ...unread })),
    );
    this.sources.unshift((path) => {
      const cell = table.cellAt(path);
      if (!cell) return table.paths.some((own) => startsWith(path, own)) ? placeOfFile(file) : undefined;
      const row = numbers[cell.row];
      const column = cell.column === null ? undefined : (read.headings.get(cell.column) ?? cell.column);
      const isCovered = row === undefined || absent.includes(cell.column!) || named.has(`${row} ${column}`);
      return isCovered ? null : within(file, read, { row, ...(column && { column }) });
    });
  }

  /** A sheet of set-ups or of arrivals. `holder` is the file that gave the scenarios, unless the base did. */
  addPlacements(
    file: BattleFile,
    table: TableOf<'setup' | 'arrivals'>,
    holder: BattleFile | undefined,
  ): void {
    const [read, { scenarios }] = [readTable(table, file.sheet!)!, this.data];
    // Missing scenarios have a fault of their own.
    if (!Array.isArray(scenarios)) return;
    const placed = applyPlacements(scenarios, table.name, read);
    if (holder && placed.named.some((index) => hasPlacements(scenarios[index], table.name)))
      return void this.faults.push(twoSources(file, holder));
    const faults = [...missingColumnsIn(table, read), ...read.faults, ...placed.faults];
    this.faults.push(...faults.slice(0, MOST_FAULTS + 1).map((fault) => within(file, read, fault)));
    if (faults.some(isBlocking)) return this.lose([['scenarios']]);
    this.data = { ...this.data, scenarios: placed.scenarios as BattleData['scenarios'] };
    this.sources.unshift((path) => {
      const cell = placed.cellAt(path);
      return (
        cell && within(file, read, { row: cell.row, column: cell.column && read.headings.get(cell.column) })
      );
    });
  }

  /** By a chart's fixed row: its number in the file, which must have it once unless its values are optional. */
  private numberKeys(file: BattleFile, table: TableOf, read: TableRead): (number | undefined)[] {
    const at = placeOfFile(file);
    return table.keys!.map((key, index) => {
      const [first, again] = read.rowNumbers.filter((_, i) => read.rows[i][table.columns[0].name] === key);
      const isMistyped = read.faults.some(({ suggestion }) => suggestion === key);
      if (again)
        this.faults.push(
          faultOf('twice', { value: key }, { ...at, row: again, also: { path: [], where: [], row: first } }),
        );
      const empty = { [table.columns[0].name]: key };
      const isOptional = table.columns.slice(1).every(({ name }) => table.columnIn(empty, name)?.optional);
      if (!first && isOptional) this.data = table.withRows(this.data, [empty]);
      else if (!first)
        this.lose([table.paths[index]], ...(isMistyped ? [] : [faultOf('missingRow', { value: key }, at)]));
      return again ?? first;
    });
  }

  private textOf(file: BattleFile, paths: readonly Path[]): string | null {
    const text = file.fault ?? decode(file.bytes);
    if (typeof text === 'string') return text;
    this.lose(paths, { ...text, ...placeOfFile(file) });
    return null;
  }
}

/** Data without a `format` is taken as it is, as the library and a save hold it. */
function refusalOf(value: unknown): Fault | null {
  if (!isRecord(value) || (value.format ?? BATTLE_FORMAT) !== BATTLE_FORMAT) return faultOf('notABattle');
  return Number(value.version ?? BATTLE_VERSION) > BATTLE_VERSION ? faultOf('newerVersion') : null;
}

function withoutHeading(value: object): object {
  return Object.fromEntries(Object.entries(value).filter(([key]) => !/^(format|version)$/i.test(key)));
}
