import { quoted } from '../../../battle/faults.ts';
import { splitCells, type Row } from '../../../battle/files/index.ts';
import { isBlocking } from '../../../battle/index.ts';
import { describeFault, type Text } from '../../../text/index.ts';
import { findersOf } from './finding.ts';
import { heads, readHeaded, type Headed, type Ignored } from './headings.ts';
import { Pasting } from './pasting.ts';
import { isUntouched, keyOf, type TableForm } from './table-form.ts';

export interface Cell {
  readonly row: number;
  readonly column: string;
}

/** With any fault, nothing is pasted. */
export type Pasted =
  | {
      readonly rows: readonly Row[];
      readonly count: number;
      readonly remarks: readonly string[];
      /** The rows take the place of all that the table had. */
      readonly isWhole?: true;
    }
  | { readonly faults: readonly string[] };

const MOST_CHARACTERS = 2 ** 21;

function listed({ t }: Text, ignored: readonly Ignored[]): string {
  return ignored
    .slice(0, 30)
    .map(({ heading, rank }) =>
      heading ? t('app.editor.paste.heading', { heading }) : t('app.editor.paste.unheaded', { rank }),
    )
    .join(', ');
}

/**
 * Rows that are known by their place alone, as the ratios are, make sense only together. Given with all their columns
 * they are the whole table, of which no old row may stay.
 */
function isWholeTable(sheet: TableForm, columns: readonly string[]): boolean {
  return !keyOf(sheet) && sheet.table.columns.every(({ name }) => columns.includes(name));
}

function pasteWhole(text: Text, sheet: TableForm, rows: readonly Row[], lines: Headed['lines']): Pasted {
  const pasting = new Pasting(text, sheet, []);
  lines.forEach(({ cells, line }, place) => pasting.write(cells, [], place, line));
  if (pasting.faults.length > 0) return { faults: pasting.faults };
  const had = rows.filter((row) => !isUntouched(sheet, row)).length;
  const remarks = had > lines.length ? [text.t('app.editor.paste.replaced', { had })] : [];
  return { rows: pasting.rows, count: lines.length, remarks, isWhole: true };
}

function pasteHeaded(text: Text, sheet: TableForm, rows: readonly Row[], from: Cell, headed: Headed): Pasted {
  const { t } = text;
  const { lines, ignored } = headed;
  const remarks = headed.faults.map((fault) => describeFault(text, fault));
  if (ignored.length > 0)
    remarks.push(t('app.editor.paste.ignored', { count: ignored.length, columns: listed(text, ignored) }));
  if (headed.faults.some(isBlocking)) return { faults: remarks };
  for (const { line, content } of headed.skipped)
    remarks.push(t('app.editor.paste.skipped', { line, content: quoted(content) }));

  const finders = findersOf(sheet, headed.columns);
  const naming = sheet.stem ? 'name' : (keyOf(sheet) ?? sheet.knownBy?.[0]);
  // Such a column most likely names the rows, and they need not be those under the focus.
  if (naming && finders.length === 0 && ignored.some(({ holdsText }) => holdsText))
    return { faults: [t('app.editor.paste.noKey', { column: sheet.headingOf(naming) }), ...remarks] };

  if (finders.length === 0 && lines.length > 0 && isWholeTable(sheet, headed.columns)) {
    const whole = pasteWhole(text, sheet, rows, lines);
    return 'faults' in whole
      ? { faults: [...whole.faults, ...remarks] }
      : { ...whole, remarks: [...remarks, ...whole.remarks] };
  }
  const pasting = new Pasting(text, sheet, rows);
  lines.forEach(({ cells, line }, i) => pasting.write(cells, finders, from.row + i, line));
  if (pasting.faults.length > 0) return { faults: [...pasting.faults, ...remarks] };
  return { rows: pasting.rows, count: lines.length, remarks: [...remarks, ...pasting.remarks] };
}

function pasteBare(
  text: Text,
  sheet: TableForm,
  rows: readonly Row[],
  from: Cell,
  lines: string[][],
): Pasted {
  while (lines.length > 1 && lines.at(-1)!.every((cell) => cell.trim() === '')) lines.pop();
  // One column may come with its heading, which is no value.
  const above = lines.length > 1 && lines[0].length === 1 && heads(sheet, lines[0][0], from.column) ? 1 : 0;
  const count = lines.length - above;
  if (count > sheet.table.most) return { faults: [text.t('app.editor.paste.tooLong')] };
  const names = sheet.table.columns.map(({ name }) => name);
  const columns = names.slice(names.indexOf(from.column));
  const finders = from.column === keyOf(sheet) ? [from.column] : [];
  const read = lines.slice(above).map((typed, i) => ({
    line: above + i + 1,
    cells: Object.fromEntries(typed.slice(0, columns.length).map((cell, j) => [columns[j], cell])),
    overflows: typed.slice(columns.length).some((cell) => cell.trim() !== ''),
  }));
  // Without headings, one line or a paste lower down only corrects the rows that it covers.
  const isWhole = read.every(({ cells, overflows }) => !overflows && isWholeTable(sheet, Object.keys(cells)));
  if (isWhole && from.row === 0 && count > 1) return pasteWhole(text, sheet, rows, read);
  const pasting = new Pasting(text, sheet, rows);
  read.forEach(({ cells, line, overflows }, i) => {
    if (overflows) pasting.refuse(line, text.t('app.editor.paste.pastEdge'));
    pasting.write(cells, finders, from.row + i, line);
  });
  return pasting.faults.length > 0
    ? { faults: pasting.faults }
    : { rows: pasting.rows, count, remarks: pasting.remarks };
}

/** Text from a spreadsheet. What its headings and names do not place goes from the cell `from`. */
export function paste(
  text: Text,
  sheet: TableForm,
  rows: readonly Row[],
  from: Cell,
  clipboard: string,
): Pasted {
  if (clipboard.length > MOST_CHARACTERS) return { faults: [text.t('app.editor.paste.tooLong')] };
  const headed = readHeaded(sheet, rows, clipboard);
  return headed
    ? pasteHeaded(text, sheet, rows, from, headed)
    : pasteBare(text, sheet, rows, from, splitCells(clipboard));
}
