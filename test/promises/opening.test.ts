// What users stored with each release opens as it did. The files are never made again: a change of format needs a migration.
import { describe, expect, test } from 'vitest';
import {
  battlesIn,
  describeBattle,
  describeDatabases,
  describeEach,
  describeGame,
  hashOfFiles,
} from '../../scripts/fixtures/describe-files.ts';
import { storedGamesIn } from '../../scripts/fixtures/stored-games.ts';
import { RELEASES } from './releases.ts';

// A later release may tell more of a thing, so each is matched and not equalled.
describe.each(RELEASES)('of release $release', ({ folder, expected }) => {
  test('the files are the ones that it wrote', () => expect(hashOfFiles(folder)).toBe(expected.hash));

  test('each game opens, from a save, a database, a browser or its export', async () => {
    expect(describeEach(await storedGamesIn(folder), describeGame)).toMatchObject(expected.games);
  });

  test('each battle opens, and alike from its file, its folder and its workbook', async () => {
    const battles = await battlesIn(folder);
    expect(describeEach(battles, describeBattle)).toMatchObject(expected.battles);
    for (const name of Object.keys(battles).filter((each) => !each.endsWith('.json')))
      expect(battles[name], name).toEqual(battles['ma-boite.battle.json']);
  });

  test('a server shows each seat what it did, and keeps its devices', async () => {
    expect(await describeDatabases(folder)).toMatchObject(expected.databases);
  });
});
