import { faultOf, quoted, type Fault } from '../faults.ts';
import { chooseFiles } from './choose-files.ts';
import { baseNameOf, folderDepthOf, isXlsx, JSON_PARTS, type BattleFile } from './format.ts';
import { columnsNamedIn } from './parse-table.ts';
import { PLACEMENTS } from './placements.ts';
import type { TableOf } from './table.ts';
import { TABLES } from './tables.ts';
import { tableNamed } from './words.ts';
import type { Worksheet } from './worksheet.ts';
import { MAX_WORKBOOK_BYTES, workbookTooLarge } from './xlsx/limits.ts';

const ALL_TABLES: readonly TableOf[] = [...Object.values(TABLES), ...Object.values(PLACEMENTS)];
const NO_BYTES = new Uint8Array();

/** A sheet is known by its headings if it has this share of those that a table needs. */
const SHARE_NEEDED = 0.75;
/** With so many of a table's headings, a sheet is more than notes. */
const TELLING_HEADINGS = 3;

function tableCalled(name: string): TableOf | undefined {
  const own = tableNamed(name);
  return ALL_TABLES.find((table) => table.name === own);
}

/** The table that a sheet holds, or else the one that it looks as if it should. `called` is the table of its name. */
function tableIn(sheet: Worksheet, called: TableOf | undefined): { holds?: TableOf; resembles?: TableOf } {
  const matches = ALL_TABLES.map((table) => {
    const found = columnsNamedIn(table, sheet);
    const needed = table.columns.filter(({ optional }) => !optional);
    const share = needed.filter(({ name }) => found.has(name)).length / needed.length;
    return { table, count: found.size, share };
  }).sort((a, b) => b.count - a.count || b.share - a.share);
  const best = matches.find(({ share, count }) => share >= SHARE_NEEDED && count > 1);
  const own = matches.find(({ table, count }) => table === called && count > 1);
  const holds = own && (!best || own.share >= SHARE_NEEDED || own.count >= best.count) ? own : best;
  if (holds) return { holds: holds.table };
  return { resembles: called ?? (matches[0].count >= TELLING_HEADINGS ? matches[0].table : undefined) };
}

function isBlank({ cells }: Worksheet): boolean {
  return cells.every((row) => row.every((cell) => cell === ''));
}

/** A sheet as a file of the battle's folder. Null for a sheet of notes. */
function fileOf(name: string, sheet: Worksheet, ofFile: TableOf | undefined): BattleFile | null {
  const file = { name, bytes: NO_BYTES, sheet };
  const unread = (code: Fault['code'], values: Fault['values'] = {}): BattleFile => ({
    ...file,
    fault: faultOf(code, values, { sheet: quoted(sheet.name) }),
  });
  const json = sheet.name.toLowerCase();
  if (Object.hasOwn(JSON_PARTS, json)) {
    const lines = sheet.cells.map((row) => row.join('').replaceAll('\n', ' '));
    return { ...file, part: json, bytes: new TextEncoder().encode(lines.join('\n')) };
  }
  if (isBlank(sheet)) return null;
  const { holds, resembles } = tableIn(sheet, tableCalled(sheet.name) ?? ofFile);
  if (holds) return sheet.isHidden ? unread('hiddenSheet') : { ...file, part: holds.file };
  if (!resembles || sheet.isHidden) return null;
  const needed = resembles.columns.filter(({ optional }) => !optional).map((column) => column.name);
  return unread('unusedSheet', { columns: needed.join(', ') });
}

async function open({ name, bytes, fault }: BattleFile): Promise<BattleFile[]> {
  const called = tableCalled(baseNameOf(name).replace(/( \(\d+\))?\.\w+$/, ''));
  // `units.xlsx` stands for its table even if it cannot be read.
  const part = Object.values(TABLES).find((table) => table === called)?.file;
  const refused = (why: Fault): BattleFile[] => [{ name, bytes: NO_BYTES, part, fault: why }];
  if (fault) return refused(fault);
  if (bytes.length > MAX_WORKBOOK_BYTES) return refused(workbookTooLarge());
  const sheets = await (await import('./xlsx/read.ts')).readWorksheets(bytes);
  if (!Array.isArray(sheets)) return refused(sheets);
  const filesFor = (ofFile?: TableOf): BattleFile[] =>
    sheets.flatMap((sheet) => fileOf(name, sheet, ofFile) ?? []);
  const files = filesFor();
  // The file's name counts only if no sheet is known without it: its notes may well have two such headings.
  const found = called && !files.some((file) => file.part === called.file) ? filesFor(called) : files;
  return found.length > 0 ? found : refused(faultOf('noTable'));
}

/** The workbooks that may hold the battle, leaving out copies kept in a subfolder. */
export function workbooksAmong<File extends BattleFile>(files: readonly File[]): File[] {
  const workbooks = files.filter(({ name }) => isXlsx(name));
  const others = files.length > workbooks.length ? chooseFiles(files) : [];
  const top = workbooks.reduce((least, file) => Math.min(least, folderDepthOf(file)), Infinity);
  const level = others.length > 0 ? folderDepthOf(others[0]) : top;
  return workbooks.filter((file) => folderDepthOf(file) <= level);
}

/** The same files, with each of those workbooks replaced by its sheets. Only a workbook loads the library. */
export async function withSheets(files: readonly BattleFile[]): Promise<BattleFile[]> {
  const workbooks = new Set(workbooksAmong(files));
  const opened: BattleFile[] = [];
  for (const file of files) opened.push(...(workbooks.has(file) ? await open(file) : [file]));
  return opened;
}
