import { trimmed } from '../../../battle/files/cells.ts';
import { readCell, type Row, type CellValue } from '../../../battle/files/index.ts';
import { unshield } from '../../../battle/files/shield.ts';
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
  sheet: TableForm,
  row: Row,
  name: string,
  typed: string,
): { value: CellValue; fault?: Fault } {
  const column = sheet.table.columnIn(row, name)!;
  const options = sheet.references?.[name] ?? choicesNamed(sheet, column.choices);
  const wanted = folded(typed);
  const named =
    options.find(({ id }) => id === typed) ?? options.find((each) => folded(each.name) === wanted);
  return readCell(column, named?.id ?? typed);
}

/** Among some pasted columns, those that tell which row a line is for. With none, lines go by their place. */
export function findersOf(sheet: TableForm, columns: readonly string[]): string[] {
  const key = keyOf(sheet);
  if (key && columns.includes(key)) return [key];
  const { knownBy = ['name'] } = sheet;
  return columns.includes(knownBy[0]) ? knownBy.filter((name) => columns.includes(name)) : [];
}

/** The places of the fixed rows that are shown under a name. What follows it in brackets may be left out. */
export function placesCalled(
  { table, nameOf }: TableForm,
  rows: readonly Row[],
): (typed: string) => number[] {
  const [whole, short] = [new Map<string, Set<number>>(), new Map<string, Set<number>>()];
  const note = (index: typeof whole, name: string, place: number): unknown =>
    index.set(folded(name), (index.get(folded(name)) ?? new Set<number>()).add(place));
  for (const [place, row] of table.keys ? rows.entries() : [])
    for (const name of TEXTS.map((text) => nameOf(row, place, text))) {
      note(whole, name, place);
      note(short, name.replace(/\([^(]*\)$/, ''), place);
    }
  return (typed) => [...(whole.get(folded(typed)) ?? short.get(folded(typed)) ?? [])];
}

/** The places of the rows that have these values. An id will do for a name. */
export function placesHolding(sheet: TableForm, rows: readonly Row[], given: Row): number[] {
  const key = keyOf(sheet);
  const exact = key && key in given ? rows.findIndex((row) => row[key] === given[key]) : -1;
  if (exact >= 0) return [exact];
  const wanted = Object.entries(given).map(([name, value]) => [name, folded(value)]);
  const holding = (nameIn: string): number[] =>
    [...rows.keys()].filter((place) =>
      wanted.every(([name, value]) => {
        const held = rows[place][name === 'name' ? nameIn : name];
        // A hex is held as `0912` and read as 912.
        return folded(name === 'hex' ? Number(held) : held) === value;
      }),
    );
  const named = holding('name');
  return named.length > 0 || !('name' in given) ? named : holding('id');
}

/** What a line is called in a message. */
export function labelOf(cells: Cells, finders: readonly string[]): string {
  return finders.map((name) => unshield(trimmed(cells[name])).slice(0, 80)).join(', ');
}
