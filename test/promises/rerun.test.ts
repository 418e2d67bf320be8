// Release 0.1's games go on under the rules that they began with.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import {
  editionOf,
  readBattle,
  RULE_NAMES,
  scenarioOf,
  sideNamed,
  withEdition,
  type BattleData,
} from '../../src/battle/index.ts';
import {
  append,
  formsOf,
  historyOf,
  openSave,
  readSave,
  startRecord,
  verifyRecord,
  writeEntry,
  type GameRecord,
  type SavedEntry,
} from '../../src/record/index.ts';
import { isOver, refusalOf } from '../../src/rules/index.ts';
import { closing, connectWithoutWal } from '../../src/server/data/sqlite.ts';
import { Table } from '../../src/table/index.ts';
import { STANDARD } from '../support/field.ts';
import { playUntil } from '../support/games.ts';
import { digestOf, type WholeGame } from './whole-games.ts';

const FOLDER = 'test/promises/0.1';
const read = (name: string) => readFileSync(join(FOLDER, name), 'utf8');

function playOnUnderTheFirstEdition(record: GameRecord) {
  const { data } = record.game.battle;
  expect(RULE_NAMES.filter((name) => editionOf(data, name) !== 'first')).toEqual([]);
  playUntil(Table.resume(record), 'play on');
  expect([isOver(record.game), verifyRecord(record)]).toEqual([true, null]);
  const history = historyOf(record);

  expect(JSON.stringify(history)).not.toMatch(/"(forced|others|openFlank)"/);
}

describe('what release 0.1 stored, run again, gives the same events, and plays on', () => {
  test.each(readdirSync(join(FOLDER, 'saves')))('the save %s', (name) => {
    const record = openSave(read(`saves/${name}`));
    expect(verifyRecord(record)).toBeNull();
    playOnUnderTheFirstEdition(record);
  });

  test('each game of the browser', () => {
    type Store = { name: string; records: { key: string | [string, number]; value: object }[] };
    const stores: Store[] = JSON.parse(read('browser.json')).indexedDB[0].stores;
    const recordsOf = (name: string) => stores.find((store) => store.name === name)!.records;
    expect(recordsOf('headers')).toHaveLength(1);
    for (const { key: id, value: header } of recordsOf('headers')) {
      const [entries, checkpoints, [state]] = ['entries', 'checkpoints', 'states'].map((name) =>
        recordsOf(name).flatMap(({ key, value }) => ([key].flat()[0] === id ? [value] : [])),
      );
      const record = readSave({ ...header, entries, checkpoints, state });
      expect([record.entries.length, verifyRecord(record)]).toEqual([312, null]);
      playOnUnderTheFirstEdition(record);
    }
  });

  test('each game of the server', () => {
    const select = `
      SELECT data, scenario, seed, opening,
        (SELECT json_group_array(json(entry) ORDER BY place) FROM entries WHERE game = id) AS entries
      FROM games JOIN battles ON battle = hash`;
    const games = closing(connectWithoutWal(resolve(FOLDER, 'games.sqlite')), (database) =>
      database.prepare(select).all(),
    ) as Record<string, string>[];
    expect([games.length, games.flatMap(({ entries }) => JSON.parse(entries)).length]).toEqual([4, 408]);
    for (const { data, scenario, seed, opening, entries } of games) {
      const battle = readBattle(JSON.parse(data));
      const forms = formsOf(battle);
      const record = startRecord(battle, scenarioOf(battle, scenario)!, seed);
      expect(record.opening.map((event) => forms.event.write(event))).toEqual(JSON.parse(opening));
      for (const stored of JSON.parse(entries) as SavedEntry[]) {
        const [side, action] = [sideNamed(stored.side), forms.action.read(stored.action)];
        const order = stored.events
          .map((event) => forms.event.read(event))
          .find((event) => event.type === 'standingOrder');
        expect(refusalOf(record.game, side, action)).toBeNull();
        expect(writeEntry(battle, append(record, side, action, stored.follows, order))).toEqual(stored);
      }
      playOnUnderTheFirstEdition(record);
    }
  });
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
