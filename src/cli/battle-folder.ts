import type { Dirent } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import {
  chooseFiles,
  isBattleFile,
  isStrayTable,
  isWorkbook,
  looksLikeData,
  OPENING_BYTES,
  partOf,
  readBattleFiles,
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

async function readFolder(text: Text, folder: string): Promise<BattleFile[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
    throw unreadable(text, folder, error);
  });
  const isOpened = ({ name }: Dirent): boolean => isBattleFile(name) && !isWorkbook(name);
  const files: BattleFile[] = [];
  for (const { name } of entries.filter(isOpened))
    files.push({ name, bytes: await readUpTo(text, join(folder, name), MAX_BATTLE_BYTES) });
  const hasParts = files.some(({ name }) => partOf(name));
  // A folder that holds no battle may be any folder, so it is not searched.
  const others = entries.filter(
    (entry) => !isOpened(entry) && (files.length > 0 || isWorkbook(entry.name) || isStrayTable(entry.name)),
  );
  for await (const file of filesBeside(folder, '', others)) {
    // A second shareable file under another name would only be half read.
    if (hasParts || !/^[^/]*\.json$/i.test(file.name) || file.bytes.length === 0) files.push(file);
  }
  return files.sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Checks a battle's folder or its shareable file. Each fault names its file by the path that was given. */
export async function checkBattleAt(text: Text, path: string): Promise<Checked> {
  const isFolder = (await stat(path).catch(() => null))?.isDirectory();
  const files = isFolder
    ? await readFolder(text, path)
    : [{ name: basename(path), bytes: await readUpTo(text, path, MAX_BATTLE_BYTES) }];
  const checked = readBattleFiles(files);
  const fileOf = ({ file = '' }: Fault): string => (isFolder ? join(path, file) : path);
  return { ...checked, faults: checked.faults.map((fault) => ({ ...fault, file: fileOf(fault) })) };
}

/** The files that a battle is read from. */
export async function battleInputs(text: Text, path: string | undefined): Promise<string[]> {
  if (path === undefined) return [];
  if (!(await stat(path)).isDirectory()) return [path];
  return chooseFiles(await readFolder(text, path)).map(({ name }) => join(path, name));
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

/** A battle fit for a new game, from its folder or its shareable file. */
export async function readBattleAt(text: Text, path: string): Promise<Battle> {
  return acceptBattle(text, await checkBattleAt(text, path));
}
