import { withoutAccents } from '../spelling.ts';

/** The letters that a date, a time or a number may hold, in French or English. */
const MONTHS_AND_UNITS =
  /(?<![a-z])(?:(?:jan|fe[bv]|mar|a[pv]r|ma[iy]|ju[inl]|au?[go]|sep|oct|nov|dec)[a-z]*|[ap]m|er|st|nd|rd|th|[eht])(?![a-z])/g;

/** Whether a spreadsheet might take this text for a formula, a date, a number or a truth value. */
function isAtRisk(text: string): boolean {
  const plain = withoutAccents(text).toLowerCase().replace(/^'+/, '').trimStart();
  if (/^[=+\-@#]|^(true|false|vrai|faux)$|^\d+ ?[-/.:] ?\d/.test(plain)) return true;
  return /\d/.test(plain) && !/\p{L}/u.test(plain.replace(MONTHS_AND_UNITS, ''));
}

/** A leading apostrophe keeps a cell text. Spreadsheets either save it back or drop it: both read the same. */
export function shield(text: string): string {
  return isAtRisk(text) ? `'${text}` : text;
}

/** Also takes off `="…"`, the other usual way to keep a cell text. */
export function unshield(cell: string): string {
  if (cell.startsWith("'") && isAtRisk(cell)) return cell.slice(1);
  return /^="([^"]*)"$/.exec(cell)?.[1] ?? cell;
}
