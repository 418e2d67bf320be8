import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { identify } from '../../src/web/storage/everything/given-file.ts';

const stored = (name: string) => readFileSync(new URL(`../promises/0.1/${name}`, import.meta.url));
const SAVE = stored('saves/mid-recoil.json');
const BATTLE = stored('ma-boite.battle.json');
const TABLE = stored('battle/units.csv');
const zip = (files: Record<string, Uint8Array>) => zipSync(files, { level: 1 });
const CLUTTER = { '__MACOSX/': new Uint8Array(), '__MACOSX/._a.json': SAVE, '.DS_Store': TABLE };

async function outcomeOf(name: string, bytes: Uint8Array) {
  const given = await identify(new File([bytes as BlobPart], name));
  return [given.kind, ...('file' in given ? [given.file] : given.files).map((file) => file.name)].join(' ');
}

test.each<[string, Uint8Array, string]>([
  ['battle.json', SAVE, 'save battle.json'],
  ['units.txt', Buffer.from('{ "battle": {"briefings":'), 'save units.txt'],
  ['game.json', BATTLE, 'battle game.json'],
  ['units.csv', TABLE, 'battle units.csv'],
  ['pions.csv', TABLE, 'battle pions.csv'],
  ['units.xlsx', zip({ 'xl/workbook.xml': TABLE }), 'battle units.xlsx'],
  ['a.zip', zip({ ...CLUTTER, 'a.json': SAVE }), 'save a.json'],
  ['renamed.json', zip({ game: SAVE }), 'save game'],
  ['two.zip', zip({ 'x/a.json': SAVE, 'x/b.JSON': SAVE, 'x/notes.txt': TABLE }), 'saves x/a.json x/b.JSON'],
  ['a.json.gz', gzipSync(SAVE), 'save a.json'],
  ['b.json.gz', gzipSync(BATTLE), 'battle b.json'],
  ['all.zip', zip({ 'all.json': Buffer.from('{"format":"quatre-bras-everything"}') }), 'everything all.json'],
  ['folder.ZIP', zip({ 'x/map.json': TABLE, 'x/saves/a.json': SAVE }), 'battle folder.zip'],
  ['attachment', zip({ 'b.json': BATTLE }), 'battle attachment.zip'],
])('%s is known for what it is', async (name, bytes, outcome) => {
  expect(await outcomeOf(name, bytes)).toBe(outcome);
});

test.each<[string, () => Uint8Array, string]>([
  ['photos.zip', () => zip({ 'a.jpg': TABLE, 'b.jpg': TABLE }), 'archiveForeign'],
  ['cut.zip', () => zip({ 'a.json': SAVE }).subarray(0, 5000), 'archiveUnreadable'],
  ['cut.gz', () => gzipSync(SAVE).subarray(0, 5000), 'archiveUnreadable'],
  ['a.rar', () => Buffer.from('Rar!\x1a\x07\x00'), 'archiveUnreadable'],
  ['large.zip', () => zip({ 'a.json': Buffer.alloc(65 * 2 ** 20) }), 'archiveTooLarge'],
  ['large.gz', () => gzipSync(Buffer.alloc(65 * 2 ** 20), { level: 1 }), 'archiveTooLarge'],
])('%s is refused with its cause', async (name, bytes, fault) => {
  await expect(outcomeOf(name, bytes())).rejects.toMatchObject({ fault });
});
