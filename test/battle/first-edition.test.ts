import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readBattleFiles } from '../../src/battle/files/index.ts';
import { withEdition, type BattleData } from '../../src/battle/index.ts';
import { STANDARD } from '../support/field.ts';
import { exported, readWith, worded } from './edits.ts';

const FOLDER = 'test/promises/0.1';
const WRITTEN = readFileSync(`${FOLDER}/ma-boite.battle.json`);
const OLD = JSON.parse(String(WRITTEN), (key, value) =>
  ['format', 'version'].includes(key) ? undefined : value,
) as BattleData;

/** The folder that release 0.1 wrote, with its `markers.csv` changed. */
function readOld(change = (text: string) => text) {
  const files = readdirSync(`${FOLDER}/battle`).map((name) => {
    const bytes = readFileSync(`${FOLDER}/battle/${name}`);
    return { name, bytes: name === 'markers.csv' ? Buffer.from(change(String(bytes))) : bytes };
  });
  return readBattleFiles(files);
}

function withColumn(heading: string, ...cells: string[]) {
  return (text: string) =>
    text
      .trimEnd()
      .split('\r\n')
      .map((line, i) => `${line};${[heading, ...cells][i] ?? ''}`)
      .join('\n');
}

describe('the files of release 0.1', () => {
  test('give the data that they did, and no warning', () => {
    for (const { data, faults } of [readOld(), readBattleFiles([{ name: 'b.json', bytes: WRITTEN }])]) {
      expect(data).toStrictEqual(OLD);
      expect(faults).toEqual([]);
    }
  });

  test.each(['en', 'fr'] as const)('keep their data through an export in %s', (language) => {
    const { data, faults } = readBattleFiles(exported(OLD, language));
    expect([data, faults]).toStrictEqual([OLD, []]);
  });

  test('keep a column of the author’s own out of the profiles', () => {
    expect(readOld(withColumn('Notes', 'oui', 'cavalerie', '2'))).toMatchObject({ data: OLD, faults: [] });
    for (const heading of ['Choc', 'Formations', 'Movement', 'Arms'])
      expect(readOld(withColumn(heading, 'non', 'foy')).battle?.data).toStrictEqual(OLD);
  });

  test('need no column that their kinds had no use for', () => {
    const { faults } = readOld(
      () =>
        'id;name;side;kind;initiative;Remarques\n' +
        ['ney;N;french', 'charge;C;french', 'orange;O;allied', 'tir-de-salve;T;allied']
          .map((start) => `${start};charge;5;2`)
          .join('\n'),
    );
    expect(faults).toEqual([]);
  });

  test('take one profile column added by hand, and warn if it is misspelt', () => {
    expect(readOld(withColumn('Tir permis', '', '', 'non')).data!.specialMarkers[2].fire).toBe(false);
    expect(worded(readOld(withColumn('Tir permi', '', '', 'non')).faults)).toEqual([
      expect.stringContaining('Did you mean “may_fire”?'),
    ]);
  });

  test('bring the first edition’s charts with them when laid over the standard battle', () => {
    const files = ['charts.csv', 'ratios.csv', 'ranges.csv'].map((name) => ({
      name,
      bytes: readFileSync(`${FOLDER}/battle/${name}`),
    }));
    expect(readBattleFiles(files, STANDARD.data).data!.charts).toStrictEqual(OLD.charts);
  });
});

test('an empty cell of charts.csv means the first edition', () => {
  const { data, faults } = readWith({ 'charts.csv': (text) => text.replace(/^(rules\.\w+),yes/gm, '$1,') });
  expect([data!.charts.rules, faults]).toEqual([undefined, []]);
  expect(data!.charts.shock).toEqual(STANDARD.charts.shock);
  const first = withEdition(STANDARD.data, 'first');
  expect(readBattleFiles(exported(first)).data).toStrictEqual(first);
});

test('a profile is read in French, and “none” is a way of moving', () => {
  const row = 'orange;Orange;alliés;;infanterie, artillerie;Bijlandt;oui;aucun;non;2';
  const header =
    'identifiant;nom;camp;genre;Armes activées;Formations activées;Statuts d’abord;Mouvement permis;Choc permis;Combattants au plus';
  const text = [header, 'ney;N;french;charge', 'charge;C;french;charge', row, 'tir-de-salve;T;allied;charge'];
  const { data, faults } = readWith({ 'markers.csv': () => text.join('\n') });
  expect(faults).toEqual([]);
  expect(data!.specialMarkers[2]).toEqual({
    id: 'orange',
    name: 'Orange',
    side: 'allied',
    arms: ['infantry', 'guns'],
    formations: ['bijlandt'],
    statusFirst: true,
    movement: 'none',
    shock: false,
    strikers: 2,
  });
});
