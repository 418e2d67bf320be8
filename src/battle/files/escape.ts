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

const MONTH = '(?:jan|fe[bv]|mar|a[pv]r|ma[iy]|ju[inl]|au?[go]|sep|oct|nov|dec)[a-z]*\\.?';
const DATE = new RegExp(
  `^(?:\\d\\d?[-/ ]${MONTH}(?:[-/ ]\\d{2,4})?|${MONTH}[-/ ]\\d{1,4}|\\d{1,4}([-/.])\\d\\d?\\1\\d{1,4}(?:[ t][\\d:]+)?)$`,
  'i',
);

/** As a spreadsheet saves a date, such as the `01-févr` that it made of `1/2`. */
export function isDate(cell: string): boolean {
  return cell.length < 30 && DATE.test(withoutAccents(cell));
}

/** A leading apostrophe keeps a cell text. Spreadsheets either save it back or drop it: both read the same. */
export function escapeCell(text: string): string {
  return isAtRisk(text) ? `'${text}` : text;
}

/** Also takes off `="…"`, the other usual way to keep a cell text. */
export function unescapeCell(cell: string): string {
  if (cell.startsWith("'") && isAtRisk(cell)) return cell.slice(1);
  return /^="([^"]*)"$/.exec(cell)?.[1] ?? cell;
}
