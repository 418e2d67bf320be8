import { textOf } from '../../../battle/encoding.ts';
import { KIND_BYTES, kindOf } from '../../../battle/file-kind.ts';
import { isWorkbook, looksLikeData } from '../../../battle/files/format.ts';
import type { Battle } from '../../../battle/index.ts';
import { MAX_SAVE_BYTES, parseSave, readSave, SaveError } from '../../../record/index.ts';
import { readSeating, Table, type Seating } from '../../../table/index.ts';
import { gunzip, lookIntoZip } from './archive.ts';
import { TransferError } from './format.ts';

/** What a file given to Import turns out to be. `file` is out of its archive, unless the editor reads it there. */
type GivenFile =
  | { readonly kind: 'save' | 'everything' | 'battle'; readonly file: File }
  | { readonly kind: 'saves'; readonly files: readonly File[] };

async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}

async function identifyZip(archive: File): Promise<GivenFile> {
  const { saves, everything, battle } = await lookIntoZip(archive);
  if (everything) return { kind: 'everything', file: everything };
  if (saves.length > 1) return { kind: 'saves', files: saves };
  if (saves.length === 1) return { kind: 'save', file: saves[0] };
  if (!battle) throw new TransferError('archiveForeign');
  // The editor knows an archive by its name.
  return { kind: 'battle', file: new File([archive], archive.name.replace(/(\.zip)?$/i, '.zip')) };
}

/**
 * Identifies a file by its contents, then by its name. An unknown file is tried as a save. Throws a `TransferError`.
 */
export async function identify(file: File, isUnpacked = false): Promise<GivenFile> {
  const opening = await bytesOf(file.slice(0, KIND_BYTES));
  const kind = kindOf(opening);
  if (kind === 'save' || kind === 'everything' || kind === 'battle') return { kind, file };
  if (isWorkbook(file.name)) return { kind: 'battle', file };
  if (kind === 'zip') return identifyZip(file);
  if (kind === 'gz' && !isUnpacked) return identify(await gunzip(file), true);
  if (kind !== undefined && kind !== 'xls') throw new TransferError('archiveUnreadable');
  // A save whose keys a tool has sorted starts with its battle, and its `format` comes too late to be seen here.
  const isSorted = /^\s*{\s*"battle"\s*:/.test(textOf(opening));
  return { kind: !isSorted && file.size > 0 && looksLikeData(file.name) ? 'battle' : 'save', file };
}

/** The JSON value in a save. Throws a `SaveError`. */
export async function parseSaveFile(file: File): Promise<unknown> {
  if (file.size > MAX_SAVE_BYTES) throw new SaveError('tooLarge');
  return parseSave(await bytesOf(file));
}

/** Throws a `SaveError`. */
export async function openSaveFile(file: File, known: Battle): Promise<Seating> {
  const save = await parseSaveFile(file);
  return readSeating(Table.resume(readSave(save, known)), save as object);
}
