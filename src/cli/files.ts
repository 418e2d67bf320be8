import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { KIND_BYTES, kindOf } from '../battle/file-kind.ts';
import { MAX_SAVE_BYTES, openSave, SaveError, type GameRecord } from '../record/index.ts';
import { describeSaveError, type Text } from '../text/index.ts';
import { codeOf, InputError } from './input.ts';

export function faultIn({ t }: Text, file: string, cause: string): InputError {
  return new InputError(t('cli.file.fault', { file, cause }));
}

export function unreadable(text: Text, file: string, error: unknown): InputError {
  return faultIn(text, file, text.t('cli.file.unreadable', { code: codeOf(error) }));
}

/** For a write's `catch`: throws an `InputError` that names the file and the system's error code. */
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
  return kindOf(await readOpening(file, KIND_BYTES)) === 'save';
}
