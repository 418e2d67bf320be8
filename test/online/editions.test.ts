import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ALLIED, editionOf, FRENCH, RULE_NAMES, type BattleData } from '../../src/battle/index.ts';
import { readSave, verifyRecord, writeSituation } from '../../src/record/index.ts';
import { deciders, decisionOf } from '../../src/rules/index.ts';
import { DATABASE_FILE, openDatabase } from '../../src/server/index.ts';
import { MIGRATIONS } from '../../src/server/migrations.ts';
import { storeIn } from '../../src/server/store/index.ts';
import { BEFORE_SECOND_REACTION, towardSecondReaction, TWO_HEXES } from '../record/two-hexes.ts';
import { Host, scratchFolder } from './support/host.ts';
import { acting, playFor, playOn, RESIGNING } from './support/play.ts';

const STORED = 'test/promises/0.1/games.sqlite';

const editionsOf = (battle: BattleData) => [...new Set(RULE_NAMES.map((name) => editionOf(battle, name)))];

test('an attack on two hexes reaches both seats, and outlives a restart', async () => {
  const host = await Host.start();
  const { tokens, clients } = await host.match({ battle: TWO_HEXES });
  for (;;) {
    const [side] = deciders(clients[0].received.view);
    const action = towardSecondReaction(clients[side].received.view);
    if (!action) break;
    await playFor(clients, side, acting(action));
  }
  await host.restart();
  const again = await Promise.all(tokens.map((token) => host.enter(token)));
  for (const { received } of [...clients, ...again]) {
    expect(writeSituation(received.view).play).toMatchObject(BEFORE_SECOND_REACTION);
    expect(decisionOf(received.view)).toEqual({
      kind: 'evade',
      side: ALLIED,
      hex: received.view.battle.grid.parse('1211'),
    });
  }
  await playOn(again, () => false);
  expect(verifyRecord(readSave(await host.ask('save', { key: tokens[0] })))).toBeNull();
});

test('a game of release 0.1 verifies, and its rematch keeps its battle; a new game takes the second edition', async () => {
  const { underWay } = JSON.parse(readFileSync('test/promises/0.1/keys.json', 'utf8')) as {
    underWay: string[];
  };
  const host = new Host({});
  onTestFinished(() => host.close());
  // The stored games have the first keys.
  host.keys = 100;
  copyFileSync(STORED, join(host.folder, DATABASE_FILE));
  await host.start();
  const clients = await Promise.all(underWay.map((token) => host.enter(token)));
  await playOn(clients, (_, played) => played === 20);
  await playFor(clients, FRENCH, RESIGNING);
  const record = readSave(await host.ask('save', { key: underWay[FRENCH] }));
  expect([verifyRecord(record), editionsOf(record.game.battle.data)]).toEqual([null, ['first']]);

  const rematch = await host.enter((await host.ask('rematch', { token: underWay[FRENCH] })).token);
  expect(rematch.received.view.battle.data).toEqual(record.game.battle.data);
  const none = { warnings: false, subordinates: false };
  expect([clients[FRENCH].welcome.aids, rematch.welcome.aids]).toEqual([none, none]);
  expect(editionsOf((await host.match()).clients[0].received.view.battle.data)).toEqual(['second']);
});

test.each([2, 3].flatMap((version) => [true, false].map((isCopy) => [isCopy, version] as const)))(
  'whether a database is a copy (%s) is still known after its upgrade from version %i',
  async (isCopy, version) => {
    const [served, other] = [scratchFolder(), scratchFolder()];
    const old = await openDatabase(served, MIGRATIONS.slice(0, version));
    storeIn(old.database).folder.set('mark', 0, 'secret');
    old.database.prepare('VACUUM INTO ?').run(join(other, DATABASE_FILE));
    old.close();
    const { database, close } = await openDatabase(isCopy ? other : served);
    onTestFinished(() => void close());
    expect(storeIn(database).folder.row().isBackup).toBe(isCopy);
  },
);
