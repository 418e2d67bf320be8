import { textOf } from '../encoding.ts';
import { faultOf, type Fault } from '../faults.ts';
import { decode } from './decode.ts';
import {
  baseNameOf,
  BATTLE_FORMAT,
  folderDepthOf,
  isHidden,
  isShareable,
  isStrayTable,
  isWorkbook,
  partMeantBy,
  partIn,
  placeOfFile,
  isXlsx,
  type BattleFile,
} from './format.ts';
import { hasHeader } from './parse-table.ts';
import { TABLES } from './tables.ts';

/** How many bytes of an unread file are enough to tell what it holds. */
export const OPENING_BYTES = 8192;

export const TABLE_FILES = {
  files: Object.values(TABLES)
    .map(({ file }) => file)
    .join(', '),
};

/** A shareable file, by its name or, if it was renamed, by its first lines. */
function isWhole({ name, bytes }: BattleFile): boolean {
  if (baseNameOf(name).startsWith('.')) return false;
  const opening = /\.json$/i.test(name) ? textOf(bytes.subarray(0, 200)) : '';
  // A folder's `battle.json` does not match, since it starts with `$schema`.
  return isShareable(name) || opening.replace(/\s/g, '').startsWith(`{"format":"${BATTLE_FORMAT}"`);
}

/** The files that make the battle: those nearest the top, since a copy may be kept in a folder within. */
export function chooseFiles(files: readonly BattleFile[]): BattleFile[] {
  if (files.length === 1) return files.filter(({ name, part }) => part || !isWorkbook(name));
  const useful = files.filter((file) => partIn(file) || isShareable(file.name) || isWhole(file));
  const top = useful.reduce((least, file) => Math.min(least, folderDepthOf(file)), Infinity);
  const level = useful.filter((file) => folderDepthOf(file) === top);
  const parts = level.filter(partIn);
  return parts.length > 0 ? parts : level;
}

/** A spreadsheet's "text" may be a table as well as notes. */
function opensAsTable({ name, bytes }: BattleFile): boolean {
  if (!/\.txt$/i.test(name) || bytes.length === 0) return false;
  // The opening may end in the middle of a UTF-8 character, so up to three bytes are dropped.
  const texts = [0, 1, 2, 3].map((less) =>
    decode(bytes.subarray(0, Math.min(bytes.length, OPENING_BYTES) - less)),
  );
  const text = texts.find((each) => typeof each === 'string');
  return text !== undefined && Object.values(TABLES).some((table) => hasHeader(table, text));
}

/** A file that was passed over may be the one that holds the edits. */
export function warningsOf(file: BattleFile): Fault[] {
  const at = { ...placeOfFile(file), severity: 'warning' } as const;
  if (isHidden(file.name)) return [];
  if (file.fault) return [{ ...file.fault, ...at }];
  if (partIn(file) || isXlsx(file.name) || isWhole(file)) return [faultOf('unusedFile', {}, at)];
  if (isWorkbook(file.name)) return [faultOf('workbook', {}, at)];
  const meant = partMeantBy(file.name);
  if (meant) return [faultOf('misnamedFile', { name: meant }, at)];
  return isStrayTable(file.name) || opensAsTable(file) ? [faultOf('unusedTable', TABLE_FILES, at)] : [];
}
