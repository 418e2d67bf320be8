import { describe, expect, test } from 'vitest';
import { reconcileIds, showCell } from '../../src/battle/files/index.ts';
import { checkBattle, differencesOf, standardBattle, type BattleData } from '../../src/battle/index.ts';
import { createText, describeWord, LANGUAGES } from '../../src/text/index.ts';
import { emptied, withCounterStarts } from '../../src/web/editor/edits/counter-starts.ts';
import { scenarioForms } from '../../src/web/editor/scenario/forms.ts';
import { battleForms } from '../../src/web/editor/tables/battle-forms.ts';
import { paste } from '../../src/web/editor/tables/paste.ts';
import { keyOf, lackingIn, newRow, type TableForm } from '../../src/web/editor/tables/table-form.ts';

const { data } = standardBattle();
const text = createText('en');
const sheets = battleForms(text, data);
const parts = scenarioForms(text, data, 0);
const ALL = [...Object.values(sheets), ...Object.values(parts)].map((sheet) => [sheet.title, sheet] as const);

function changesIn(other: BattleData): string[] {
  return differencesOf(data, other).map(
    ({ path, to, change }) =>
      `${path.slice(1).join('.')} ${typeof to === 'object' || to === undefined ? change : to}`,
  );
}

/** The changes that a paste makes, or its faults. */
function pasted(sheet: TableForm, row: number, column: string, clipboard: string): readonly string[] {
  const result = paste(text, sheet, sheet.table.rowsOf(data), { row, column }, clipboard);
  return 'faults' in result
    ? result.faults
    : changesIn(reconcileIds(sheet.table.withRows(data, result.rows)));
}

test.each(ALL)(
  '%s: its own cells, pasted back in French with or without headings, change nothing',
  (_, sheet) => {
    const { table } = sheet;
    const rows = table.rowsOf(data);
    const lines = rows.map((row) =>
      table.columns
        .map(({ name }) => table.columnIn(row, name))
        .map((column) => (column ? showCell(row[column.name], 'fr') : ''))
        .join('\t'),
    );
    expect(table.withRows(data, rows)).toEqual(data);
    for (const heading of [[], [table.columns.map(({ name }) => name).join('\t')]])
      expect(pasted(sheet, 0, table.columns[0].name, [...heading, ...lines].join('\r\n'))).toEqual([]);
  },
);

test.each(LANGUAGES)('every table takes back what it shows in %s, headings and names too', (language) => {
  const wording = createText(language);
  const shown = [battleForms(wording, data), scenarioForms(wording, data, 0)].flatMap((each) =>
    Object.values<TableForm>(each),
  );
  shown.forEach((sheet, i) => {
    const { table } = sheet;
    const rows = table.rowsOf(data);
    const cellOf = (place: number, name: string): string => {
      const [column, value] = [table.columnIn(rows[place], name), rows[place][name]];
      if (table.keys && name === keyOf(sheet)) return sheet.nameOf(rows[place], place);
      if (column?.kind === 'choice' && value) return describeWord(wording, String(value));
      const named = sheet.references?.[name]?.find(({ id }) => id === value);
      return named?.name ?? (column ? showCell(value, language) : '');
    };
    // From right to left, so that only the headings can place the cells; and into the English page.
    const names = table.columns.map(({ name }) => name).toReversed();
    const lines = [
      names.map((name) => sheet.headingOf(name)),
      ...rows.map((_, place) => names.map((name) => cellOf(place, name))),
    ];
    const clipboard = lines.map((cells) => cells.join('\t')).join('\n');
    const result = paste(text, ALL[i][1], rows, { row: 0, column: names[0] }, clipboard);
    expect(result, sheet.title).toMatchObject({ count: rows.length, remarks: [] });
    expect('rows' in result && table.withRows(data, result.rows), sheet.title).toEqual(data);
  });
});

test.each(ALL.filter(([, { table }]) => !table.keys))('%s: a new row has no value but its id', (_, sheet) => {
  const row = newRow(sheet, sheet.table.rowsOf(data));
  expect(Object.keys(row)).toEqual(sheet.idPrefix ? ['id'] : []);
  expect(lackingIn(sheet, row)).not.toEqual([]);
});

describe('a paste', () => {
  test('with no headings goes rightward and down from the cell', () => {
    expect(pasted(sheets.units, 1, 'strength', '7,0\t5\r\n 9 \t6\r\n')).toEqual([
      'bachelu-61e-ligne.goodOrder.strength 7',
      'bachelu-72e-ligne.goodOrder.strength 9',
      'bachelu-72e-ligne.goodOrder.cohesion 6',
    ]);
    expect(pasted(sheets.units, 0, 'formation', 'C.Halkett\tcavalerie légère\n')).toEqual([
      'bachelu-2e-leger.formation halkett',
      'bachelu-2e-leger.type light-cavalry',
    ]);
  });

  test('with headings finds its rows by id or by name', () => {
    expect(pasted(sheets.units, 5, 'name', 'Force\tNom\n3\t92E LIGNE\n')).toEqual([
      'foy-92e-ligne.goodOrder.strength 3',
    ]);
    expect(pasted(sheets.units, 0, 'name', 'name\tformation\tmovement\n33 York\tC.Halkett\t7\n')).toEqual([
      'halkett-33-york.goodOrder.movement 7',
    ]);
    expect(pasted(parts.stations, 0, 'hex', 'id\thex\nney\t912\n')).toEqual(['QB1.setup.ney 0912']);
  });

  const WHOLE =
    'id\tname\tformation\ttype\tstrength\tcohesion\tmovement\tdisordered_strength\tdisordered_cohesion\tdisordered_movement';

  test('adds a row for a new id, with the values given and no others', () => {
    const rows = sheets.units.table.rowsOf(data);
    const clipboard = `${WHOLE}\nfoy-94e-ligne\t94e ligne\tFoy\tinfantry\t7\t6\t5\t3\t2\t1\n`;
    const result = paste(text, sheets.units, rows, { row: 0, column: 'name' }, clipboard);
    expect(result).toMatchObject({ remarks: ['1 row is new to the table. (foy-94e-ligne)'] });
    const added = 'rows' in result && sheets.units.table.withRows(data, result.rows).units.at(-1)!;
    expect(added && [added.goodOrder, added.disordered]).toEqual([
      { strength: 7, cohesion: 6, movement: 5 },
      { strength: 3, cohesion: 2, movement: 1 },
    ]);
  });

  test.each([
    ['name', 'id\tstrength\nfoy-92e-lgne\t7\n'],
    ['id', 'foy-92e-lgne\t92e ligne\n'],
    ['name', `${WHOLE}\nfoy-92e-lgne\t92e ligne\tFoy\tinfantry\t7\t6\t5\t3\t2\t1\n`],
  ])('makes no counter of a mistyped id: from %s, %j', (column, clipboard) => {
    expect(pasted(sheets.units, 0, column, clipboard)).toEqual([
      expect.stringContaining('no row “foy-92e-lgne”. Did you mean “foy-92e-ligne”?'),
    ]);
  });

  test.each([
    [sheets.commanders, 'id\torders\nnay\t3\n', /end of the table/],
    [sheets.formations, 'id\tname\tside\ngirard\tGirard\tfrench\n', /also needs: Nationality, Initiative\.$/],
    [sheets.divisions, 'id\tname\nreille\tReille\n', /also needs: Initiative\.$/],
    [sheets.markers, 'id\tname\tkind\nreille\tReille\tassault\n', /also needs: Side\.$/],
    [sheets.ranges, '9\n'.repeat(data.charts.fire.ranges.length + 1), /still needs: Modifier\.$/],
    [parts.objectives, 'hex\tfrench\n303\t2\n', /no row “303”.*also needs: All/],
    [parts.reserves, 'formation\tturn\nfoy\t4\n', /also needs: Points\.$/],
  ])('makes up no value in any table: %#', (sheet, clipboard, fault) => {
    expect(pasted(sheet, 0, sheet.table.columns[0].name, clipboard)).toEqual([expect.stringMatching(fault)]);
  });

  const FOY = data.units.findIndex(({ id }) => id === 'foy-92e-ligne');

  test.each(['Unité', 'Pion', 'Counter'])('finds counters under the heading %s', (heading) => {
    expect(pasted(sheets.units, 0, 'name', `${heading}\tForce\n92e ligne\t9\nfoy-93e-ligne\t9\n`)).toEqual([
      'foy-92e-ligne.goodOrder.strength 9',
      'foy-93e-ligne.goodOrder.strength 9',
    ]);
  });

  test('finds a terrain under “Type de terrain”', () => {
    expect(pasted(sheets.terrain, 0, 'infantry', 'Type de terrain\tInfanterie\nVillage\t7\n')).toEqual([
      'terrain.village.infantry 7',
    ]);
  });

  test.each(['Force\tCohésion\n9\t9\n', 'Force\tCohésion\tTotal\n9\t9\t1\n', 'Force\n9\n'])(
    'that names no row starts at the focus: %j',
    (clipboard) => {
      expect(pasted(sheets.units, FOY, 'strength', clipboard)[0]).toBe('foy-92e-ligne.goodOrder.strength 9');
    },
  );

  test('tells a counter named like a sum from a sum', () => {
    const name = 'Volontaires de la Somme';
    const rows = sheets.units.table
      .rowsOf(data)
      .map((row, place) => (place === FOY ? { ...row, name } : row));
    const clipboard = `Nom\tForce\n${name}\t9\nTotal Foy\t30\n`;
    const result = paste(text, sheets.units, rows, { row: 0, column: 'name' }, clipboard);
    expect(result).toMatchObject({
      rows: rows.with(FOY, { ...rows[FOY], strength: 9 }),
      remarks: [expect.stringContaining('“Total Foy” was taken for a total')],
    });
  });

  test.each([
    ['above the headings', 1, 'foy-93e-ligne\t8\nid\tstrength\nfoy-92e-ligne\t9\n'],
    ['of one cell above the headings', 1, 'foy-93e-ligne\nid\tstrength\nfoy-92e-ligne\t9\n'],
    ['behind a #', 3, 'id\tstrength\nfoy-92e-ligne\t9\n# foy-93e-ligne\t8\n'],
    ['beside the table', 3, 'id\tstrength\nfoy-92e-ligne\t9\n\t\tfoy-93e-ligne\t8\n'],
    ['that is a sum', 4, 'id\tstrength\nfoy-92e-ligne\t9\nid\tstrength\nTotal\t9\n\t\n'],
  ])('names a row that it does not read: one %s', (_, line, clipboard) => {
    const rows = sheets.units.table.rowsOf(data);
    expect(paste(text, sheets.units, rows, { row: 0, column: 'id' }, clipboard)).toEqual({
      rows: rows.with(FOY, { ...rows[FOY], strength: 9 }),
      count: 1,
      remarks: [expect.stringMatching(new RegExp(`row ${line}\\b`, 'i'))],
    });
  });

  test('is refused if only a column that is not read names its rows', () => {
    expect(pasted(sheets.units, FOY, 'name', 'Régiment\tForce\tCohésion\n92e ligne\t7\t6\n')).toEqual([
      expect.stringMatching(/^No column says.*“Name”/),
      'This column is not read: “Régiment”.',
    ]);
    expect(pasted(sheets.terrain, 0, 'infantry', '\tInfanterie\tCavalerie\nBois\t3\t4\n')).toEqual([
      expect.stringMatching(/^No column says.*“Terrain”/),
      'This column is not read: no. 1 (no heading).',
    ]);
  });

  test('says which columns it ignored and how many rows it added', () => {
    const { objectives } = parts;
    const clipboard = 'Lieu\tHex\tFrançais\tAlliés\tTenu au départ par\tNote\nIci\t303\t3\t1\tFrançais\t1\n';
    const rows = objectives.table.rowsOf(data);
    expect(paste(text, objectives, rows, { row: 0, column: 'hex' }, clipboard)).toEqual({
      rows: [...rows, { hex: 303, french: 3, allied: 1, holder: 'french' }],
      count: 1,
      remarks: ['These columns are not read: “Lieu”, “Note”.', '1 row is new to the table.'],
    });
  });

  test('into a scenario finds its row by what the row is about', () => {
    const after = (sheet: TableForm, clipboard: string) => {
      const result = paste(text, sheet, sheet.table.rowsOf(data), { row: 0, column: 'hex' }, clipboard);
      return 'faults' in result ? result : sheet.table.withRows(data, result.rows).scenarios[0];
    };
    expect(after(parts.stations, 'Identifiant\tHex\tTour\nney\t2712\t3\n')).toHaveProperty(
      'arrivals',
      expect.arrayContaining([{ turn: 3, hex: '2712', counters: expect.arrayContaining(['ney']) }]),
    );
    expect(after(parts.reserves, 'Formation\tDès le tour\tPoints\nlef-desn\t5\t9\n')).toMatchObject({
      reserves: { 'lef-desn': [{ fromTurn: 4, points: 4 }, { fromTurn: 5, points: 9 }, { fromTurn: 6 }] },
    });
    expect(after(parts.markers, 'Formation\tSecond MA\nFoy\t7\n')).toHaveProperty('markersFromTurn.foy.1', 7);
    expect(after(parts.reserves, 'Formation\tPoints\nlef-desn\t9\n')).toEqual({
      faults: ['Row 2: Several rows are called “lef-desn”. Add the column “From turn”.'],
    });
    expect(after(parts.stations, 'Pion\tHex\n92e ligne\t912\nfoy-92e-ligne\t913\n')).toEqual({
      faults: ['Row 3: It is for the same row of the table as row 2.'],
    });
  });

  test('names every fault, with its row and column', () => {
    expect(pasted(sheets.units, 0, 'strength', '500\t5\n4\tx\n')).toEqual([
      expect.stringMatching(/^Row 1, column “Strength”: .*500/),
      expect.stringMatching(/^Row 2, column “Cohesion”: .*x/),
    ]);
    expect(pasted(sheets.units, 0, 'name', 'name\tstrength\n93e linge\t3\n')).toEqual([
      expect.stringMatching(/^Row 2: This table has no row “93e linge”\. A new row also needs: Formation, /),
    ]);
    expect(pasted(sheets.terrain, 5, 'fire', '1\n1\n')).toEqual([
      'Row 2: It falls below the end of the table.',
    ]);
    expect(pasted(sheets.ranges, 0, 'modifier', '1\t1\n')).toEqual([expect.stringContaining('more cells')]);
    expect(pasted(sheets.units, 0, 'strength', '1\n'.repeat(1001))).toEqual([
      expect.stringContaining('longer'),
    ]);
  });
});

describe('a scenario', () => {
  const [historical] = data.scenarios;

  test('gives markers to a formation that comes in, and can then be played', () => {
    const moves = new Map([
      ['foy-92e-ligne', { hex: '2512' }],
      ['byng-2-2-guards', { hex: '0112', turn: 5 }],
      ['byng-2-3-guards', { hex: '0112', turn: 5 }],
    ]);
    const made = withCounterStarts(data, { ...emptied(historical), id: 'S1' }, moves);
    expect(made.arrivals).toEqual([
      { turn: 5, hex: '0112', counters: ['byng-2-2-guards', 'byng-2-3-guards'] },
    ]);
    expect(made.markersFromTurn).toEqual({ foy: [3, 3], byng: [5, 6] });
    expect(checkBattle({ ...data, scenarios: [...data.scenarios, made] }).battle).not.toBeNull();
  });

  test.each([
    ['units', 'bijlandt-7e-ligne-belge'],
    ['commanders', 'wellington'],
    ['divisions', 'picton'],
    ['markers', 'orange'],
  ] as const)('no longer names what is removed from the %s', (name, id) => {
    const { table, forget } = sheets[name];
    const rest = table.withRows(
      forget!(data, id),
      table.rowsOf(data).filter((row) => row.id !== id),
    );
    expect(checkBattle(rest).faults).toEqual([]);
  });

  test('loses a formation’s markers and price with its last counter', () => {
    const moves = new Map(
      data.units.filter(({ formation }) => formation === 'lheritier').map(({ id }) => [id, null]),
    );
    expect(JSON.stringify(withCounterStarts(data, historical, moves))).not.toContain('lheritier');
  });
});
