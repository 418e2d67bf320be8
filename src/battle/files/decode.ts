import { fromWindows1252, unicodeOf } from '../encoding.ts';
import { faultOf, type Fault, type FaultCode } from '../faults.ts';

/** A zip (`.xlsx`, `.ods`) or a compound file (`.xls`). */
const WORKBOOK_SIGNATURES = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
];

function opensWith(bytes: Uint8Array, signature: readonly number[]): boolean {
  return signature.every((byte, i) => bytes[i] === byte);
}

/** What UTF-8 makes of accents and quotes, and Windows-1252 hardly ever makes by chance. */
const WRITTEN_IN_UTF8 = /[\u00a0-\u017f\u2010-\u2030]/;

/** What the accents of Macintosh and MS-DOS become when taken for Windows-1252: `PirŽ`, `l‚ger`. */
const MISREAD = /[\x80-\x9f]|\p{Ll}[ŽŠŸ‚ˆ‰]|\p{L}[Ž‚™]\p{Ll}/u;

function faultAt(code: FaultCode, text: string, sign: RegExp): Fault {
  return faultOf(code, {}, { row: text.slice(0, text.search(sign)).split(/\r\n?|\n/).length });
}

function decodeWindows(bytes: Uint8Array): string | Fault {
  const asUtf8 = new TextDecoder().decode(bytes);
  const isMarked = opensWith(bytes, [0xef, 0xbb, 0xbf]);
  if ((isMarked ? /[\x80-\ufffc]/ : WRITTEN_IN_UTF8).test(asUtf8))
    return faultAt('mixedEncoding', asUtf8, /\ufffd/);
  const text = fromWindows1252(bytes.subarray(isMarked ? 3 : 0));
  return MISREAD.test(text) ? faultAt('otherEncoding', text, MISREAD) : text;
}

/** A file's text, from UTF-8, UTF-16 or a French spreadsheet's Windows-1252; or why it has none. */
export function decode(bytes: Uint8Array): string | Fault {
  if (WORKBOOK_SIGNATURES.some((signature) => opensWith(bytes, signature))) return faultOf('workbook');
  let text: string | Fault;
  try {
    text = new TextDecoder(unicodeOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    text = bytes.includes(0) ? faultOf('binary') : decodeWindows(bytes);
  }
  if (typeof text !== 'string') return text;
  return text.includes('\0') ? faultOf('binary') : text.replace(/\r\n?/g, '\n');
}
