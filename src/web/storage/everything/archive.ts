import { unzipSync, type UnzipFileInfo } from 'fflate';
import { KIND_BYTES, kindOf } from '../../../battle/file-kind.ts';
import { isHidden, looksLikeData, partOf } from '../../../battle/files/format.ts';
import { TransferError } from './format.ts';

/** The limit on an archive, and also on its unpacked contents. It has room for a battle's scan, or a hundred saves. */
const MAX_ARCHIVE_BYTES = 64 * 2 ** 20;
const MAX_UNPACKED_FILES = 500;

interface ZipContents {
  readonly saves: readonly File[];
  readonly everything: File | undefined;
  /** `folder`: a battle's whole folder. `files`: only some files that the editor may read. */
  readonly battle: 'folder' | 'files' | undefined;
}

/** Throws a `TransferError`. */
async function unpacking<T>(archive: File, unpack: () => Promise<T>): Promise<T> {
  if (archive.size > MAX_ARCHIVE_BYTES) throw new TransferError('archiveTooLarge');
  return unpack().catch((error: unknown) => {
    throw error instanceof TransferError ? error : new TransferError('archiveUnreadable');
  });
}

/** The one file within a `.gz`. It stops at the limit, since only unpacking tells the size. */
export function gunzip(archive: File): Promise<File> {
  return unpacking(archive, async () => {
    const reader = archive.stream().pipeThrough(new DecompressionStream('gzip')).getReader();
    const chunks: BlobPart[] = [];
    for (let size = 0; size <= MAX_ARCHIVE_BYTES;) {
      const { value } = await reader.read();
      if (!value) return new File(chunks, archive.name.replace(/\.gz$/i, ''));
      chunks.push(value);
      size += value.length;
    }
    void reader.cancel();
    throw new TransferError('archiveTooLarge');
  });
}

/** Only what may be JSON is unpacked, and sizes are checked first. */
export function lookIntoZip(archive: File): Promise<ZipContents> {
  return unpacking(archive, async () => {
    const bytes = new Uint8Array(await archive.arrayBuffer());
    const entries: UnzipFileInfo[] = [];
    unzipSync(bytes, { filter: (entry) => !entries.push(entry) });
    const files = entries.filter(({ name }) => !name.endsWith('/') && !isHidden(name));
    if (files.some(({ name }) => partOf(name) === 'map.json'))
      return { saves: [], everything: undefined, battle: 'folder' };

    const texts = files.filter(({ name }) => files.length === 1 || /\.(json|txt)$/i.test(name));
    const size = texts.reduce((sum, { originalSize }) => sum + originalSize, 0);
    if (size > MAX_ARCHIVE_BYTES || texts.length > MAX_UNPACKED_FILES)
      throw new TransferError('archiveTooLarge');
    const names = new Set(texts.map(({ name }) => name));
    const unpacked = Object.entries(unzipSync(bytes, { filter: ({ name }) => names.has(name) }));
    const ofKind = (kind: ReturnType<typeof kindOf>): File[] =>
      unpacked
        .filter(([, content]) => kindOf(content.subarray(0, KIND_BYTES)) === kind)
        .map(([name, content]) => new File([content], name));
    const hasBattle = ofKind('battle').length > 0 || files.some(({ name }) => looksLikeData(name));
    return {
      saves: ofKind('save'),
      everything: ofKind('everything')[0],
      battle: hasBattle ? 'files' : undefined,
    };
  });
}
