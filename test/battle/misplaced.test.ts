import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readBattleFiles } from '../../src/battle/files/index.ts';

const stored = (name: string) => readFileSync(new URL(`../promises/0.1/${name}`, import.meta.url));
const save = { name: 'game.json', bytes: stored('saves/mid-recoil.json') };
const everything = { name: 'all.json', bytes: Buffer.from('{"format":"quatre-bras-everything"}') };

test.each([
  ['a save', [save], 'isSave'],
  ['several saves', [save, { ...save, name: 'other.json' }], 'isSave'],
  ['an export of everything', [everything], 'isEverything'],
])('%s given as a battle is named for what it is', (_, files, code) => {
  expect(readBattleFiles(files).faults).toMatchObject([{ code, file: files[0].name }]);
});

test('a renamed battle in UTF-16 is found beside a save', () => {
  const bytes = Buffer.from(stored('ma-boite.battle.json').toString(), 'utf16le');
  expect(readBattleFiles([save, { name: 'mine.json', bytes }]).battle?.data.id).toBe('ma-boite');
});
