import { createReadStream } from 'node:fs';
import { mkdir, readdir, stat, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import {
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

/** Reads one byte past the limit at most, so that a huge or endless file costs no more than a full one. */
async function readUpTo(text: Text, file: string, limit: number): Promise<Uint8Array> {
  const { t } = text;
  try {
    return await buffer(createReadStream(file, { end: limit, highWaterMark: 1 << 20 }));
  } catch (error) {
    const code = codeOf(error);
    if (code === 'ENOENT') throw faultIn(text, file, t('cli.file.missing'));
    throw faultIn(text, file, code === 'EISDIR' ? t('cli.file.folder') : t('cli.file.unreadable', { code }));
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

async function readFolder(text: Text, folder: string): Promise<BattleFile[]> {
  const names = await readdir(folder).catch((error: unknown) => {
    throw faultIn(text, folder, text.t('cli.file.unreadable', { code: codeOf(error) }));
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

/** A line for each fault. */
export function refusalOf(text: Text, faults: readonly Fault[]): InputError {
  const line = (fault: Fault): string => {
    const worded = describeFault(text, fault);
    return isBlocking(fault) ? worded : text.t('cli.battle.warning', { fault: worded });
  };
  return new InputError(faults.map(line).join('\n'));
}

/** A battle fit for a new game, from its folder or its shareable file. */
export async function readBattleAt(text: Text, path: string): Promise<Battle> {
  const { battle, faults } = await checkBattleAt(text, path);
  if (!battle) throw refusalOf(text, faults);
  if (faults.length > 0) print(refusalOf(text, faults).message, process.stderr);
  return battle;
}

export async function writeInto(
  text: Text,
  folder: string,
  name: string,
  content: string | Uint8Array,
): Promise<void> {
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, name), content);
  } catch (error) {
    throw faultIn(text, join(folder, name), text.t('cli.file.unwritable', { code: codeOf(error) }));
  }
}
