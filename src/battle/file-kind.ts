import { filetypename } from 'magic-bytes.js';
import { textOf } from './encoding.ts';

/** Enough of a file's start for `kindOf`, even in UTF-16 and after a long `$schema`. */
export const KIND_BYTES = 2048;

/** `zip` includes `.xlsx` and `.ods`; `xls` is any document of the old Office. */
const CONTAINERS = ['zip', 'gz', 'rar', '7z', 'tar', 'xz', 'bz2', 'xls'] as const;
export type Container = (typeof CONTAINERS)[number];

/** The game's own JSON files. `everything` is the export of all that a browser keeps. */
export type OwnFile = 'save' | 'battle' | 'everything';

export function containerOf(bytes: Uint8Array): Container | undefined {
  const names = filetypename(bytes.subarray(0, KIND_BYTES));
  return CONTAINERS.find((name) => names.includes(name));
}

/** By the first `format` that the text names. */
export function ownFileOf(text: string): OwnFile | undefined {
  return /"format"\s*:\s*"quatre-bras-(save|battle|everything)"/.exec(text)?.[1] as OwnFile | undefined;
}

/** What a file is, whatever its name. By its start, so that one which is cut short or too large is still known. */
export function kindOf(bytes: Uint8Array): Container | OwnFile | undefined {
  return containerOf(bytes) ?? ownFileOf(textOf(bytes.subarray(0, KIND_BYTES)));
}
