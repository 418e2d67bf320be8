import {
  childOf,
  faultOf,
  isBlocking,
  isRecord,
  startsWith,
  valueAt,
  type Fault,
  type Path,
} from '../faults.ts';
import { battleSchema, type BattleData } from '../schema/battle.ts';
import { decode } from './decode.ts';
import { BATTLE_FORMAT, BATTLE_VERSION, type BattleFile } from './format.ts';
import { readJson } from './json.ts';
import { fits } from './layout.ts';
import { readTable, type TableRead } from './rows.ts';
import { predates, schemaAt, withValue, type Row, type TableOf } from './table.ts';
import { tidy } from './tidy.ts';

type Place = Pick<Fault, 'file' | 'row' | 'column'>;

/** Says where a path's value was written; null if a fault of its file covers it; undefined if it is not its own. */
type Source = (path: Path) => Place | null | undefined;

/** Ratios and ranges go by their figures, so rows sorted otherwise are put back, if their modifiers agree. */
function inOrder(table: TableOf, read: TableRead): TableRead {
  if (!['ratios', 'ranges'].includes(table.name) || read.faults.some(isBlocking)) return read;
  const rank = ({ from, attack, defence }: Row): number => Number(from ?? Number(defence) / Number(attack));
  const order = [...read.rows.keys()].sort((a, b) => rank(read.rows[a]) - rank(read.rows[b]));
  const rows = order.map((i) => read.rows[i]);
  const falls = rows.slice(1).every((row, i) => Number(row.modifier) <= Number(rows[i].modifier));
  return falls ? { ...read, rows, numbers: order.map((i) => read.numbers[i]) } : read;
}

function isMisspelling(fault: Fault): boolean {
  return fault.code === 'unknownColumn' && isBlocking(fault);
}

/**
 * The columns that a file should have and has not. An optional one that the rules read is among them if it may be
 * there under another heading; that is only a warning if no unread column holds anything that it could hold.
 */
function absencesIn(table: TableOf, { columns, faults, header, rows, unread }: TableRead): Fault[] {
  const misspelt = faults.filter(isMisspelling);
  const others = unread.filter(({ heading }) => !misspelt.some(({ column }) => column === heading));
  const headings = others.map(({ heading, place }) => heading || `#${place + 1}`).join(', ');
  return table.columns.flatMap((column) => {
    const { name, optional } = column;
    if (columns.includes(name) || misspelt.some(({ suggestion }) => suggestion === name)) return [];
    if (others.length === 0) return optional ? [] : [faultOf('missingColumn', { name }, { row: header })];
    const isUsed = (row: Row): boolean =>
      columns.some((each) => table.later?.includes(each)) || (table.uses?.(row, name) ?? true);
    if (optional && (table.notes?.includes(name) || predates(table, columns, name) || !rows.some(isUsed)))
      return [];
    const isDoubt = optional && !others.some(({ cells }) => cells.some((cell) => fits(column, cell)));
    return [
      faultOf('unreadColumn', { name, headings }, { row: header, ...(isDoubt && { severity: 'warning' }) }),
    ];
  });
}

/** A battle's data as it is put together from files, with where each value came from. */
export class Assembly {
  data: BattleData;
  readonly faults: Fault[] = [];
  /** The latest first. */
  private readonly sources: Source[] = [];

  constructor(base: BattleData | undefined) {
    this.data = base ?? ({} as BattleData);
  }

  /** Null if the fault of a file already covers this path. */
  placeOf(path: Path): Place | null {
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
    // What would hold a lost value may be missing too.
    const covers = (path: Path): boolean =>
      paths.some(
        (lost) =>
          startsWith(path, lost) || (startsWith(lost, path) && valueAt(this.data, path) === undefined),
      );
    this.sources.push((path) => (covers(path) ? null : undefined));
  }

  /** Gives the fields of the battle that the file held. */
  addJson(file: BattleFile, at: Path): string[] {
    const text = this.textOf(file, [at]);
    if (text === null) return [];
    const json = readJson(text);
    const faults = json.faults.map((fault) => ({ ...fault, file: file.name }));
    // A list is wrapped in an object, so that its file can name a schema.
    const wrapper = at.length > 0 && childOf(json.value, at[0]) !== undefined ? at : [];
    const refusal = at.length > 0 || json.value === undefined ? null : refusalOf(json.value);
    if (refusal || json.value === undefined) {
      this.lose([at], ...(refusal ? [{ ...refusal, file: file.name }] : faults));
      return [];
    }
    this.faults.push(...faults);
    const value = tidy(schemaAt(battleSchema, at)!, valueAt(json.value, wrapper));
    const fields = at.length > 0 ? { [at[0]]: value } : withoutHeading(value as object);
    this.data = { ...this.data, ...fields };
    const placeOf = (path: Path): Place => ({
      file: file.name,
      ...json.positionOf([...wrapper, ...path.slice(at.length)]),
    });
    this.sources.unshift((path) => (Object.hasOwn(fields, path[0]) ? placeOf(path) : undefined));
    return Object.keys(fields);
  }

  addTable(file: BattleFile, table: TableOf): void {
    const text = this.textOf(file, table.paths);
    if (text === null) return;
    const inFile = (fault: Fault): Fault => ({ ...fault, file: file.name });
    const found = readTable(table, text);
    const required = table.columns.filter(({ optional }) => !optional).map(({ name }) => name);
    if (!found) return this.lose(table.paths, inFile(faultOf('noHeader', { columns: required.join(', ') })));
    const read = inOrder(table, found);
    const misspelt = read.faults.filter(isMisspelling).map((fault) => fault.suggestion!);
    const absences = absencesIn(table, read);
    const absent = [...misspelt, ...absences.filter(isBlocking).map(({ values }) => values.name as string)];
    const faults = [...absences, ...read.faults].map(inFile);
    if (table.keys && absent.includes(table.columns[0].name))
      return this.lose(table.paths, ...faults.filter(({ row }) => row === read.header));
    if (!read.isWhole) return this.lose(table.paths, ...faults);
    this.faults.push(...faults);

    const numbers = table.keys ? this.numberKeys(file, table, read) : read.numbers;
    const named = new Set(read.faults.filter(isBlocking).map(({ row, column }) => `${row} ${column}`));
    // Malformed rather than empty, so that the checks conclude nothing from an absent column.
    const unread = Object.fromEntries(absent.map((name) => [name, NaN]));
    this.data = table.withRows(
      this.data,
      read.rows.map((row) => ({ ...row, ...unread })),
    );
    this.sources.unshift((path) => {
      const cell = table.cellAt(path);
      if (!cell) return table.paths.some((own) => startsWith(path, own)) ? { file: file.name } : undefined;
      const row = numbers[cell.row];
      const column = cell.column === null ? undefined : (read.headings.get(cell.column) ?? cell.column);
      const isCovered = row === undefined || absent.includes(cell.column!) || named.has(`${row} ${column}`);
      return isCovered ? null : { file: file.name, row, ...(column && { column }) };
    });
  }

  /** By a chart's fixed row: its number in the file, which must have it once unless its values are optional. */
  private numberKeys({ name: file }: BattleFile, table: TableOf, read: TableRead): (number | undefined)[] {
    return table.keys!.map((key, index) => {
      const [first, again] = read.numbers.filter((_, i) => read.rows[i][table.columns[0].name] === key);
      const isMistyped = read.faults.some(({ suggestion }) => suggestion === key);
      if (again)
        this.faults.push(
          faultOf('twice', { value: key }, { file, row: again, also: { path: [], where: [], row: first } }),
        );
      const empty = { [table.columns[0].name]: key };
      const isOptional = table.columns.slice(1).every(({ name }) => table.columnIn(empty, name)?.optional);
      if (!first && isOptional) this.data = table.withRows(this.data, [empty]);
      else if (!first)
        this.lose(
          [table.paths[index]],
          ...(isMistyped ? [] : [faultOf('missingRow', { value: key }, { file })]),
        );
      return again ?? first;
    });
  }

  private textOf(file: BattleFile, paths: readonly Path[]): string | null {
    const text = decode(file.bytes);
    if (typeof text === 'string') return text;
    this.lose(paths, { ...text, file: file.name });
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
