import { TABLES } from './tables.ts';

export const BATTLE_FORMAT = 'quatre-bras-battle';
export const BATTLE_VERSION = 1;

export interface BattleFile {
  /** It may begin with folders, cut by `/`. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A folder's JSON files, by the path of what each holds. The last three stand for tables, as in `battles/`. */
export const JSON_PARTS = {
  'battle.json': [],
  'map.json': ['map'],
  'scenarios.json': ['scenarios'],
  'armies.json': [],
  'units.json': ['units'],
  'charts.json': ['charts'],
} as const;

export function baseNameOf(name: string): string {
  return name.slice(name.lastIndexOf('/') + 1);
}

/** The file of a folder that this one is, whatever its case; a spreadsheet's "Unicode text" ends in `.txt`. */
export function partOf(name: string): string | undefined {
  const file = baseNameOf(name)
    .toLowerCase()
    .replace(/ \(\d+\)(?=\.\w+$)/, '')
    .replace(/\.(tsv|txt)$/, '.csv');
  const isPart =
    Object.hasOwn(JSON_PARTS, file) || Object.values(TABLES).some((table) => table.file === file);
  return isPart ? file : undefined;
}

/** A table saved in a spreadsheet's own format, beside its CSV file or instead of it. */
export function isWorkbook(name: string): boolean {
  const csv = name.replace(/\.(xlsx?|ods|numbers)$/i, '.csv');
  return csv !== name && partOf(csv) !== undefined;
}

export function isShareable(name: string): boolean {
  return /\.battle( \(\d+\))?\.json$/i.test(name);
}

/** Whether `readBattleFiles` has any use for a file of a folder. Of a workbook it needs only the name. */
export function isBattleFile(name: string): boolean {
  return partOf(name) !== undefined || isWorkbook(name) || isShareable(name);
}

/** A CSV file whose name is no table's. It earns a warning, for which `readBattleFiles` needs only the name. */
export function isStrayTable(name: string): boolean {
  return /^[^.~].*\.[ct]sv$/i.test(baseNameOf(name)) && partOf(name) === undefined;
}
