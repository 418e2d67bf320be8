// Particulars of what release 0.1 stored, beyond what opening.test.ts holds of every release.
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { RandomPlayer } from '../../src/ai/index.ts';
import { readBattleFiles } from '../../src/battle/files/index.ts';
import { ALLIED, FRENCH } from '../../src/battle/index.ts';
import { readSave } from '../../src/record/index.ts';
import {
  deciders,
  decisionOf,
  isOver,
  legalActions,
  pointsOf,
  Random,
  seedFrom,
} from '../../src/rules/index.ts';
import { DATABASE_FILE } from '../../src/server/index.ts';
import { openSeating, playOut, Table } from '../../src/table/index.ts';
import { Host } from '../online/support/host.ts';
import { acting, playFor } from '../online/support/play.ts';

const FOLDER = 'test/promises/0.1';
const read = (name: string) => readFileSync(join(FOLDER, name));

function playToTheEnd(table: Table) {
  const player = new RandomPlayer(Random.from('promises'));
  playOut(table, [player, player]);
  expect(isOver(table.record.game)).toBe(true);
}

describe('of release 0.1', () => {
  test.each([
    ['sealed-orders', 'orders', 4, [2, 6], 405],
    ['mid-charge', 'square', 3, [0, 6], 335],
    ['mid-recoil', 'recoil', 1, [0, 6], 158],
    ['branch', 'orders', 4, [5, 6], 1071],
    ['finished', undefined, 9, [21, 30], 2058],
  ])('the save %s opens whole, and plays on to the end', (name, ...expected) => {
    const { table } = openSeating(read(`saves/${name}.json`));
    const { game } = table.record;
    expect([decisionOf(game)?.kind, game.position.turn, pointsOf(game), table.events(FRENCH).length]).toEqual(
      expected,
    );
    playToTheEnd(table);
  });

  test('a save keeps its seats, its standing orders and its sealed orders', () => {
    const { table, seats } = openSeating(read('saves/mid-charge.json'));
    expect([seats.french, table.standingOrders[ALLIED].formations.weimar.square]).toEqual(['veteran', 50]);
    const { secrets } = openSeating(read('saves/sealed-orders.json')).table.record.game;
    expect(secrets.map((orders) => orders !== null)).toEqual([true, false]);
  });

  test('an edited battle opens alike as a folder and as one file, and is played to the end', () => {
    const [folder, file] = [
      readdirSync(join(FOLDER, 'battle')).map((name) => `battle/${name}`),
      ['ma-boite.battle.json'],
    ].map((names) => readBattleFiles(names.map((name) => ({ name, bytes: read(name) }))).battle!);
    expect(folder.data).toEqual(file.data);
    expect(file.units[file.unitById.get('foy-92e-ligne')!]).toMatchObject({
      name: '=92e de ligne',
      goodOrder: { strength: 7 },
    });
    expect([file.data.map.terrain.woods!.includes('2412'), file.charts.shock.rear]).toEqual([true, 3]);
    playToTheEnd(Table.start(folder, folder.scenarios[0], seedFrom('promises')));
  });

  test('a server’s database keeps its invitation, rematch and chat, and its game is played to the end', async () => {
    const { underWay, finished, rematch, invitation } = JSON.parse(String(read('keys.json')));
    const host = new Host({});
    onTestFinished(() => host.close());
    copyFileSync(join(FOLDER, 'games.sqlite'), join(host.folder, DATABASE_FILE));
    await host.start();
    expect((await host.ask('invitation', { invitation })).battle.id).toBe('ma-boite');
    expect(await host.ask('list', { tokens: finished })).toMatchObject([
      { result: 'allied' },
      { rematchOffered: true },
    ]);
    expect((await host.ask('rematch', { token: finished[ALLIED] })).game).toBe(rematch);

    const clients = [await host.enter(underWay[FRENCH]), await host.enter(underWay[ALLIED])];
    expect([clients[FRENCH].events.length, decisionOf(clients[FRENCH].received.view)!.kind]).toEqual([
      433,
      'recoil',
    ]);
    expect(clients[ALLIED].welcome.seat).toMatchObject({
      chat: { lines: [{ text: 'À vous, milord.' }] },
      standingOrders: { formations: { bijlandt: { recoil: 'automatic' } } },
    });
    for (let side; (side = deciders(clients[0].received.view).at(0)) !== undefined;) {
      const [action] = legalActions(clients[side].received.view, side);
      await playFor(clients, side, acting(action));
    }
    expect(readSave(await host.ask('save', { key: underWay[FRENCH] })).game.position.turn).toBe(9);
  });
});
