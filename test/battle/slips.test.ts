import { describe, expect, test } from 'vitest';
import { readBattleFiles, writeBattleFile } from '../../src/battle/files/index.ts';
import { STANDARD } from '../support/field.ts';
import { readWith, textOf, worded, type Change } from './edits.ts';

type Case = [file: string, change: Change, message: RegExp];

const swap = (from: string | RegExp, to: string) => (text: string) => text.replace(from, to);
const file = (name: string, text: string | Uint8Array) => ({ name, bytes: Buffer.from(text) });
const latin = (text: string) => Buffer.from(text, 'latin1');
const appended = (mark: string) => (text: string) =>
  Buffer.concat([Buffer.from(mark + text), latin('x,L\xe9ger,french,,french,4\r\n')]);

/** Says whether the battle can still be played. */
function expectOneFault(...[name, change, message]: Case): boolean {
  const { battle, faults } = readWith({ [name]: change });
  expect(worded(faults)).toEqual([expect.stringMatching(message)]);
  expect(faults[0].file).toBe(name);
  expect(worded(faults, 'fr')[0]).not.toMatch(/{{|undefined|battle\.fault|\b(row|the)\b/);
  return battle !== null;
}

describe('what could be misread is refused in one message', () => {
  test.each<Case>([
    [
      'markers.csv',
      swap('initiative', 'Valeur MA'),
      /row 1: The column “initiative” is missing.*: Valeur MA\./,
    ],
    ['markers.csv', swap('initiative', ''), /row 1: The column “initiative” is missing.*: #5\./],
    ['formations.csv', swap('division', 'Div.'), /row 1: The column “division” is missing.*: Div\./],
    ['divisions.csv', swap('may_precede', 'Avant'), /row 1: The column “may_precede” is missing/],
    ['units.csv', swap('range', 'Tir'), /row 1: The column “range” is missing/],
    ['formations.csv', appended('\ufeff'), /row 21: The file mixes two encodings/],
    ['formations.csv', appended(''), /row 21: The file mixes two encodings/],
    [
      'formations.csv',
      (text) => latin(text.replaceAll('é', '\x8e').replace('ô', '\x99')),
      /row 4: .*Macintosh/,
    ],
    ['formations.csv', (text) => latin(text.replaceAll('é', '\x82').replace('ô', '\x93')), /row 4: .*MS-DOS/],
    ['formations.csv', (text) => latin(text.replace('Foy', 'Li\x8fge')), /row 3: .*Macintosh/],
    ['ranges.csv', swap('-2', '(2)'), /row 2, column “modifier”: “\(2\)” could be 2 or −2. .*brackets/],
    [
      'charts.csv',
      swap(/roads.track.*/, 'roads.track,1,5'),
      /row 3, column “value”: “1,5” is cut in two.*Write 1.5/,
    ],
    [
      'charts.csv',
      (text) => text.replace('meaning', 'Notes').replace(/roads.track.*/, 'roads.track,1,5'),
      /row 3, .*cut in two/,
    ],
    ['units.csv', swap('\r\n', '\r\nFRANÇAIS,,,,\r\n'), /row 2: This row holds only “FRANÇAIS”.*“# ”/],
    ['units.csv', swap('\r\n', '\r\n,Bachelu,,,27\r\n'), /row 2: This row holds only “Bachelu 27”/],
    ['commanders.csv', swap('\r\n', '\r\nFRANÇAIS\r\n'), /row 2: This row holds only/],
    ['charts.csv', swap('\r\n', '\r\nMOUVEMENT,,\r\n'), /row 2: This row holds only/],
    [
      'map.json',
      swap(/"pond": \[/, '"pond": [0101, 0101, '),
      /“0101” appears twice. See also map.json, line/,
    ],
    [
      'map.json',
      swap(/"pond": \[/, '"pond": ["2703", '),
      /(?=.*, pond)(?=.*, woods).*“2703” appears twice. See also/,
    ],
    ['charts.csv', swap(/$/, 'roads.road,1'), /row 58: .* appears twice. See also row 2\.$/],
  ])('%s %#', (...each) => expect(expectOneFault(...each)).toBe(false));
});

describe('a likely slip earns one warning', () => {
  test.each<Case>([
    [
      'formations.csv',
      swap('british', 'brittish'),
      /row 11, column “nationality”: “brittish”.*mean “british”/,
    ],
    ['formations.csv', swap('kgl', 'klg'), /row 13, .*mean “kgl”/],
    ['ranges.csv', () => 'from,modifier\n', /The chart of ranges is empty/],
    ...['01-févr', '2-Jan', 'janv.-02', '01/02/2026', '2026-02-01'].map((date): Case => [
      'units.csv',
      swap('2e léger', date),
      /row 2, column “name”: .* turned into a date/,
    ]),
    ['units.csv', swap('12,5,5,4,,', '12,5,5,4,3,'), /row 2, column “range”: Only guns have a range/],
    ['units.csv', swap(/(foot-artillery,\d+,\d+,)/, '$13'), /column “engagement”: Guns have no engagement/],
    [
      'divisions.csv',
      (text) => text.replace('may_precede', 'Notes').replace('van-merlen', 'vu !'),
      /“may_precede” is missing/,
    ],
    ['formations-corrigé.csv', () => textOf('formations.csv'), /not read.*formations\.csv/],
    ['old/units.csv', () => 'anything', /This file was not read/],
    ['mine.battle.json', () => writeBattleFile(STANDARD.data).bytes, /This file was not read/],
    ['mine.json', () => writeBattleFile(STANDARD.data).bytes, /This file was not read/],
  ])('%s %#', (...each) => expect(expectOneFault(...each)).toBe(true));

  test('among files picked by hand', () => {
    const codes = (...files: ReturnType<typeof file>[]) =>
      readBattleFiles(files, STANDARD.data).faults.map(
        ({ file, severity, code }) => `${file} ${severity} ${code}`,
      );
    const whole = file('a.battle.json', writeBattleFile(STANDARD.data).bytes);
    const units = file('units.csv', textOf('units.csv'));
    expect(codes(whole, units)).toEqual(['a.battle.json warning unusedFile']);
    expect(codes(whole, file('pions.csv', ''))).toEqual(['pions.csv warning unusedTable']);
    expect(codes(units, file('units.ods', ''))).toEqual(['units.ods warning workbook']);
    expect(codes(file('a.csv', ''), file('b.csv', ''))).toEqual([
      'a.csv unreadable unusedTable',
      'b.csv unreadable unusedTable',
    ]);
  });
});
