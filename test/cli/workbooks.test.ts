import { copyFileSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { afterAll, expect, test, vi } from 'vitest';
import { addBattle } from '../../src/cli/battle.ts';
import { checkBattleAt } from '../../src/cli/battle-folder.ts';
import { createText } from '../../src/text/index.ts';
import { STANDARD } from '../support/field.ts';

const library = vi.hoisted(() => ({ isLoaded: false }));
vi.mock('hucre/xlsx', (original) => ((library.isLoaded = true), original()));

const root = mkdtempSync(join(tmpdir(), 'workbooks-'));
afterAll(() => rmSync(root, { recursive: true }));
const text = createText('en');

async function run(command, path, ...flags) {
  let out = '';
  const spy = vi.spyOn(process.stdout, 'write').mockImplementation((line) => Boolean((out += line)));
  const program = new Command().exitOverride();
  addBattle(program, text);
  const refusal = await program
    .parseAsync(['battle', command, join(root, path), ...flags], { from: 'user' })
    .then(
      () => '',
      (error) => error.message,
    );
  spy.mockRestore();
  return { out, refusal };
}

test('the library is loaded only for a workbook, whose faults give their sheet and cell', async () => {
  await run('export', 'csv');
  expect([(await run('check', 'csv')).refusal, library.isLoaded]).toEqual(['', false]);
  for (const table of ['commanders', 'ratios']) rmSync(join(root, `csv/${table}.csv`));
  copyFileSync(new URL('../battle/workbooks/mangled.xlsx', import.meta.url), join(root, 'csv/mine.xlsx'));
  const { faults } = JSON.parse((await run('check', 'csv', '--json')).out);
  expect([faults[0], library.isLoaded]).toMatchObject([
    {
      code: 'dateCell',
      file: join(root, 'csv/mine.xlsx'),
      sheet: 'Généraux',
      cell: 'B3',
      row: 3,
      column: 'Nom',
    },
    true,
  ]);
});

test('a workbook is exported by name or into a folder, and never beside the other form', async () => {
  await run('export', 'book', '--workbook');
  await run('export', 'named.xlsx');
  for (const path of ['book', 'named.xlsx'])
    expect(await checkBattleAt(text, join(root, path))).toMatchObject({ data: STANDARD.data, faults: [] });
  expect((await run('export', 'book')).refusal).toMatch(/quatre-bras.xlsx: This file holds the battle too/);
  expect(readdirSync(join(root, 'book'))).toEqual(['quatre-bras.xlsx']);
});
