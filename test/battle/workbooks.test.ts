// The files in `workbooks/` were saved by LibreOffice Calc.
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { readXlsx, writeXlsx } from 'hucre/xlsx';
import { describe, expect, test } from 'vitest';
import { readBattleFiles, withSheets, writeWorkbook } from '../../src/battle/files/index.ts';
import { STANDARD } from '../support/field.ts';
import { edited, exported, worded } from './edits.ts';

const saved = (name, as = name) => ({
  name: as,
  bytes: readFileSync(new URL(`workbooks/${name}`, import.meta.url)),
});
const read = async (files, base?) => readBattleFiles(await withSheets(files), base);
const over = (...files) => read(files, STANDARD.data);
const codes = ({ faults }) => faults.map(({ severity, code }) => `${severity} ${code}`);
const made = async (name, sheets) => ({ name, bytes: await writeXlsx({ sheets }) });
const FOLDER = exported();
const without = (name) => FOLDER.filter((file) => file.name !== name);
const STYLE = { language: 'fr', explain: () => '' } as const;

/** `tall.xlsx`, with the XML of its sheet changed. */
function rewritten(change) {
  const parts = unzipSync(saved('tall.xlsx').bytes);
  const sheet = 'xl/worksheets/sheet1.xml';
  parts[sheet] = strToU8(change(strFromU8(parts[sheet])));
  return { name: 'commanders.xlsx', bytes: zipSync(parts, { level: 1 }) };
}

describe('a workbook that LibreOffice saved', () => {
  test('gives its tables by name or by headings, under a title, with the results of formulas', async () => {
    const { data, faults } = await over(saved('kept.xlsx'));
    expect(data!.commanders).toEqual([
      { id: 'ney', name: 'Ney', side: 'french', orders: 3, range: 4, modifier: 1, movement: 8 },
      { id: 'wellington', name: 'Wellington', side: 'allied', orders: 5, range: 5, modifier: 2, movement: 8 },
    ]);
    expect(data!.charts.slope.charge).toBe(STANDARD.data.charts.slope.charge);
    // The scenario's cell is merged over both rows, and 0905 is held as a number.
    expect(data!.scenarios.find(({ id }) => id === 'Bossu')!.setup).toEqual({
      ney: '0905',
      wellington: '0906',
    });
    expect(worded(faults.filter(({ path }) => path.length === 0))).toEqual([
      expect.stringMatching(/^kept.xlsx, sheet “Généraux \(ancien\)”: .* it is hidden, and was not read/),
    ]);
  });

  test('has each mangled cell named by its sheet, row and column', async () => {
    const { data, faults } = await over(saved('mangled.xlsx'));
    expect(data).toBeNull();
    expect(worded(faults)).toEqual(
      [
        /^mangled.xlsx, sheet “Généraux”, row 3, column B \(“Nom”\): .* a date or a time \(2027-02-01\)/,
        /row 3, column D \(“Ordres”\): The formula here gives the error #DIV\/0!/,
        /row 4, column D \(“Ordres”\): “TRUE” is not a number/,
        /row 4, column F \(“Modificateur”\): 2.125 is not a whole number/,
        /sheet “Rapports”, row 2, column A \(“Attaque”\): .* a date or a time \(03:02\)/,
        /row 4, column B \(“Nom”\): .* this name as the number 0.5/,
      ].map((line) => expect.stringMatching(line)),
    );
    expect(worded(faults, 'fr')[0]).toMatch(
      /^mangled.xlsx, feuille « Généraux », ligne 3, colonne B \(« Nom »\) : /,
    );
  });

  test('stands for a table of a folder, beside its locks', async () => {
    const locks = ['~$commanders.xlsx', '.~lock.commanders.xlsx#'].map((name) => ({
      name,
      bytes: strToU8('x'),
    }));
    const files = [...without('commanders.csv'), saved('tall.xlsx', 'commanders.xlsx'), ...locks];
    expect(await read(files)).toMatchObject({ data: STANDARD.data, faults: [] });
  });
});

test('a table that is there twice is read from neither place', async () => {
  const both = await read([...FOLDER, saved('tall.xlsx', 'commanders.xlsx')]);
  expect([both.data, worded(both.faults)]).toEqual([
    null,
    [
      'commanders.xlsx, sheet “Feuille1”: It gives the same part of the battle as commanders.csv. Keep only one of them.',
    ],
  ]);
  const broken = await read([...FOLDER, { name: 'units.xlsm', bytes: strToU8('Edited') }]);
  expect(codes(broken)).toEqual(['unreadable twoSources', 'unreadable brokenWorkbook']);
  const rows = [
    ['from', 'modifier'],
    [1, 0],
  ];
  const twice = await over(
    await made('a.xlsx', [
      { name: 'ranges', rows },
      { name: 'Copie', rows },
    ]),
  );
  expect([twice.data, worded(twice.faults)]).toEqual([
    null,
    [
      'a.xlsx, sheet “Copie”: It gives the same part of the battle as the sheet “ranges” of a.xlsx. Keep only one of them.',
    ],
  ]);
  const setup = await made('a.xlsx', [
    {
      name: 'x',
      rows: [
        ['scenario', 'counter', 'hex'],
        ['QB1', 'ney', 2512],
      ],
    },
  ]);
  expect(worded((await read([...FOLDER, setup])).faults)).toEqual([
    expect.stringMatching(/same part of the battle as scenarios.json/),
  ]);
});

test('a fault of a set-up or an arrival names its row, its scenario and its counter', async () => {
  const sheets = (scenario) => [
    {
      name: 'setup',
      rows: [
        ['scenario', 'counter', 'hex'],
        [scenario, 'NEY', 9999],
      ],
    },
    {
      name: 'Renforts',
      rows: [
        ['Scénario', 'Tour', 'Hex', 'Pions'],
        ['QB2', 5, 1010, 'wellington'],
      ],
    },
  ];
  expect(worded((await over(await made('a.xlsx', sheets('qb1')))).faults).slice(0, 2)).toEqual([
    expect.stringMatching(
      /^a.xlsx, sheet “setup”, row 2 \(scenario QB1, set-up of Ney\): 9999 is off the map/,
    ),
    expect.stringMatching(
      /row 2, column C \(“Hex”\) \(scenario QB2, arrival of Wellington on turn 5\): The entry/,
    ),
  ]);
  expect(codes(await over(await made('a.xlsx', sheets('Ligny'))))).toEqual(['unreadable noSuchScenario']);
});

test.each(['<f>1+2</f>', '<f>1+2</f><v></v>'])(
  'a formula with no result is no empty cell: %s',
  async (formula) => {
    const file = rewritten((xml) =>
      xml
        .replace(/<c r="D2".*?<\/c>/, `<c r="D2">${formula}</c>`)
        .replace(/<c r="B2".*?<\/c>/, '<c r="B2" t="str"><f>A2</f></c>'),
    );
    expect(codes(await over(file))).toEqual(['unreadable uncomputedCell', 'unreadable uncomputedCell']);
  },
);

test('formatting down to the last row and out to the last column is passed over', async () => {
  const rows = Array.from(
    { length: 60_000 },
    (_, i) => `<row r="${i + 988_577}"><c r="A${i + 988_577}" s="1"/></row>`,
  );
  const file = rewritten((xml) =>
    xml
      .replace(/(<row r="2".*?)<\/row>/, '$1<c r="XFD2" s="1"/></row>')
      .replace(/<row r="4".*(?=<\/sheetData>)|(?=<\/sheetData>)/s, rows.join('')),
  );
  expect(await over(file)).toMatchObject({ data: STANDARD.data, faults: [] });
});

/** With another size given for the sheet in the archive's directory. */
function declaring(size, { name, bytes }) {
  const copy = Buffer.from(bytes);
  copy.writeUInt32LE(size, copy.lastIndexOf('xl/worksheets/sheet1.xml') - 22);
  return { name, bytes: copy };
}

test.each([
  ['farCell', () => saved('far.xlsx')],
  ['workbook', () => saved('mangled.xls')],
  ['lockedWorkbook', () => saved('mangled.xls', 'locked.xlsx')],
  ['brokenWorkbook', () => ({ name: 'cut.xlsx', bytes: saved('kept.xlsx').bytes.subarray(0, 5000) })],
  ['noTable', () => made('notes.xlsx', [{ name: 'Notes', rows: [['Nom', 'À faire']] }])],
  ['unusedSheet', () => made('a.xlsx', [{ name: 'Pions', rows: [['A', 'B']] }])],
  ['workbookTooLarge', () => ({ name: 'a.xlsx', bytes: new Uint8Array(2 ** 24 + 1) })],
  [
    'workbookTooLarge',
    () =>
      declaring(
        2 ** 28,
        rewritten((xml) => xml + randomBytes(400_000).toString('hex')),
      ),
  ],
  [
    'workbookTooLarge',
    () =>
      declaring(
        10,
        rewritten((xml) => xml + ' '.repeat(2 ** 20)),
      ),
  ],
  ['workbookTooLarge', () => rewritten((xml) => xml.replace('r="G3"', 'r="IV40000"'))],
  [
    'workbookTooLarge',
    () =>
      made(
        'a.xlsx',
        Array.from({ length: 51 }, (_, i) => ({ name: `s${i}`, rows: [] })),
      ),
  ],
])('is refused as %s (%#)', async (code, file) => {
  expect(codes(await over(await file()))).toEqual([`unreadable ${code}`]);
});

describe('an exported workbook', () => {
  const names = ['=1+1', '1/2', '0905', '#N/A', "'1/2", '="a"', '@x', 'TRUE', '1.125', 'a\nb', '_x000D_ <&>'];
  const data = edited((own) => {
    names.forEach((name, i) => (own.units[i].name = name));
    Object.assign(own.sides.french, { name: { en: 'Americans', fr: 'Américains' }, colour: '#123456' });
    delete own.briefings;
  });
  const written = writeWorkbook(data, STYLE);

  test('is the whole battle, as its folder is, and is the same file each time', async () => {
    for (const files of [[await written], exported(data)]) expect((await read(files)).data).toEqual(data);
    expect(Buffer.from((await writeWorkbook(data, STYLE)).bytes).equals((await written).bytes)).toBe(true);
  });

  test('holds names and hexes as text, in cells formatted as text, and no formula', async () => {
    const { bytes } = await written;
    for (const part of Object.values(unzipSync(bytes))) expect(strFromU8(part)).not.toMatch(/<f[ >]| t="e"/);
    const { sheets } = await readXlsx(bytes, { readStyles: true, sheets: ['units', 'setup'] });
    const text = (value) => ({ value, style: { numFmt: '@' } });
    expect([1, 2, 3].map((row) => sheets[0].cells!.get(`${row},1`))).toMatchObject(
      names.slice(0, 3).map(text),
    );
    expect(sheets[1].cells!.get('1,2')).toMatchObject(text(Object.values(data.scenarios[0].setup)[0]));
    expect(sheets[0].cells!.get(`${data.units.length + 50},1`)).toMatchObject(text(null));
  });
});
