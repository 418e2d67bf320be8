import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import {
  chooseFiles,
  isBattleFile,
  isStrayTable,
  isWorkbook,
  readBattleFiles,
  type BattleFile,
} from '../battle/files/index.ts';
import { isBlocking, MAX_BATTLE_BYTES, type Battle, type Checked, type Fault } from '../battle/index.ts';
import { MAX_SAVE_BYTES, openSave, SaveError, type GameRecord } from '../record/index.ts';
import { describeFault, describeSaveError, type Text } from '../text/index.ts';
import { codeOf, InputError } from './input.ts';
import { print } from './output.ts';

export function faultIn({ t }: Text, file: string, cause: string): InputError {
  return new InputError(t('cli.file.fault', { file, cause }));
}

export function unreadable(text: Text, file: string, error: unknown): InputError {
  return faultIn(text, file, text.t('cli.file.unreadable', { code: codeOf(error) }));
}

/** For a write's `catch`. */
export function unwritable(text: Text, file: string): (error: unknown) => never {
  return (error) => {
    throw faultIn(text, file, text.t('cli.file.unwritable', { code: codeOf(error) }));
  };
}

/** Reads one byte past the limit at most, so that a huge or endless file costs no more than a full one. */
export async function readUpTo(text: Text, file: string, limit: number): Promise<Uint8Array> {
  const { t } = text;
  try {
    return await buffer(createReadStream(file, { end: limit, highWaterMark: 1 << 20 }));
  } catch (error) {
    const code = codeOf(error);
    if (code === 'ENOENT') throw faultIn(text, file, t('cli.file.missing'));
    throw code === 'EISDIR' ? faultIn(text, file, t('cli.file.folder')) : unreadable(text, file, error);
  }
}

export async function readSaveFile(text: Text, file: string): Promise<GameRecord> {
  const bytes = await readUpTo(text, file, MAX_SAVE_BYTES);
  try {
    return openSave(bytes);
  } catch (error) {
    throw error instanceof SaveError ? faultIn(text, file, describeSaveError(text, error)) : error;
  }
}

/** The start of a file; nothing if it cannot be read. */
export function readOpening(file: string, bytes: number): Promise<Uint8Array> {
  return buffer(createReadStream(file, { end: bytes - 1 })).catch(() => new Uint8Array());
}

export async function holdsSave(file: string): Promise<boolean> {
  const opening = new TextDecoder().decode(await readOpening(file, 200));
  return /^\s*{\s*"format"\s*:\s*"quatre-bras-save"/.test(opening);
}

async function readFolder(text: Text, folder: string): Promise<BattleFile[]> {
  const names = await readdir(folder).catch((error: unknown) => {
    throw unreadable(text, folder, error);
  });
  const files: BattleFile[] = [];
  for (const name of names.filter((each) => isBattleFile(each) || isStrayTable(each)).sort()) {
    const bytes =
      isWorkbook(name) || isStrayTable(name)
        ? new Uint8Array()
        : await readUpTo(text, join(folder, name), MAX_BATTLE_BYTES);
    files.push({ name, bytes });
  }
  return files;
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
