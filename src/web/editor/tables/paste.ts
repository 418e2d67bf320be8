import { quoted } from '../../../battle/faults.ts';
import { splitCells, type Row } from '../../../battle/files/index.ts';
import { isBlocking } from '../../../battle/index.ts';
import { describeFault, type Text } from '../../../text/index.ts';
import { heads, readHeaded, type Headed, type Ignored } from './headings.ts';
import { Pasting } from './pasting.ts';
import { keyColumnsOf } from './row-lookup.ts';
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
 * Whether a paste replaces the whole table. Rows without a key, such as the ratios, make sense only together, so a
 * paste with all their columns keeps no old row.
 */
function isWholeTable(form: TableForm, columns: readonly string[]): boolean {
  return !keyOf(form) && form.table.columns.every(({ name }) => columns.includes(name));
}

function pasteWhole(text: Text, form: TableForm, rows: readonly Row[], lines: Headed['lines']): Pasted {
  const pasting = new Pasting(text, form, []);
  lines.forEach(({ cells, line }, rowIndex) => pasting.write(cells, [], rowIndex, line));
  if (pasting.faults.length > 0) return { faults: pasting.faults };
  const had = rows.filter((row) => !isUntouched(form, row)).length;
  const remarks = had > lines.length ? [text.t('app.editor.paste.replaced', { had })] : [];
  return { rows: pasting.rows, count: lines.length, remarks, isWhole: true };
}

function pasteHeaded(text: Text, form: TableForm, rows: readonly Row[], from: Cell, headed: Headed): Pasted {
  const { t } = text;
  const { lines, ignored } = headed;
  const remarks = headed.faults.map((fault) => describeFault(text, fault));
  if (ignored.length > 0)
    remarks.push(t('app.editor.paste.ignored', { count: ignored.length, columns: listed(text, ignored) }));
  if (headed.faults.some(isBlocking)) return { faults: remarks };
  for (const { line, content } of headed.skipped)
    remarks.push(t('app.editor.paste.skipped', { line, content: quoted(content) }));

  const keyColumns = keyColumnsOf(form, headed.columns);
  const naming = form.idPrefix ? 'name' : (keyOf(form) ?? form.knownBy?.[0]);
  // Such a column most likely names the rows, and they need not be those under the focus.
  if (naming && keyColumns.length === 0 && ignored.some(({ holdsText }) => holdsText))
    return { faults: [t('app.editor.paste.noKey', { column: form.headingOf(naming) }), ...remarks] };

  if (keyColumns.length === 0 && lines.length > 0 && isWholeTable(form, headed.columns)) {
    const whole = pasteWhole(text, form, rows, lines);
    return 'faults' in whole
      ? { faults: [...whole.faults, ...remarks] }
      : { ...whole, remarks: [...remarks, ...whole.remarks] };
  }
  const pasting = new Pasting(text, form, rows);
  lines.forEach(({ cells, line }, i) => pasting.write(cells, keyColumns, from.row + i, line));
  if (pasting.faults.length > 0) return { faults: [...pasting.faults, ...remarks] };
  return { rows: pasting.rows, count: lines.length, remarks: [...remarks, ...pasting.remarks] };
}

function pasteBare(text: Text, form: TableForm, rows: readonly Row[], from: Cell, lines: string[][]): Pasted {
  while (lines.length > 1 && lines.at(-1)!.every((cell) => cell.trim() === '')) lines.pop();
  // One column may come with its heading, which is no value.
  const above = lines.length > 1 && lines[0].length === 1 && heads(form, lines[0][0], from.column) ? 1 : 0;
  const count = lines.length - above;
  if (count > form.table.most) return { faults: [text.t('app.editor.paste.tooLong')] };
  const names = form.table.columns.map(({ name }) => name);
  const columns = names.slice(names.indexOf(from.column));
  const keyColumns = from.column === keyOf(form) ? [from.column] : [];
  const read = lines.slice(above).map((typed, i) => ({
    line: above + i + 1,
    cells: Object.fromEntries(typed.slice(0, columns.length).map((cell, j) => [columns[j], cell])),
    overflows: typed.slice(columns.length).some((cell) => cell.trim() !== ''),
  }));
  // Without headings, one line or a paste lower down only corrects the rows that it covers.
  const isWhole = read.every(({ cells, overflows }) => !overflows && isWholeTable(form, Object.keys(cells)));
  if (isWhole && from.row === 0 && count > 1) return pasteWhole(text, form, rows, read);
  const pasting = new Pasting(text, form, rows);
  read.forEach(({ cells, line, overflows }, i) => {
    if (overflows) pasting.refuse(line, text.t('app.editor.paste.pastEdge'));
    pasting.write(cells, keyColumns, from.row + i, line);
  });
  return pasting.faults.length > 0
    ? { faults: pasting.faults }
    : { rows: pasting.rows, count, remarks: pasting.remarks };
}

/**
 * Pastes text from a spreadsheet. With headings, each line goes to the row that it names; without, cells fill
 * rightward and down from `from`.
 */
export function paste(
  text: Text,
  form: TableForm,
  rows: readonly Row[],
  from: Cell,
  clipboard: string,
): Pasted {
  if (clipboard.length > MOST_CHARACTERS) return { faults: [text.t('app.editor.paste.tooLong')] };
  const headed = readHeaded(form, rows, clipboard);
  return headed
    ? pasteHeaded(text, form, rows, from, headed)
    : pasteBare(text, form, rows, from, splitCells(clipboard));
}
