import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { writeBattleFile, writeBattleFiles, type BattleFile } from '../../src/battle/files/index.ts';
import { standardBattle } from '../../src/battle/index.ts';
import { createText, LANGUAGES } from '../../src/text/index.ts';
import { importBattle, reportLinesOf } from '../../src/web/editor/files/exchange.ts';

const { data } = standardBattle();
const written = writeBattleFiles(data, { language: 'fr', explain: (setting) => setting });
const units = written.find(({ name }) => name === 'units.csv')!;
const named = (name: string): BattleFile => ({ name, bytes: units.bytes });
const fileOf = ({ name, bytes }: BattleFile) => new File([new Uint8Array(bytes)], name);

const WRAPPINGS = {
  archive: (files: BattleFile[]) => [
    fileOf({ name: 'b.zip', bytes: zipSync(Object.fromEntries(files.map((f) => [`b/${f.name}`, f.bytes]))) }),
  ],
  folder: (files: BattleFile[]) =>
    files.map((file) => Object.assign(fileOf(file), { webkitRelativePath: `b/${file.name}` })),
};

test.each(Object.entries(WRAPPINGS))('a whole %s borrows nothing from the open battle', async (_, wrap) => {
  const files = written.map((file) => (file === units ? named('units.ods') : file));
  const imported = await importBattle(wrap(files), data);
  expect([imported.data, imported.read]).toEqual([null, []]);
  expect(imported.faults.map(({ code, file }) => `${code} ${file}`)).toEqual([
    'missingFile units.csv',
    'workbook b/units.ods',
  ]);
});

test.each(Object.entries(WRAPPINGS))('a sound %s lists what was read, and no scan', async (_, wrap) => {
  const imported = await importBattle(wrap([...written, named('scan.jpg')]), data);
  expect(imported).toMatchObject({ data, faults: [], unused: [] });
  expect(imported.read).toEqual(
    written.map(({ name }) => `b/${name}`).filter((name) => !name.includes('schema')),
  );
});

test.each(Object.entries(WRAPPINGS))('a partial %s speaks of the tables it leaves', async (_, wrap) => {
  const imported = await importBattle(wrap([units, named('terrain.ods'), named('pions.csv')]), data);
  expect(imported).toMatchObject({ data, read: ['b/units.csv'] });
  expect(imported.faults.map(({ file }) => file).sort()).toEqual(['b/pions.csv', 'b/terrain.ods']);
});

test.each(LANGUAGES)('each file picked by hand is read or else spoken of once, in %s', async (language) => {
  const others = [
    ...['formations-corrigé.csv', 'Classeur1.xlsx', 'scan.jpg', 'b.zip'].map(named),
    writeBattleFile(data),
  ];
  const imported = await importBattle([units, ...others].map(fileOf), data);
  expect(imported).toMatchObject({ data, read: ['units.csv'] });
  const remarks = reportLinesOf(createText(language), imported);
  expect(others.map(({ name }) => remarks.filter((line) => line.startsWith(name)).length)).toEqual([
    1, 1, 1, 1, 1,
  ]);
});

const LOOSE = (files: BattleFile[]) => files.map(fileOf);

test.each([...Object.entries(WRAPPINGS), ['set of loose files', LOOSE] as const])(
  'in a whole %s, each file that looks like a table and is not read is named',
  async (_, wrap) => {
    const strays = [
      ...['armée.xlsx', 'Classeur1.ods', 'pions.txt', 'units - Copie.csv', 'units.csv.bak'].map(named),
      { ...writeBattleFile(data), name: 'ancienne.json' },
    ];
    const imported = await importBattle(wrap([...written, ...strays]), data);
    expect(imported.data).toEqual(data);
    const remarks = reportLinesOf(createText('en'), imported);
    expect(strays.map(({ name }) => remarks.filter((line) => line.includes(name)).length)).toEqual(
      strays.map(() => 1),
    );
  },
);

test.each(Object.entries(WRAPPINGS))(
  'a %s with a renamed battle file and notes gives that battle',
  async (_, wrap) => {
    const notes = { name: 'notes.txt', bytes: new TextEncoder().encode('À vérifier sur la carte.') };
    const imported = await importBattle(
      wrap([{ ...writeBattleFile(data), name: 'ligny.json' }, notes]),
      data,
    );
    expect(imported).toMatchObject({ data, faults: [], read: ['b/ligny.json'] });
  },
);

test.each([...Object.entries(WRAPPINGS), ['loose file', LOOSE] as const])(
  'a workbook is read from a %s, and a picture that is not read is named',
  async (_, wrap) => {
    const book = { name: 'commanders.xlsx', bytes: readFileSync('test/battle/workbooks/tall.xlsx') };
    const imported = await importBattle(wrap([book, named('~$commanders.xlsx'), named('carte.png')]), data);
    expect(imported).toMatchObject({ data, scan: null, read: [expect.stringMatching(/commanders.xlsx$/)] });
    expect(reportLinesOf(createText('en'), imported)).toEqual([
      expect.stringMatching(/carte.png was not read/),
    ]);
  },
);
