import type { Dirent } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import {
  chooseFiles,
  isBattleFile,
  isStrayTable,
  isWorkbook,
  isXlsx,
  looksLikeData,
  MAX_WORKBOOK_BYTES,
  OPENING_BYTES,
  partIn,
  readBattleFiles,
  withSheets,
  type BattleFile,
} from '../battle/files/index.ts';
import { isBlocking, MAX_BATTLE_BYTES, type Battle, type Checked, type Fault } from '../battle/index.ts';
import { describeFault, type Text } from '../text/index.ts';
import { readOpening, readUpTo, unreadable } from './files.ts';
import { InputError } from './input.ts';
import { print } from './output.ts';

/** What a folder and those within it hold besides the battle, with as much of each as it takes to warn of it. */
async function* filesBeside(
  root: string,
  within: string,
  entries: readonly Dirent[],
): AsyncGenerator<BattleFile> {
  for (const entry of entries) {
    const name = within + entry.name;
    if (entry.isDirectory()) {
      if (/^(\.|node_modules$)/.test(entry.name)) continue;
      const inner = await readdir(join(root, name), { withFileTypes: true }).catch(() => []);
      yield* filesBeside(root, `${name}/`, inner);
    } else if (looksLikeData(name)) yield { name, bytes: new Uint8Array() };
    // Not the JSON files within, which may be saves by the thousand.
    else if (entry.isFile() && /\.txt$|^[^/]*\.json$/i.test(name))
      yield { name, bytes: await readOpening(join(root, name), OPENING_BYTES) };
  }
}

/** Reads up to one byte past the limit, so that the reader can refuse a file that is too large. */
function readWhole(text: Text, file: string): Promise<Uint8Array> {
  return readUpTo(text, file, isXlsx(file) ? MAX_WORKBOOK_BYTES : MAX_BATTLE_BYTES);
}

async function readFolder(text: Text, folder: string): Promise<BattleFile[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
    throw unreadable(text, folder, error);
  });
  const isOpened = ({ name }: Dirent): boolean => isXlsx(name) || (isBattleFile(name) && !isWorkbook(name));
  const files: BattleFile[] = [];
  for (const { name } of entries.filter(isOpened))
    files.push(...(await withSheets([{ name, bytes: await readWhole(text, join(folder, name)) }])));
  const hasParts = files.some(partIn);
  const hasBattle = files.some(({ name, part }) => part || !isXlsx(name));
  // A folder that holds no battle may be any folder, so it is not searched.
  const others = entries.filter(
    (entry) => !isOpened(entry) && (hasBattle || isWorkbook(entry.name) || isStrayTable(entry.name)),
  );
  for await (const file of filesBeside(folder, '', others)) {
    // A second shareable file under another name would only be half read.
    if (hasParts || !/^[^/]*\.json$/i.test(file.name) || file.bytes.length === 0) files.push(file);
  }
  return files.sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
}

/** Checks a battle's folder, its workbook or its shareable file. Each fault names its file by the path that was given. */
export async function checkBattleAt(text: Text, path: string): Promise<Checked> {
  const isFolder = (await stat(path).catch(() => null))?.isDirectory();
  const files = isFolder
    ? await readFolder(text, path)
    : await withSheets([{ name: basename(path), bytes: await readWhole(text, path) }]);
  const checked = readBattleFiles(files);
  const fileOf = ({ file = '' }: Fault): string => (isFolder ? join(path, file) : path);
  return { ...checked, faults: checked.faults.map((fault) => ({ ...fault, file: fileOf(fault) })) };
}

/** The files that a battle is read from. */
export async function battleInputs(text: Text, path: string | undefined): Promise<string[]> {
  if (path === undefined) return [];
  if (!(await stat(path)).isDirectory()) return [path];
  return [...new Set(chooseFiles(await readFolder(text, path)).map(({ name }) => join(path, name)))];
}

/** The battle, once its warnings are printed. With any graver fault, throws a line for each. */
export function acceptBattle(text: Text, { battle, faults }: Checked): Battle {
  const line = (fault: Fault): string => {
    const worded = describeFault(text, fault);
    return isBlocking(fault) ? worded : text.t('cli.battle.warning', { fault: worded });
  };
  const lines = faults.map(line).join('\n');
  if (!battle) throw new InputError(lines);
  if (faults.length > 0) print(lines, process.stderr);
  return battle;
}

/** A battle fit for a new game, from its folder, its workbook or its shareable file. */
export async function readBattleAt(text: Text, path: string): Promise<Battle> {
  return acceptBattle(text, await checkBattleAt(text, path));
}
