import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Command } from 'commander';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { RULE_NAMES } from '../../src/battle/index.ts';
import { addBattle } from '../../src/cli/battle.ts';
import { checkBattleAt, readBattleAt } from '../../src/cli/battle-folder.ts';
import { InputError } from '../../src/cli/input.ts';
import { createText, type Language } from '../../src/text/index.ts';
import { scanFiles } from '../../src/web/editor/files/scan-files.ts';

let folder: string;
const at = (name: string) => join(folder, name);

beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'battle-'))));
afterEach(() => rmSync(folder, { recursive: true }));

/** `@name` is a path in the test's folder. An `InputError` is what exits with 2. */
async function run(line: string, language: Language = 'en') {
  const printed = { out: '', error: '', refusal: '' };
  const spies = [
    vi.spyOn(process.stdout, 'write').mockImplementation((text) => Boolean((printed.out += text))),
    vi.spyOn(process.stderr, 'write').mockImplementation((text) => Boolean((printed.error += text))),
  ];
  const program = new Command().exitOverride();
  addBattle(program, createText(language));
  const words = line.split(' ').map((word) => (word.startsWith('@') ? at(word.slice(1)) : word));
  try {
    await program.parseAsync(['battle', ...words], { from: 'user' });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    printed.refusal = error.message;
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
  return printed;
}

function edit(name: string, from: string, to: string) {
  writeFileSync(at(name), readFileSync(at(name), 'utf8').replace(from, to));
}

test('a folder that the app exported with its scan gives no warning', async () => {
  await run('export @mine');
  const without = await run('check @mine');
  const picture = {
    bytes: Uint8Array.of(0xff, 0xd8, 0xff, 0xd9).buffer,
    type: 'image/jpeg',
    width: 1,
    height: 1,
  };
  const files = scanFiles({ picture, alignment: { anchors: [{ hex: '0101', x: 0, y: 0 }], inPlay: true } });
  expect(files.map(({ name }) => name)).toEqual(['scan.jpg', 'scan.json']);
  for (const { name, bytes } of files) writeFileSync(at(`mine/${name}`), bytes);
  expect(await run('check @mine')).toEqual({ out: without.out, error: '', refusal: '' });
});

test('an edit is checked, told, packed and unpacked', async () => {
  await run('export @mine');
  expect((await run('check @mine')).out).toContain('It is the standard battle.');
  edit('mine/units.csv', 'infantry,12,', 'infantry,7,');
  const { out, error } = await run('check @mine');
  expect(out).toContain('2e léger (Bachelu) › good order › strength: 12 → 7');
  expect(error).toMatch(/^Warning: .*units.csv, row 2, column “disordered_strength”/);

  await run('pack @mine @mine.json');
  const checked = JSON.parse((await run('check @mine.json --json')).out);
  expect(checked).toMatchObject({ ok: true, differences: [{ part: 'units' }] });
  expect(checked.units[0]).toMatchObject({
    id: 'bachelu-2e-leger',
    name: '2e léger',
    strength: 7,
    cohesion: 5,
  });

  await run('export @again --battle @mine.json', 'fr');
  expect(readFileSync(at('again/units.csv'), 'utf8')).toContain('2e léger;bachelu;infantry;7;');
  const [mine, again] = await Promise.all(
    ['mine', 'again'].map((name) => checkBattleAt(createText('en'), at(name))),
  );
  expect(again.battle!.data).toEqual(mine.battle!.data);
});

test('the options are listed with the values that are played, and the edition is named', async () => {
  const rulesOf = async (path: string) => JSON.parse((await run(`check ${path} --json`)).out).rules;
  await run('export @mine');
  expect((await run('check @mine')).out).toContain('It follows the second edition');
  const [first, second] = [await rulesOf('test/promises/0.1/battle'), await rulesOf('@mine')];
  expect([Object.keys(first), Object.keys(second)]).toEqual([RULE_NAMES, RULE_NAMES]);
  for (const name of RULE_NAMES) expect(first[name]).not.toEqual(second[name]);
  expect(first).toMatchObject({
    roads: { road: 0.5, commanderRoad: 0.5 },
    dutyToAttack: false,
    openFlank: 0,
  });
  expect(second).toMatchObject({ groups: 2, dutyToAttack: true, bands: { success: 5, breakthrough: 10 } });
  expect((await run('check test/promises/0.1/battle', 'fr')).out).toContain('Elle suit la première édition');

  edit('mine/charts.csv', 'dutyToAttack,yes', 'dutyToAttack,');
  edit('mine/charts.csv', 'groupDistance,2', 'groupDistance,4');
  expect(await rulesOf('@mine')).toEqual({ ...second, dutyToAttack: false, groups: 4 });
  expect((await run('check @mine')).out).toContain(
    '1 from the first edition, 14 from the second, 1 with its own',
  );
});

test('a copy is compared whatever its id, another battle is not, and a stray table is named', async () => {
  await run('export @mine');
  edit('mine/battle.json', '"quatre-bras"', '"mine"');
  edit('mine/commanders.csv', 'allied,4,', 'allied,9,');
  writeFileSync(at('mine/units-v2.csv'), 'id,name');
  const { out, error } = await run('check @mine');
  expect(out).toContain('Wellington › orders: 4 → 9');
  expect(error).toMatch(/^Warning: .*units-v2.csv: This file was not read/);
  expect(await run('check battles/tutorial')).toMatchObject({
    out: expect.stringContaining('too little in common'),
    error: '',
  });
});

test('each file that could hold the edits is read or named, in the folder or within it', async () => {
  await run('export @mine');
  await run('pack @mine @mine/sent.json');
  const copies = [
    ...['units.xlsb', 'units.fods', 'units.csv.ods', 'Mes pions.XLSX', 'units.csv.txt', 'pions.csv.txt'],
    ...['map.json.txt', 'map - Copie.json', 'units (copie).txt', 'units.csv~', 'units', 'scenarios.json.bak'],
    ...['old/units.csv', 'old/map.json', 'old/older/pions.ods', 'old/a.battle.json'],
  ];
  const others = [
    'map.png',
    'battle notes.txt',
    '~$units.xlsx',
    '.~lock.units.csv#',
    '.git/units.csv',
    'old/1.json',
  ];
  for (const name of [...copies, ...others]) {
    mkdirSync(dirname(at(`mine/${name}`)), { recursive: true });
    writeFileSync(at(`mine/${name}`), 'Edited, at last');
  }
  const table = readFileSync(at('mine/units.csv'), 'utf8');
  writeFileSync(at('mine/pions.txt'), table.replaceAll(',', '\t'), 'utf16le');
  writeFileSync(at('mine/old/unités.txt'), table.padEnd(9000, 'é'));
  const { battle, faults } = await checkBattleAt(createText('en'), at('mine'));
  expect(battle).not.toBeNull();
  expect(faults.map(({ file }) => file).sort()).toEqual(
    [...copies, 'sent.json', 'pions.txt', 'old/unités.txt'].map((name) => at(`mine/${name}`)).sort(),
  );
});

test('export writes nothing over an edit, unless forced', async () => {
  await run('export @mine');
  expect((await run('export @mine')).refusal).toBe('');
  edit('mine/units.csv', 'infantry,12,', 'infantry,11,');
  rmSync(at('mine/map.json'));
  expect((await run('export @mine')).refusal).toMatch(/units.csv: This file exists.*\nNothing was written/);
  expect(readFileSync(at('mine/units.csv'), 'utf8')).toContain('infantry,11,');
  expect(existsSync(at('mine/map.json'))).toBe(false);
  await run('export @mine --force');
  expect((await run('check @mine')).out).toContain('It is the standard battle.');
});

test('faults are refused together, as JSON too, and by --battle', async () => {
  await run('export @mine');
  edit('mine/units.csv', 'bachelu,infantry,12,', 'bachleu,infantry,x,');
  const { out, refusal } = await run('check @mine --json');
  expect(JSON.parse(out)).toMatchObject({
    ok: false,
    faults: [
      { code: 'notNumber', file: at('mine/units.csv'), row: 2, column: 'strength' },
      { code: 'unknownFormation', row: 2, column: 'formation', suggestion: 'bachelu' },
    ],
  });
  await expect(readBattleAt(createText('en'), at('mine'))).rejects.toThrow(refusal);
});

test.each([
  ['check @absent', /absent: There is no such file/],
  ['check @', /: This is not a battle/],
  ['check battles/tutorial/map.json', /map.json: This is only one part/],
])('%s', async (line, message) => {
  expect(await run(line)).toMatchObject({ out: '', refusal: expect.stringMatching(message) });
});

test('a warning is printed wherever a battle is read', async () => {
  await run('export @b');
  writeFileSync(at('b/units.csv'), 'Total Foy,,,,30\r\n', { flag: 'a' });
  expect(await run('pack @b @b.json')).toMatchObject({
    error: expect.stringContaining('“Total Foy” was taken for a total'),
    refusal: '',
  });
});

test('a write that fails leaves no part of its file', async () => {
  await run('export @b');
  mkdirSync(at('taken'));
  expect((await run('pack @b @taken')).refusal).toContain('cannot be written');
  expect(readdirSync(folder)).toEqual(['b', 'taken']);
});
