import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ALLIED, FRENCH } from '../../src/battle/index.ts';
import { connect } from '../../src/server/data/sqlite.ts';
import { gameStateOf } from '../../src/server/game-state.ts';
import { DATABASE_FILE } from '../../src/server/index.ts';
import { storeIn } from '../../src/server/store/index.ts';
import { readLesson } from '../../src/web/tutorial/lesson.ts';
import { Host } from './support/host.ts';
import { playFor, playOn, RESIGNING } from './support/play.ts';

const summaryOf = async (host, token) => (await host.ask('list', { tokens: [token] }))[0];

test('the list tells each state of a game, and who resigned', async () => {
  const host = await Host.start();
  const { seat, client } = await host.invite();
  expect(await summaryOf(host, seat.token)).toMatchObject({ state: 'invitation', resigned: null });
  await client.play(RESIGNING);
  expect(await summaryOf(host, seat.token)).toMatchObject({ state: 'withdrawn' });

  const { data } = readLesson().battle;
  const { clients, tokens } = await host.match({ battle: data, scenario: data.scenarios[0].id });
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
  const ends = await Promise.all([token, offer.token].map((each) => summaryOf(host, each)));
  expect(ends[0]).toMatchObject({ state: 'finished', resigned: null });
  expect(ends.map(({ unreadEnd }) => unreadEnd).sort()).toEqual([false, true]);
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

/** The French have resigned, and offer a rematch. */
async function offered() {
  const host = await Host.start();
  const match = await host.match();
  await playFor(match.clients, FRENCH, RESIGNING);
  const offer = await host.ask('rematch', { token: match.tokens[FRENCH] });
  await match.clients[ALLIED].next('company');
  return { host, offer, ...match };
}

test('an end is unread only for the other side, and until he has looked', async () => {
  const { host, tokens, clients } = await offered();
  expect(await host.ask('list', { tokens })).toMatchObject([{ unreadEnd: false }, { unreadEnd: true }]);
  clients[ALLIED].send({ type: 'looked', entries: 1, chat: 0 });
  await clients[ALLIED].sync();
  expect(await summaryOf(host, tokens[ALLIED])).toMatchObject({ unreadEnd: false });
});

test('an offer names the friend, who hears of its withdrawal and cannot accept it after', async () => {
  const { host, offer, tokens, clients } = await offered();
  expect(await host.ask('list', { tokens: [tokens[FRENCH], offer.token] })).toMatchObject([
    { rematch: ['french'], isRematch: false, offeredTo: null },
    { state: 'offer', isRematch: true, offeredTo: 'Wellington' },
  ]);
  // The answer to the first may be lost.
  for (let tries = 0; tries < 2; tries++) await host.ask('withdraw', { token: offer.token });
  expect(await clients[ALLIED].next('company')).toMatchObject({ rematch: [], rematchWithdrawn: 'french' });
  const accepting = await host.request('rematch', { token: tokens[ALLIED], offered: true });
  expect([accepting.status, accepting.body.fault]).toEqual([409, 'withdrawn']);
  // Once more, for a page that had missed it.
  expect(await clients[ALLIED].next('company')).toMatchObject({ rematchWithdrawn: 'french' });
  expect(await summaryOf(host, tokens[ALLIED])).toMatchObject({ rematch: [], rematchOffered: false });

  await host.ask('rematch', { token: tokens[ALLIED] });
  expect(await clients[ALLIED].next('company')).toMatchObject({
    rematch: ['allied'],
    rematchWithdrawn: null,
  });
  expect(await summaryOf(host, offer.token)).toMatchObject({ state: 'withdrawn', isRematch: true });
});

test('the friend also hears of an offer that is withdrawn by resigning it', async () => {
  const { host, offer, clients } = await offered();
  await (await host.enter(offer.token)).play(RESIGNING);
  expect(await clients[ALLIED].next('company')).toMatchObject({ rematch: [], rematchWithdrawn: 'french' });
});

test('a withdrawal that comes after the friend has sat down resigns nothing', async () => {
  const { host, offer, tokens } = await offered();
  expect((await host.ask('rematch', { token: tokens[ALLIED], offered: true })).game).toBe(offer.game);
  for (const token of [offer.token, (await host.match()).tokens[FRENCH]]) {
    expect((await host.request('withdraw', { token })).body.fault).toBe('seatTaken');
    expect(await summaryOf(host, token)).toMatchObject({ state: 'underWay', offeredTo: null });
  }
});

test('a withdrawn invitation is closed, and its open page is told', async () => {
  const host = await Host.start();
  const { seat, client, invitation } = await host.invite();
  expect((await host.request('withdraw', { token: seat.game })).body.fault).toBe('unknownKey');
  await host.ask('withdraw', { token: seat.token });
  expect((await client.next('update')).view.position.resigned).toBe('french');
  expect((await host.request('join', { invitation, name: 'Foy' })).body.fault).toBe('finished');
});
