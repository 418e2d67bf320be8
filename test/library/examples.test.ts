import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { blocksIn } from '../support/manual.ts';

/** What an example of the manual prints. */
async function run(place: number) {
  const file = resolve(`out/example-${place}.ts`);
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => (log.mockRestore(), rmSync(file)));
  mkdirSync('out', { recursive: true });
  writeFileSync(file, blocksIn('docs/library.md', 'ts')[place].replace(`'quatre-bras'`, `'../src/index.ts'`));
  await import(file);
  return log.mock.calls;
}

test('the first example prints what its comment says', async () => {
  expect(await run(0)).toEqual([[{ french: 0, allied: 6 }]]);
});

test('the computers play to the last turn', async () => {
  expect(await run(1)).toEqual([[9]]);
});

test('the custom player takes the crossroads from an enemy who only passes', async () => {
  expect(await run(2)).toEqual([['french', 'french']]);
});
