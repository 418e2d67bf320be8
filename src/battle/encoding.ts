import { analyse } from 'chardet';
import isutf8 from 'isutf8';

// The package is the function itself, though its types say otherwise.
const isUtf8 = isutf8 as unknown as typeof isutf8.default;

/** UTF-16 shows in a file's first characters, and chardet takes half a second for each megabyte. */
const SAMPLE_BYTES = 32;

/**
 * UTF-16, UTF-8, or else the Windows-1252 of a Western spreadsheet. chardet is not asked to choose among code pages:
 * in a short table it reads Cantù as Cantů.
 */
export function encodingOf(bytes: Uint8Array): string {
  // chardet counts a space as a sign of text, but not the tabs of an empty row.
  const sample = bytes.subarray(0, SAMPLE_BYTES).map((byte) => (byte === 0x09 ? 0x20 : byte));
  const utf16 = analyse(sample).find(({ name }) => name.startsWith('UTF-16'));
  return utf16?.name ?? (isUtf8(bytes) ? 'UTF-8' : 'windows-1252');
}

/** The text of any file that a person gives, without its byte order mark. */
export function textOf(bytes: Uint8Array, encoding = encodingOf(bytes)): string {
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1, and loses ’ and œ.
  return new TextDecoder(encoding).decode(bytes, { stream: true }).replace(/^ï»¿/, '');
}
