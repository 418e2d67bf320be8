// Every stored game is played again by today's engine, and goes on under the rules that it began with.
import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { beforeAll, describe, expect, test } from 'vitest';
import { storedGamesIn, type StoredGames } from '../../scripts/fixtures/stored-games.ts';
import { editionOf, readBattle, RULE_NAMES, withEdition, type BattleData } from '../../src/battle/index.ts';
import {
  historyOf,
  readSave,
  verifyRecord,
  writeEntry,
  writeSave,
  type Save,
} from '../../src/record/index.ts';
import { isOver } from '../../src/rules/index.ts';
import { readSeating, Table } from '../../src/table/index.ts';
import { STANDARD } from '../support/field.ts';
import { playUntil } from '../support/games.ts';
import { RELEASES } from './releases.ts';
import { digestOf, type WholeGame } from './whole-games.ts';

describe.each(RELEASES)('what release $release stored', ({ release, folder, expected }) => {
  let games: StoredGames;
  beforeAll(async () => void (games = await storedGamesIn(folder)));

  test.each(Object.keys(expected.games))(
    '%s gives the same events and state, and plays on to an end',
    (name) => {
      const save = games[name] as Save;
      const record = readSave(save);
      expect(verifyRecord(record)).toBeNull();
      // So reading has dropped nothing that the run would otherwise have missed.
      const { battle } = record.game;
      expect(record.entries.map((entry) => writeEntry(battle, entry))).toEqual(save.entries);
      expect(writeSave(record).opening).toEqual(save.opening);

      playUntil(readSeating(Table.resume(record), save).table, 'play on');
      expect([isOver(record.game), verifyRecord(record)]).toEqual([true, null]);

      if (release !== '0.1') return;
      expect(RULE_NAMES.filter((rule) => editionOf(battle.data, rule) !== 'first')).toEqual([]);
      expect(JSON.stringify(historyOf(record))).not.toMatch(/"(forced|others|openFlank)"/);
    },
  );
});

describe('the first edition is release 0.1', () => {
  // Its standard battle, and games between its combat-seeking players. The file is never made again.
  const { battle: data, games }: { battle: BattleData; games: WholeGame[] } = JSON.parse(
    brotliDecompressSync(readFileSync('test/promises/whole-games-0.1.json.br')).toString(),
  );

  test('in its charts', () => {
    expect(withEdition(STANDARD.data, 'first').charts).toStrictEqual(data.charts);
  });

  test('in the events and the options of 36 whole games', () => {
    const battle = readBattle(data);
    expect(games).toHaveLength(36);
    for (const game of games) expect(digestOf(battle, game), game.seed).toBe(game.digest);
  });
});
