import { cleanCell } from '../../../battle/files/cells.ts';
import { unescapeCell } from '../../../battle/files/escape.ts';
import { readCell, type Row, type CellValue } from '../../../battle/files/index.ts';
import { SIDE_NAMES, type Fault } from '../../../battle/index.ts';
import { describeWord } from '../../../text/index.ts';
import { describeChoice, keyOf, TEXTS, type Named, type TableForm } from './table-form.ts';

/** By column, as typed. */
export type Cells = Readonly<Record<string, string>>;

function folded(value: CellValue): string {
  return String(value)
    .normalize('NFD')
    .replace(/[\p{M}\s'’.-]/gu, '')
    .toLowerCase();
}

/** An army's own name comes first, since the `allied` side may well be called "French". */
function choicesNamed({ sides }: TableForm, choices: readonly string[]): Named[] {
  const armies = SIDE_NAMES.filter((side) => choices.includes(side) && sides[side].name);
  return TEXTS.flatMap((text) =>
    armies.map((id): Named => ({ id, name: describeChoice(text, sides, id) })),
  ).concat(choices.flatMap((id) => TEXTS.map((text) => ({ id, name: describeWord(text, id) }))));
}

/** A cell that names something takes the name shown for it, in either language, as well as its id. */
export function readIn(
  form: TableForm,
  row: Row,
  name: string,
  typed: string,
): { value: CellValue; fault?: Fault } {
  const column = form.table.columnIn(row, name)!;
  const options = form.references?.[name] ?? choicesNamed(form, column.choices);
  const wanted = folded(typed);
  const named =
    options.find(({ id }) => id === typed) ?? options.find((each) => folded(each.name) === wanted);
  return readCell(column, named?.id ?? typed);
}

/** Among some pasted columns, those that identify a line's row. With none, lines fill the rows in order. */
export function keyColumnsOf(form: TableForm, columns: readonly string[]): string[] {
  const key = keyOf(form);
  if (key && columns.includes(key)) return [key];
  const { knownBy = ['name'] } = form;
  return columns.includes(knownBy[0]) ? knownBy.filter((name) => columns.includes(name)) : [];
}

/**
 * Finds the indexes of the fixed rows that are shown under a name. What follows the name in brackets may be left out.
 */
export function rowsCalled({ table, nameOf }: TableForm, rows: readonly Row[]): (typed: string) => number[] {
  const [whole, short] = [new Map<string, Set<number>>(), new Map<string, Set<number>>()];
  const note = (index: typeof whole, name: string, rowIndex: number): unknown =>
    index.set(folded(name), (index.get(folded(name)) ?? new Set<number>()).add(rowIndex));
  for (const [rowIndex, row] of table.keys ? rows.entries() : [])
    for (const name of TEXTS.map((text) => nameOf(row, rowIndex, text))) {
      note(whole, name, rowIndex);
      note(short, name.replace(/\([^(]*\)$/, ''), rowIndex);
    }
  return (typed) => [...(whole.get(folded(typed)) ?? short.get(folded(typed)) ?? [])];
}

/** The indexes of the rows that have these values. An id will do for a name. */
export function rowsHolding(form: TableForm, rows: readonly Row[], given: Row): number[] {
  const key = keyOf(form);
  const exact = key && key in given ? rows.findIndex((row) => row[key] === given[key]) : -1;
  if (exact >= 0) return [exact];
  const wanted = Object.entries(given).map(([name, value]) => [name, folded(value)]);
  const holding = (nameIn: string): number[] =>
    [...rows.keys()].filter((rowIndex) =>
      wanted.every(([name, value]) => {
        const held = rows[rowIndex][name === 'name' ? nameIn : name];
        // A hex is held as `0912` and read as 912.
        return folded(name === 'hex' ? Number(held) : held) === value;
      }),
    );
  const named = holding('name');
  return named.length > 0 || !('name' in given) ? named : holding('id');
}

/** What a line is called in a message. */
export function labelOf(cells: Cells, keyColumns: readonly string[]): string {
  return keyColumns.map((name) => unescapeCell(cleanCell(cells[name])).slice(0, 80)).join(', ');
}
