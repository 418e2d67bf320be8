import type { FaultCode } from '../faults.ts';

/** A zip (`.xlsx`, `.ods`) or a compound file (`.xls`). */
const WORKBOOK_SIGNATURES = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
];

function opensWith(bytes: Uint8Array, signature: readonly number[]): boolean {
  return signature.every((byte, i) => bytes[i] === byte);
}

function encodingOf(bytes: Uint8Array): string {
  if (opensWith(bytes, [0xff, 0xfe]) || (bytes[0] !== 0 && bytes[1] === 0)) return 'utf-16le';
  return opensWith(bytes, [0xfe, 0xff]) || (bytes[0] === 0 && bytes[1] !== 0) ? 'utf-16be' : 'utf-8';
}

/** A file's text, from UTF-8, UTF-16 or a French spreadsheet's Windows-1252; or why it has none. */
export function decode(bytes: Uint8Array): string | { readonly code: FaultCode } {
  if (WORKBOOK_SIGNATURES.some((signature) => opensWith(bytes, signature))) return { code: 'workbook' };
  let text: string;
  try {
    text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    // Unless it streams, Node 20 reads this encoding as Latin-1, and loses ’ and œ.
    text = new TextDecoder('windows-1252').decode(bytes, { stream: true }).replace(/^ï»¿/, '');
  }
  return text.includes('\0') ? { code: 'binary' } : text.replace(/\r\n?/g, '\n');
}
