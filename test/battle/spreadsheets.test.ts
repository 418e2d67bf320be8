import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { escapeCell, unescapeCell } from '../../src/battle/files/escape.ts';
import { readBattleFiles, readCell, readTable, splitCells, TABLES } from '../../src/battle/files/index.ts';
import { describeWord } from '../../src/text/index.ts';
import { STANDARD } from '../support/field.ts';
import { edited, exported, readWith, textOf, TEXTS, worded, type Change } from './edits.ts';

const cellsOf = (text: string) => Papa.parse<string[]>(text.trim(), { delimiter: ',' }).data;

function recut(change: (rows: string[][]) => string[][], delimiter = ';') {
  return (text: string) => Papa.unparse(change(cellsOf(text)), { delimiter });
}

const eachCell = (change: (cell: string) => string) => recut((rows) => rows.map((row) => row.map(change)));
const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');
const windows = (text: string) => Buffer.from(text.replaceAll('’', '\x92').replaceAll('œ', '\x9c'), 'latin1');
const french = ([header, ...rows]: string[][]) => [
  header.map((name) => describeWord(TEXTS.fr, name)),
  ...rows,
];

const FORMS: Record<string, (text: string) => string | Uint8Array> = {
  semicolons: recut((rows) => rows),
  tabs: recut((rows) => rows, '\t'),
  'decimal commas': eachCell((cell) =>
    /^-?[\d.]+$/.test(cell) ? Number(cell).toFixed(1).replace('.', ',') : cell,
  ),
  'Windows-1252': windows,
  'UTF-16': utf16,
  'big-endian UTF-16': (text) => utf16(text).swap16(),
  'UTF-16 without its mark': (text) => Buffer.from(text, 'utf16le'),
  'LF and CRLF mixed': (text) => text.replace('\r\n', '\n'),
  'a sep= line': (text) => `sep=;\r\n${recut((rows) => rows)(text)}`,
  'a title with commas': recut((rows) => [['Mes pions, id, name, relevés le soir'], [], ...rows]),
  'empty rows and trailing columns': recut((rows) =>
    rows.flatMap((row) => [[...row, '', ''], row.map(() => '')]),
  ),
  spaces: eachCell((cell) => (/[;"]/.test(cell) ? cell : `\u00a0${cell} `)),
  'spaces before quotes': (text) =>
    cellsOf(text)
      .map((row) => row.map((cell) => `"${cell}"`).join(', '))
      .join('\n'),
  'each row taken for one cell': (text) =>
    Papa.unparse(
      text.split('\r\n').map((line) => [line]),
      { delimiter: ';' },
    ),
  'capital headings': recut(([header, ...rows]) => [header.map((name) => name.toUpperCase()), ...rows]),
  'French headings': recut(french),
  'columns reversed': recut((rows) => rows.map((row) => row.toReversed())),
  'extra columns': recut((rows) =>
    rows.map((row, i) => [i ? String(i) : 'n°', ...row, i ? 'vu, revu' : 'Remarques']),
  ),
  'apostrophes dropped by the spreadsheet': eachCell((cell) => cell.replace(/^'/, '')),
  'all at once': (text) =>
    windows(
      `sep=;\r\n${recut((rows) => [['Pions'], ...french(rows).map((row) => [...row.toReversed(), ''])])(text)}`,
    ),
};

function expectStandard(changes: Record<string, Change>) {
  const { battle, faults } = readWith(changes);
  expect(worded(faults)).toEqual([]);
  expect(battle!.data).toEqual(STANDARD.data);
}

describe('the clean battle comes of', () => {
  test.each(Object.keys(FORMS))('every table saved with %s', (form) => {
    expectStandard(Object.fromEntries(Object.values(TABLES).map(({ file }) => [file, FORMS[form]])));
  });

  test.each<[string, Record<string, Change>]>([
    [
      'ids in capitals',
      { 'units.csv': recut((rows) => rows.map((row) => row.with(0, row[0].toUpperCase()))) },
    ],
    [
      'formations by name',
      {
        'units.csv': (text) => text.replaceAll(',pire,', ',Piré,').replaceAll(',lheritier,', ',L’Héritier,'),
      },
    ],
    ['types in French', { 'units.csv': (text) => text.replaceAll(',light-cavalry,', ',Cavalerie légère,') }],
    ['sides in French', { 'formations.csv': (text) => text.replaceAll(',allied,', ',Alliés,') }],
    [
      'thousands set apart',
      { 'units.csv': (text) => text.replace('2341', '2\u202f341').replace('1107', '"1,107"') },
    ],
    ['a total under the counters', { 'units.csv': (text) => `${text}Total,,,,321\r\n` }],
    ['a dash for no range', { 'units.csv': (text) => text.replace('12,5,5,4,,', '12,5,5,4,-,') }],
    [
      'a chart in French',
      {
        'terrain.csv': (text) =>
          text
            .replace('woods', 'Bois')
            .replaceAll('barred', 'Interdit')
            .replaceAll('yes', 'VRAI')
            .replaceAll('-1', '−1'),
      },
    ],
    ['halves and shares', { 'charts.csv': (text) => text.replace('0.5', '50 %').replace('0.5', '½') }],
    [
      'ratios from the worst up',
      { 'ratios.csv': recut(([header, ...rows]) => [header, ...rows.toReversed()]) },
    ],
    [
      '"Unicode text"',
      { 'units.csv': null, 'Units.TXT': () => utf16(FORMS.tabs(textOf('units.csv')) as string) },
    ],
    ['a scan and hidden files beside it', { 'scan.png': () => 'anything', '._units.csv': () => 'anything' }],
    ['a subtotal', { 'units.csv': (text) => `${text}Sous-total :,Piré,,,9\r\n` }],
    ['titles marked as remarks', { 'units.csv': (text) => `${text}# ALLIÉS,,,\r\n,# Picton,,\r\n` }],
    [
      'a rating in brackets',
      { 'units.csv': (text) => text.replace(',12,', ',(12),').replace(',8,', ',(+8),') },
    ],
    [
      'a UTF-8 mark before Windows-1252',
      { 'units.csv': (text) => Buffer.concat([Buffer.from('\ufeff'), windows(text)]) },
    ],
    [
      'old figures beside the new',
      { 'charts.csv': recut((rows) => rows.map(([key, value], i) => [key, value, i ? '5' : 'avant']), ',') },
    ],
    [
      'hexes unquoted with their zero',
      { 'map.json': (text) => `// "0\n${text.replace(/"(\d{4})"/g, '$1')}` },
    ],
    ['hexes as numbers', { 'map.json': (text) => text.replace(/"0?(\d{3,4})"/g, '$1') }],
    ['hexes without their zero', { 'scenarios.json': (text) => text.replace(/"0(\d{3})"/g, '"$1"') }],
    ['figures as text', { 'map.json': (text) => text.replace('"rows": 27', '"Rows": "27,0"') }],
    ['JSON in other encodings', { 'map.json': windows, 'scenarios.json': utf16 }],
    [
      'JSON with remarks',
      { 'map.json': (text) => text.replace('"rows"', '// vu\n"_note": "x", "rows"').replace(/\]\n}/, '],}') },
    ],
    [
      'a scenario without its empty lists',
      { 'scenarios.json': (text) => text.replace('"orderedAtStart": [],', '') },
    ],
  ])('%s', (_, changes) => expectStandard(changes));
});

test('a total whose label could be a name is passed over with a warning', () => {
  const { battle, faults } = readWith({
    'units.csv': (text) => `${text}Total Bachelu,,,,27\r\n,,Foy Total,,30,-\r\n`,
  });
  expect(battle!.data).toEqual(STANDARD.data);
  expect(worded(faults)).toEqual([
    expect.stringContaining('“Total Bachelu” was taken for a total'),
    expect.stringContaining('“Foy Total” was taken for a total'),
  ]);
});

describe('names', () => {
  const risky = [
    '=1+1',
    '+33',
    '-2',
    '@SUM(A1)',
    '1/2 Nassau',
    '3 mars',
    '1er mai 1815',
    '12:30',
    '1e5',
    '007',
    'VRAI',
    "'=x",
  ];
  const plain = [
    '2e léger',
    "'s-Hertogenbosch",
    '28 N Gloucester',
    'Cœur d’or',
    'a;=1+1',
    '"Les, braves"',
    '<b>x</b>',
  ];

  test('that a spreadsheet would compute are shielded, and no others', () => {
    expect(risky.map(escapeCell)).toEqual(risky.map((name) => `'${name}`));
    expect(plain.map(escapeCell)).toEqual(plain);
    expect(unescapeCell('="1/2 Nassau"')).toBe('1/2 Nassau');
  });

  test.each(['en', 'fr'] as const)('survive the round trip for a spreadsheet in %s', (language) => {
    const data = edited(({ units }) => [...risky, ...plain].forEach((name, i) => (units[i].name = name)));
    const files = exported(data, language);
    expect(readBattleFiles(files).data).toEqual(data);
    expect(textOf('units.csv', files)).toContain('"a;=1+1"');
    expect(textOf('charts.csv', files)).toContain(
      language === 'fr' ? 'reducedShare;0,5;' : 'reducedShare,0.5,',
    );
  });
});

describe('pasting', () => {
  test('cuts cells at tabs, and keeps quoted ones whole', () => {
    expect(splitCells('5,0\t"a\tb"\r\n\t"c ""d"""\r\n')).toEqual([
      ['5,0', 'a\tb'],
      ['', 'c "d"'],
    ]);
    expect(splitCells('"Les braves\t4')).toEqual([['"Les braves', '4']]);
  });

  test('reads some columns under their headings', () => {
    expect(readTable(TABLES.units, 'Cohésion\tid\n6\tfoy-92e-ligne\n')).toMatchObject({
      columns: ['cohesion', 'id'],
      rows: [{ id: 'foy-92e-ligne', cohesion: 6 }],
      faults: [],
    });
    expect(readTable(TABLES.units, '6\tfoy-92e-ligne\n')).toBeNull();
  });

  test.each(['en', 'fr'] as const)('knows each heading and choice as the app words it in %s', (language) => {
    const say = (word: string) => describeWord(TEXTS[language], word);
    for (const table of Object.values(TABLES)) {
      const names = table.columns.map(({ name }) => name);
      expect(readTable(table, names.map(say).join('\t'))?.columns).toEqual(names);
      for (const column of table.columns)
        expect(column.choices.flatMap((choice) => readCell(column, say(choice)).value)).toEqual(
          column.choices,
        );
    }
  });
});
