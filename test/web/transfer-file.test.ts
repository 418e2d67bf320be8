import { expect, test } from 'vitest';
import { FileWriter, readEverything } from '../../src/web/storage/everything/file.ts';
import { MAX_ITEMS } from '../../src/web/storage/everything/format.ts';
import { identify } from '../../src/web/storage/everything/given-file.ts';

const ADDRESS = 'https://example.org/game/';

test('a file takes nothing past its limit, counted in bytes, and what it took is read back', async () => {
  const writer = new FileWriter(ADDRESS, { name: 'Ney' }, 1000);
  const items = ['é'.repeat(200), 'é'.repeat(300), 'short'];
  expect(items.map((item) => writer.add('games', item))).toEqual([true, false, true]);
  while (writer.add('seats', 1));
  const file = writer.finish();
  const { kind } = await identify(new File([file], 'all'));
  expect([file.size > 995, file.size <= 1000, kind]).toEqual([true, true, 'everything']);
  expect(await readEverything(file)).toMatchObject({
    address: ADDRESS,
    games: [items[0], items[2]],
    battles: [],
  });
});

test('a list takes as many items as are read', async () => {
  const writer = new FileWriter(ADDRESS, {});
  while (writer.add('seats', 1));
  expect((await readEverything(writer.finish())).seats).toHaveLength(MAX_ITEMS);
  const longer = (await writer.finish().text()).replace('"seats":[', '"seats":[1,');
  await expect(readEverything(new Blob([longer]))).rejects.toMatchObject({ fault: 'tooLarge' });
});

test('a file that is cut anywhere is called cut short', async () => {
  const writer = new FileWriter(ADDRESS, {});
  for (const list of ['seats', 'battles', 'games'] as const) writer.add(list, { items: [{ text: '\n]}' }] });
  const file = writer.finish();
  for (let size = 40; size < file.size - 1; size++)
    await expect(readEverything(file.slice(0, size))).rejects.toMatchObject({ fault: 'truncated' });
});

test('an address that a link could not safely lead to is refused', async () => {
  const file = new FileWriter('file:///games/', {}).finish();
  await expect(readEverything(file)).rejects.toMatchObject({ fault: 'damaged' });
});

test.each([
  ['after the last item', '1\n]', '1,\n]', { cause: 'extraComma', line: 4, column: 1 }],
  ['after the last list', ']}\n', '],}\n', { cause: 'extraComma', line: 8, column: 3 }],
  ['before a brace on its own line', ']}\n', '],\r\n  }', { cause: 'extraComma', line: 9, column: 3 }],
  ['missing', '],\n"games"', ']\n"games"', { cause: 'syntax', line: 7, column: 1 }],
])('a comma %s is named, with its place', async (_, from, to, slip) => {
  const writer = new FileWriter(ADDRESS, {});
  writer.add('seats', 1);
  const edited = (await writer.finish().text()).replace(from, to);
  await expect(readEverything(new Blob([edited]))).rejects.toMatchObject({ fault: 'damaged', slip });
});

test('a file saved again as UTF-16 or Windows-1252 is read', async () => {
  const text = await new FileWriter(ADDRESS, { name: 'Piré' }).finish().text();
  for (const bytes of [Buffer.from(`\ufeff${text}`, 'utf16le'), Buffer.from(text, 'latin1')])
    expect((await readEverything(new Blob([bytes]))).settings).toEqual({ name: 'Piré' });
});
