import { createReadStream } from 'node:fs';
import { mkdir, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import {
  BATTLE_PARTS,
  BattleError,
  joinParts,
  MAX_BATTLE_BYTES,
  readBattle,
  type Battle,
} from '../battle/index.ts';
import { MAX_SAVE_BYTES, openSave, SaveError, type GameRecord } from '../record/index.ts';
import { describeSaveError, type Text } from '../text/index.ts';
import { codeOf, InputError } from './input.ts';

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

async function readJson(text: Text, file: string): Promise<unknown> {
  const bytes = await readUpTo(text, file, MAX_BATTLE_BYTES);
  if (bytes.length > MAX_BATTLE_BYTES) {
    throw faultIn(text, file, text.t('cli.file.tooLarge', { megabytes: MAX_BATTLE_BYTES / 2 ** 20 }));
  }
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw faultIn(text, file, text.t('cli.file.notJson'));
  }
}

async function readParts(text: Text, folder: string): Promise<unknown> {
  const parts: Record<string, unknown> = {};
  for (const part of BATTLE_PARTS) parts[part] = await readJson(text, join(folder, `${part}.json`));
  return joinParts(parts);
}

/** A battle from one JSON file, or from a folder laid out as the standard battle's. */
export async function readBattleAt(text: Text, path: string): Promise<Battle> {
  const isFolder = (await stat(path).catch(() => null))?.isDirectory();
  const data = await (isFolder ? readParts(text, path) : readJson(text, path));
  try {
    return readBattle(data);
  } catch (error) {
    throw error instanceof BattleError ? faultIn(text, path, error.message) : error;
  }
}

export async function writeInto(text: Text, folder: string, name: string, content: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, name), content);
  } catch (error) {
    throw faultIn(text, join(folder, name), text.t('cli.file.unwritable', { code: codeOf(error) }));
  }
}
