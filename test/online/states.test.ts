import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ALLIED, FRENCH } from '../../src/battle/index.ts';
import { connect } from '../../src/server/data/sqlite.ts';
import { gameStateOf } from '../../src/server/game-state.ts';
import { DATABASE_FILE } from '../../src/server/index.ts';
import { storeIn } from '../../src/server/store/index.ts';
import { Host } from './support/host.ts';
import { playFor, playOn, RESIGNING } from './support/play.ts';

const summaryOf = async (host, token) => (await host.ask('list', { tokens: [token] }))[0];

test('the list tells each state of a game, and who resigned', async () => {
  const host = await Host.start();
  const { seat, client } = await host.invite();
  expect(await summaryOf(host, seat.token)).toMatchObject({ state: 'invitation', resigned: null });
  await client.play(RESIGNING);
  expect(await summaryOf(host, seat.token)).toMatchObject({ state: 'withdrawn' });

  const { clients, tokens } = await host.match();
  expect(await summaryOf(host, tokens[0])).toMatchObject({ state: 'underWay' });
  await playFor(clients, ALLIED, RESIGNING);
  expect(await summaryOf(host, tokens[0])).toMatchObject({
    state: 'resigned',
    resigned: 'allied',
    result: 'french',
  });

  const offer = await host.ask('rematch', { token: tokens[FRENCH] });
  expect(await summaryOf(host, offer.token)).toMatchObject({ state: 'offer' });
  const { token } = await host.ask('rematch', { token: tokens[ALLIED] });
  await playOn([await host.enter(token), await host.enter(offer.token)], () => false);
  expect(await summaryOf(host, token)).toMatchObject({ state: 'finished', resigned: null });
});

/** The database of release 0.1, as it was left or after some SQL. */
async function upgraded(sql = '') {
  const host = new Host({});
  onTestFinished(() => host.close());
  const file = join(host.folder, DATABASE_FILE);
  copyFileSync('test/promises/0.1/games.sqlite', file);
  const old = connect(file);
  old.exec(sql);
  old.close();
  await host.start();
  return storeIn(host.opened.database);
}

test('the games of release 0.1 have their states', async () => {
  const store = await upgraded();
  expect([1, 2, 3, 4].map((game) => gameStateOf(store, game))).toEqual([
    'underWay',
    'resigned',
    'offer',
    'invitation',
  ]);
  expect(store.history.ledger(2).summary.resigned).toBe('french');
  expect(store.seats.rematchRow(3)).toEqual({ previous: 2 });
});

test('a damaged ledger or entry does not stop the upgrade', async () => {
  const store = await upgraded(`
    UPDATE ledgers SET ledger = '{"summ' WHERE game = 1;
    UPDATE entries SET entry = '{"si' WHERE game = 2;
  `);
  expect(() => gameStateOf(store, 1)).toThrow();
  expect([2, 3].map((game) => gameStateOf(store, game))).toEqual(['finished', 'offer']);
});
