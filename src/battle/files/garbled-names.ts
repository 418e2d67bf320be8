// Detects a wrong encoding. Any bytes are valid Windows-1252, so a table from an old Macintosh would silently load
// with PirŽ on a counter.
import { faultOf, type Fault, type FaultCode } from '../faults.ts';

/** What UTF-8 makes of accents, quotes and other scripts, and Windows-1252 hardly ever makes by chance. */
const WRITTEN_IN_UTF8 = /[\u00a0-\u017f\u2010-\u2030]|[\u0180-\ufdff]{3}|^\ufeff.*[\x80-\ufffc]/s;

/** What no name looks like, but other code pages do when read as Windows-1252. */
const GARBLED = new RegExp(
  [
    /[\x80-\x9f]/u,
    // Macintosh and MS-DOS: PirŽ, l‚ger, dÕErlon, LŸneburg, ƒtat.
    /\p{Ll}[ŽŠŸÕ‚ˆ‰]|\p{L}[ŽŠŸ‚™‡§¤¢]\p{Ll}|ƒ\p{L}{2}/u,
    // Polish: Ma³achowski, D¹browski.
    /\p{L}[³¹¿]\p{Ll}/u,
    // Russian and Greek: Êóòóçîâ.
    /[À-ÖØ-öø-ÿ]{5}/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'u',
);

function faultAt(code: FaultCode, text: string, sign: RegExp): Fault {
  return faultOf(code, {}, { row: text.slice(0, text.search(sign)).split(/\r\n?|\n/).length });
}

export function garbledNameIn(bytes: Uint8Array, text: string): Fault | null {
  const asUtf8 = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  if (WRITTEN_IN_UTF8.test(asUtf8)) return faultAt('mixedEncoding', asUtf8, /\ufffd/);
  return GARBLED.test(text) ? faultAt('otherEncoding', text, GARBLED) : null;
}
