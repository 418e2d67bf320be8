import { quoted, type Fault } from '../faults.ts';
import { TABLES } from './tables.ts';
import type { Worksheet } from './worksheet.ts';

export const BATTLE_FORMAT = 'quatre-bras-battle';
export const BATTLE_VERSION = 2;

export interface BattleFile {
  /** May begin with folders, separated by `/`. */
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Once a workbook is opened, each of its sheets goes as a file under the workbook's name. */
  readonly sheet?: Worksheet;
  /** The file of a folder that the sheet stands for. */
  readonly part?: string;
  /** Why the workbook or the sheet is not read. */
  readonly fault?: Fault;
}

/** A folder's JSON files, by the path of what each holds. The last three stand for tables, as in `battles/`. */
export const JSON_PARTS = {
  'battle.json': [],
  'map.json': ['map'],
  'scenarios.json': ['scenarios'],
  'briefings.json': [],
  'armies.json': [],
  'units.json': ['units'],
  'charts.json': ['charts'],
} as const;

export function baseNameOf(name: string): string {
  return name.slice(name.lastIndexOf('/') + 1);
}

/**
 * The standard name of a battle's file, such as `units.csv` for `Units (1).TXT`: a spreadsheet's "Unicode text" ends
 * in `.txt`.
 */
export function partOf(name: string): string | undefined {
  const file = baseNameOf(name)
    .toLowerCase()
    .replace(/ \(\d+\)(?=\.\w+$)/, '')
    .replace(/\.(tsv|txt)$/, '.csv');
  const isPart =
    Object.hasOwn(JSON_PARTS, file) || Object.values(TABLES).some((table) => table.file === file);
  return isPart ? file : undefined;
}

export function partIn({ name, part }: BattleFile): string | undefined {
  return part ?? partOf(name);
}

export function folderDepthOf({ name }: BattleFile): number {
  return name.split('/').length;
}

/** What a fault names a file by. */
export function placeOfFile({ name, sheet }: BattleFile): Pick<Fault, 'file' | 'sheet'> {
  return { file: name, ...(sheet && { sheet: quoted(sheet.name) }) };
}

/** Such as the lock that a spreadsheet keeps beside an open file, or the twin that a Mac gives each. */
export function isHidden(name: string): boolean {
  return /^[.~]/.test(baseNameOf(name));
}

/** A file in a spreadsheet's own format. Whatever its name, it may hold the edits. */
export function isWorkbook(name: string): boolean {
  return /\.(xl[st][xmb]?|f?ods|ots|sxc|numbers|gsheet|gnumeric|slk|dif|dbf)$/i.test(name) && !isHidden(name);
}

/** The one kind of workbook that is read, with or without macros. */
export function isXlsx(name: string): boolean {
  return /\.xls[xm]$/i.test(name) && !isHidden(name);
}

export function isShareable(name: string): boolean {
  return /\.battle( \(\d+\))?\.json$/i.test(name);
}

/** Whether `readBattleFiles` has any use for a file of a folder. Of a workbook that is not `.xlsx` it needs only the name. */
export function isBattleFile(name: string): boolean {
  return partOf(name) !== undefined || isWorkbook(name) || isShareable(name);
}

/** A CSV file whose name is no table's. It earns a warning, for which `readBattleFiles` needs only the name. */
export function isStrayTable(name: string): boolean {
  return /\.([ct]sv|tab)(\.txt|\.bak|~)?$/i.test(name) && !isHidden(name) && partOf(name) === undefined;
}

/** The extensions that a text copy of a file may have. */
const COPY = /^(txt|json[c5]?|[ct]sv|xml|html?|rtf|bak|old|orig|\d+)$/;

/** The part that a file may be a copy of, as `map.json.txt` and `units - Copie.txt` are, and `map.png` is not. */
export function partMeantBy(name: string): string | undefined {
  const [stem, ...endings] = baseNameOf(name).toLowerCase().replace(/~$/, '').split('.');
  if (endings.includes('schema') || (endings.length > 0 && !COPY.test(endings.at(-1)!))) return undefined;
  const words = stem.split(/[^\p{L}]+/u);
  const table = Object.values(TABLES).find((each) => words.includes(each.name));
  // "map" and "battle" may as well be in the name of some notes.
  const isJson = words.length === 1 || endings.some((ending) => ending.startsWith('json'));
  const json = Object.keys(JSON_PARTS).find((part) => isJson && words.includes(part.split('.')[0]));
  return table?.file ?? json;
}

/** Whether its name alone earns a file a warning, if it is not read. */
export function looksLikeData(name: string): boolean {
  return isBattleFile(name) || isStrayTable(name) || partMeantBy(name) !== undefined;
}
