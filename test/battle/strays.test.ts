import isEqual from 'fast-deep-equal';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { readBattleFiles, readTable, TABLES, type BattleTable } from '../../src/battle/files/index.ts';
import { withEdition } from '../../src/battle/index.ts';
import { STANDARD } from '../support/field.ts';
import { textOf, worded } from './edits.ts';

type Cells = string[];

const cellsOf = ({ file }: BattleTable) => Papa.parse<Cells>(textOf(file).trim(), { delimiter: ',' }).data;
const blanks = (count: number): Cells => Array<string>(count).fill('');
const read = (name: string, text: string) =>
  readBattleFiles([{ name, bytes: Buffer.from(text) }], STANDARD.data);

const NOTES = ['à revoir', '# vu', 'Total', 'Sous-total :', 'relevé du 16 juin 1815'];

/** What may befall a row, given the table's width. */
const decoration = fc.oneof(
  fc.constant((row: Cells) => row),
  fc.constant((row: Cells) => row.with(0, `# ${row[0]}`)),
  fc.constant((row: Cells) => row.with(0, '')),
  fc.nat(24).map((by) => (row: Cells) => [...blanks(by), ...row]),
  fc.nat(2).map((gap) => (row: Cells, width: number) => [...blanks(width + gap), ...row]),
  fc.constantFrom(...NOTES).map((note) => (row: Cells) => [note, ...row]),
  fc.constantFrom(...NOTES).map((note) => (row: Cells) => [...row, '', note]),
);

const layout = fc.record({
  name: fc.constantFrom(...Object.values(TABLES).map(({ name }) => name)),
  from: fc.nat(),
  to: fc.oneof(fc.nat(2), fc.nat()),
  decorate: decoration,
  /** Beside the row that is there, past so many empty columns, rather than in a row of its own. */
  beside: fc.option(fc.nat(2), { freq: 2 }),
  above: fc.subarray(['gap', 'total', 'note', 'header'] as const),
  hasNotes: fc.boolean(),
  isPadded: fc.boolean(),
  delimiter: fc.constantFrom(',', ';', '\t'),
});

test('a row that is moved or decorated is read as it was, or else a fault names it', () => {
  fc.assert(
    fc.property(layout, ({ name, from, to, decorate, beside, above, hasNotes, isPadded, delimiter }) => {
      const table: BattleTable = TABLES[name];
      const [header, ...data] = cellsOf(table).map((row, i) => (hasNotes ? [...row, i ? '' : 'Notes'] : row));
      const [moved] = data.splice(from % data.length, 1);
      const rows = [header, ...data];
      const stray = decorate(moved, header.length);
      // With neither its key nor a figure, a row is a note like any other.
      fc.pre(/\d/.test(stray.join()) || stray.join().includes(moved[0]));
      const fillers = { gap: [''], total: ['Total'], note: ['# Une note'], header };
      let place = to % (rows.length + 1);
      if (beside !== null && place < rows.length) rows[place] = [...rows[place], ...blanks(beside), ...stray];
      else {
        // A second header above the first would make the row an ordinary one.
        const before = above.filter((each) => place > 0 || each !== 'header').map((each) => fillers[each]);
        rows.splice(place, 0, ...before, stray);
        place += before.length;
      }
      const width = Math.max(...rows.map((row) => row.length));
      const saved = rows.map((row) => (isPadded ? [...row, ...blanks(width - row.length)] : row));
      const text = saved.map((row) => Papa.unparse([row], { delimiter })).join('\n');

      const { data: battle, faults } = read(table.file, text);
      const sorted = (each: typeof STANDARD.data) =>
        table
          .rowsOf(each)
          .map((row) => JSON.stringify(row))
          .sort();
      const isSame = battle !== null && isEqual(sorted(battle), sorted(STANDARD.data));
      const isNamed = faults.some(({ file, row }) => file === table.file && row === place + 1);
      expect(isSame || isNamed, `row ${place + 1} of\n${text}\n${worded(faults).join('\n')}`).toBe(true);
    }),
    { numRuns: Number(process.env.RUNS ?? 300), seed: 1815 },
  );
});

test.each([
  ['3,-1\nfrom,modifier\n5,-2', 'row 1: “3 -1” stands above the header'],
  ['3;-1\nfrom,modifier\n5,-2', 'row 1: “3 -1” stands above the header'],
  ['from,modifier\n# 3,-1\n5,-2', 'row 2: “3 -1” was not read, since its row starts with “#”'],
  ['from,modifier,,,\n5,-2,,3,-1', 'row 2: “3 -1” stands beside the table'],
  ['from,modifier,,portée,malus\n5,-2,,3,-1', 'row 2: “3 -1” stands beside the table'],
  ['from,modifier,,3,-1\n5,-2', 'row 1: “3 -1” stands beside the table'],
  ['from;modifier;\n3;5;-2', 'row 2: “-2” stands beside the table'],
  ['from,modifier,notes\n5,-2,"\n3,-1,"', 'row 2: “3 -1” is within a cell'],
])('ranges.csv as %j earns one warning', (text, message) => {
  const { battle, faults } = read('ranges.csv', text);
  expect(worded(faults)).toEqual([expect.stringContaining(`ranges.csv, ${message}`)]);
  expect(worded(faults, 'fr')[0]).toContain('pas été lu');
  expect(battle).not.toBeNull();
});

test.each([
  ['units', 'foy-92e-ligne,,,,7'],
  ['units', 'à revoir,foy-92e-ligne,,,,7'],
  ['units', ',92e ligne,,,7'],
  ['units', 'foy-sapeurs,Sapeurs,foy'],
  ['formations', 'girard,Girard,french'],
  ['divisions', 'clinton,Clinton'],
  ['commanders', 'ney,,,4'],
  ['markers', ',Charge,,,6'],
  ['terrain', 'pond,barred'],
  ['ranges', 'à revoir,,-1'],
] as const)('%s: %j is named above the header and behind a #, though it has few values', (name, row) => {
  const { file } = TABLES[name];
  const [header, ...data] = textOf(file).trim().split('\n');
  const faultsOf = (...lines: string[]) => read(file, lines.join('\n')).faults;
  expect(faultsOf(row, header, ...data)).toMatchObject([{ code: 'rowAboveHeader', row: 1 }]);
  expect(faultsOf(header, `# ${row}`, ...data)).toMatchObject([{ code: 'rowRemarked', row: 2 }]);
});

test('rows in another order are put back, though a stray row is named', () => {
  const { data, faults } = read('ranges.csv', 'from,modifier\n5,-2\n# 4,-1\n3,-1');
  expect(data).toEqual(withEdition(STANDARD.data, 'first', ['range']));
  expect(faults).toMatchObject([{ code: 'rowRemarked', row: 3 }]);
});

test('a chart’s row is not passed over in silence for the word before it', () => {
  const { faults } = read('hexsides.csv', `${textOf('hexsides.csv')}Total,stream,2,2,2,0,-1\n`);
  expect(faults).toMatchObject([{ code: 'totalRow', row: 5 }]);
});

test('two rows saved as one cell are not read as the first alone', () => {
  expect(read('ranges.csv', 'from,modifier\n"3,-1\n5,-2"').faults).toContainEqual(
    expect.objectContaining({ row: 2, severity: 'unreadable' }),
  );
});

describe.each(Object.values(TABLES))('$file', (table) => {
  const [header, ...data] = cellsOf(table);

  test('reads without noise among titles, notes, totals and columns of the author’s', () => {
    const rows = [
      ['Les Quatre Bras, 16 juin 1815'],
      ['Relevé le', '31/12/2026', 'Année', '1815'],
      ['FRANÇAIS'],
      [],
      ['', ...header, 'Avant', 'Après', '', 'Notes', ''],
      ...data.map((row, i) => [String(i + 1), ...row, '4', '5', '', 'vu, revu\net corrigé', 'page 3']),
      ['', ...header],
      ['', '# Voir les règles 5.1, 5.2 et 8'],
      ['', 'Total', '321'],
      [...blanks(header.length + 4), 'Source : ma boîte, 2e édition'],
    ];
    const { data: battle, faults } = read(table.file, Papa.unparse(rows, { delimiter: ';' }));
    expect([worded(faults), battle]).toEqual([[], STANDARD.data]);
  });

  test('is never given a figure that its cell lacks', () => {
    for (const { name } of table.columns.filter(({ kind }) => kind === 'number')) {
      const rows = [header, data[0].with(header.indexOf(name), '')];
      expect(readTable(table, Papa.unparse(rows))!.rows[0]?.[name]).toBeUndefined();
    }
  });
});
