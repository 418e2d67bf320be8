import { checkBattle, MAX_BATTLE_BYTES, type Checked } from '../battle.ts';
import { faultOf, isBlocking, MOST_FAULTS, MOST_WARNINGS, type Fault, type FaultCode } from '../faults.ts';
import { kindOf } from '../file-kind.ts';
import type { BattleData } from '../schema/battle.ts';
import { BattleBuilder, twoSources } from './builder.ts';
import { chooseFiles, TABLE_FILES, warningsOf } from './choose-files.ts';
import {
  baseNameOf,
  isStrayTable,
  JSON_PARTS,
  partIn,
  partOf,
  placeOfFile,
  type BattleFile,
} from './format.ts';
import { PLACEMENTS } from './placements.ts';
import { reconcileIds } from './reconcile.ts';
import { TABLES } from './tables.ts';

const HEADING = ['id', 'name', 'turnOneHour', 'standings', 'sides'];

function refusal(code: FaultCode, values: Fault['values'] = {}, file?: string): Checked {
  return { battle: null, data: null, faults: [faultOf(code, values, file === undefined ? {} : { file })] };
}

function addFolder(builder: BattleBuilder, files: readonly BattleFile[], hasBase: boolean): void {
  const byPart = new Map<string | undefined, BattleFile>();
  const clash = (file: BattleFile, other: BattleFile): void => {
    builder.faults.push(twoSources(file, other));
    // Reported now, so that the user does not fix the clash only to meet this fault.
    if (file.fault) builder.faults.push({ ...file.fault, ...placeOfFile(file) });
  };
  for (const file of files) {
    const other = byPart.get(partIn(file));
    if (other) clash(file, other);
    else byPart.set(partIn(file), file);
  }

  /** By field of the battle: the JSON file that holds it. */
  const holders = new Map<string | number, BattleFile>();
  for (const [part, at] of Object.entries(JSON_PARTS)) {
    const file = byPart.get(part);
    for (const field of file ? new Set([...builder.addJson(file, at), ...at]) : []) {
      if (holders.has(field)) clash(file!, holders.get(field)!);
      holders.set(field, file!);
    }
  }
  const heading = byPart.get('battle.json');
  const miss = (file: string): Fault =>
    heading?.sheet
      ? faultOf('missingSheet', { name: file.replace('.csv', '') }, { file: heading.name })
      : faultOf('missingFile', {}, { file });
  for (const table of Object.values(TABLES)) {
    const [file, holder] = [byPart.get(table.file), holders.get(table.paths[0][0])];
    if (file && holder) clash(file, holder);
    else if (file) builder.addTable(file, table);
    else if (
      !holder &&
      !hasBase &&
      !(byPart.has('armies.json') && table.paths[0][0] !== 'charts' && table.name !== 'units')
    )
      builder.lose(table.paths, miss(table.file));
  }
  for (const table of Object.values(PLACEMENTS)) {
    const file = byPart.get(table.file);
    if (file) builder.addPlacements(file, table, holders.get('scenarios'));
  }
  if (hasBase) return;
  if (!heading)
    builder.lose(
      HEADING.map((field) => [field]),
      miss('battle.json'),
    );
  for (const field of ['map', 'scenarios'])
    if (!holders.has(field)) builder.lose([[field]], miss(`${field}.json`));
}

/** Sorts faults by file, then by row, with the warnings last. */
function inReadingOrder(faults: readonly Fault[]): Fault[] {
  const sourceOf = ({ file, sheet }: Fault): string => `${file}\n${sheet}`;
  const ranks = new Map([...new Set(faults.map(sourceOf))].map((source, rank) => [source, rank]));
  const capped = (own: readonly Fault[], most: number): Fault[] => {
    const sorted = own
      .filter(({ code }) => code !== 'more')
      .sort((a, b) => ranks.get(sourceOf(a))! - ranks.get(sourceOf(b))! || (a.row ?? 0) - (b.row ?? 0));
    const more = own.find(({ code }) => code === 'more');
    const count = Math.max(0, sorted.length - most) + Number(more?.values.count ?? 0);
    return count === 0
      ? sorted
      : [...sorted.slice(0, most), faultOf('more', { count }, { severity: (more ?? sorted[most]).severity })];
  };
  return [
    ...capped(faults.filter(isBlocking), MOST_FAULTS),
    ...capped(
      faults.filter((fault) => !isBlocking(fault)),
      MOST_WARNINGS,
    ),
  ];
}

/** Checks what was put together. `home` is the file that would hold a field which no file has. */
function finish(builder: BattleBuilder, home: string | undefined): Checked {
  const checked = checkBattle(reconcileIds(builder.data), (path) => builder.placeOf(path) === null);
  const placed = checked.faults.map((fault) => ({
    ...fault,
    ...(fault.path.length > 0 && home && { file: home }),
    ...builder.placeOf(fault.path),
    ...(fault.also && { also: { ...fault.also, ...builder.placeOf(fault.also.path) } }),
  }));
  const faults = inReadingOrder([...builder.faults, ...placed]);
  return builder.faults.some(isBlocking) ? { battle: null, data: null, faults } : { ...checked, faults };
}

function readParts(files: readonly BattleFile[], base: BattleData | undefined): Checked {
  const builder = new BattleBuilder(base);
  addFolder(builder, files, base !== undefined);
  return finish(builder, base ? undefined : files.find((file) => partIn(file) === 'battle.json')?.name);
}

/** A file by itself is a whole battle if it holds one, whatever its name. */
function readAlone(file: BattleFile, base: BattleData | undefined): Checked {
  if (file.fault) return { battle: null, data: null, faults: [{ ...file.fault, ...placeOfFile(file) }] };
  if (file.sheet) return base ? readParts([file], base) : refusal('onlyPart', {}, file.name);
  const part = partOf(file.name);
  const builder = new BattleBuilder(undefined);
  const fields = part?.endsWith('.csv') ? [] : builder.addJson(file, []);
  if (['map', 'charts', 'units'].filter((field) => fields.includes(field)).length > 1)
    return finish(builder, file.name);
  const isBroken = builder.faults.some(({ code }) => code !== 'notABattle');
  if (part && base) return readParts([file], base);
  if (isStrayTable(file.name)) return refusal('unknownTable', TABLE_FILES, file.name);
  if (isBroken) return { battle: null, data: null, faults: builder.faults };
  return refusal(part ? 'onlyPart' : 'notABattle', {}, file.name);
}

function readChosen(files: readonly BattleFile[], base: BattleData | undefined): Checked {
  if (files.reduce((sum, { bytes }) => sum + bytes.length, 0) > MAX_BATTLE_BYTES) {
    const largest = files.reduce((a, b) => (b.bytes.length > a.bytes.length ? b : a));
    return refusal('tooLarge', { megabytes: MAX_BATTLE_BYTES / 2 ** 20 }, largest.name);
  }
  const [first, second] = files;
  if (!second) return readAlone(first, base);
  const isOneWorkbook = files.every(({ name }) => name === first.name);
  if (isOneWorkbook && !base && !files.some(({ part }) => part === 'battle.json'))
    return refusal('onlyPart', {}, first.name);
  if (partIn(first)) return readParts(files, base);
  return refusal('twoSources', { other: baseNameOf(second.name) }, first.name);
}

/** Refuses a save or an export of everything that was given in place of a battle. */
function refusalOfMisplaced({ name, bytes }: BattleFile): Checked | [] {
  const kind = kindOf(bytes);
  if (kind === 'save') return refusal('isSave', {}, name);
  return kind === 'everything' ? refusal('isEverything', {}, name) : [];
}

/**
 * Reads and checks a folder's files, or the one shareable file, and warns of each table or battle that it passes
 * over. With a `base`, the parts that are not given are taken from it. Workbooks go through `withSheets` first.
 */
export function readBattleFiles(given: readonly BattleFile[], base?: BattleData): Checked {
  const files = new Set(chooseFiles(given));
  const [misplaced] = files.size > 1 ? [] : [...(files.size > 0 ? files : given)].flatMap(refusalOfMisplaced);
  if (misplaced) return misplaced;
  const unused = given.filter((file) => !files.has(file)).flatMap(warningsOf);
  if (files.size > 0) {
    const checked = readChosen([...files], base);
    return { ...checked, faults: inReadingOrder([...checked.faults, ...unused]) };
  }
  if (unused.length === 0) return refusal('notABattle');
  const faults = inReadingOrder(unused.map((fault) => ({ ...fault, severity: 'unreadable' })));
  return { battle: null, data: null, faults };
}
