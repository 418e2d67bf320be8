import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { decode } from '../../src/battle/files/decode.ts';
import { checksumOf } from '../../src/record/format.ts';
import { openSave, parseSave, SaveError } from '../../src/record/index.ts';
import { createText, describeSaveError } from '../../src/text/index.ts';

const stored = (name: string) => readFileSync(new URL(`../promises/0.1/${name}`, import.meta.url), 'utf8');

/** Null if the code page lacks one of the text's characters. */
function inCodePage(page: string) {
  const all = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const characters = new TextDecoder(page).decode(all, { stream: true });
  return (text: string) => {
    const bytes = [...text].map((character) => characters.indexOf(character));
    return bytes.includes(-1) ? null : Buffer.from(bytes);
  };
}

const windows = inCodePage('windows-1252');
const FORMS: Record<string, (text: string) => Buffer | null> = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16 with a mark': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(text, 'utf16le').swap16(),
  'big-endian UTF-16 with a mark': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'Windows-1252': windows,
  'Windows-1252 after a UTF-8 mark': (text) => windows(text) && windows(`ï»¿${text}`),
};

// prettier-ignore
const NAMES = [
  'Foy', 'Piré', 'd’Erlon', 'Cœur', 'Liège', 'créée', 'ÉTÉ', 'À\u00a0pied', 'voilà…”', '“Black Watch”', '5 €', 'Lüneburg',
  'Großherzog', 'België', 'CAMÕES', 'Sjælland', 'Þór', 'Žižka', 'Małachowski', 'Кутузов', '東軍', 'Pir\ufffd é',
];

describe.each(Object.entries(FORMS))('in %s', (_, encode) => {
  test('a table is read as it was written, though it has one accent, even at its very end', () => {
    const texts = NAMES.flatMap((name) => [
      `id,name\na,${name}`,
      `${'\t'.repeat(20)}\nid\tname\na\t${name}\n`,
    ]);
    for (const text of [...texts, stored('battle/units.csv').replace(/\ufeff|\r/g, '')]) {
      const bytes = encode(text);
      if (bytes) expect(decode(bytes)).toBe(text);
    }
  });

  test('a save whose only accent is far from its start is read as it was written', () => {
    for (const name of NAMES) {
      const save = { format: 'quatre-bras-save', seed: '0'.repeat(3000), name };
      const bytes = encode(JSON.stringify(save));
      if (bytes) expect(parseSave(bytes)).toEqual(save);
    }
  });
});

test.each([
  ['macintosh', 'Piré'],
  ['macintosh', 'd’Erlon'],
  ['macintosh', 'Lüneburg'],
  ['macintosh', 'État-major'],
  ['windows-1250', 'Małachowski'],
  ['windows-1251', 'Кутузов'],
  ['koi8-r', 'Кутузов'],
])('%s is refused at the row of %s, and not misread', (page, name) => {
  expect(decode(inCodePage(page)(`id,name\r\na,${name}\r\n`)!)).toMatchObject({
    code: 'otherEncoding',
    row: 2,
  });
});

test('Russian in UTF-8 above a row in Windows-1252 is refused at that row', () => {
  const bytes = Buffer.concat([Buffer.from('id,name\na,Кутузов\n'), windows('b,Piré\n')!]);
  expect(decode(bytes)).toMatchObject({ code: 'mixedEncoding', row: 3 });
});

describe('accents apart from their letters', () => {
  const save = JSON.parse(stored('saves/mid-recoil.json'));
  const split = JSON.stringify(save).normalize('NFD');

  test('are joined again, escaped or not', () => {
    expect(split).not.toBe(JSON.stringify(save));
    for (const text of [split, split.replaceAll('\u0301', '\\u0301')])
      expect(openSave(Buffer.from(text)).game.battle.data).toEqual(
        openSave(JSON.stringify(save)).game.battle.data,
      );
  });

  test('are kept if the battle was written so', () => {
    const battle = { ...save.battle, name: 'Pire\u0301' };
    const text = JSON.stringify({ ...save, battle, battleChecksum: checksumOf(battle) });
    expect(openSave(text).game.battle.data.name).toBe('Pire\u0301');
  });
});

describe('a file that is not opened as a save', () => {
  const save = Buffer.from(stored('saves/mid-recoil.json'));

  test.each([
    ['a battle', stored('ma-boite.battle.json'), 'foreign', /loadBattle/, /is a battle.*--battle/],
    [
      'a battle in UTF-16',
      Buffer.from(stored('ma-boite.battle.json'), 'utf16le'),
      'foreign',
      /battle/,
      /--battle/,
    ],
    ['a ZIP', zipSync({ 'game.json': save }), 'foreign', /unpack/, /archive.*Unpack/],
    ['a gzip', gzipSync(save), 'foreign', /unpack/, /archive.*Unpack/],
    [
      'everything',
      '{"format":"quatre-bras-everything"}',
      'foreign',
      /export one game/,
      /export of everything/,
    ],
    [
      'a last comma',
      '{"format":"quatre-bras-save",\n}',
      'damaged',
      /line 2/,
      /comma too many before line 2, column 1/,
    ],
  ])('is named: %s', (_, file, fault, message, worded) => {
    expect.assertions(3);
    try {
      openSave(file);
    } catch (error) {
      expect(error).toMatchObject({ fault, message: expect.stringMatching(message) });
      expect(describeSaveError(createText('en'), error as SaveError)).toMatch(worded);
      expect(describeSaveError(createText('fr'), error as SaveError)).not.toMatch(/{{|saves\.|\bthe\b/);
    }
  });
});
