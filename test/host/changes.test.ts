// What a running server makes of a relink or a deletion. games.test.ts has the command, in a process of its own.
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ALLIED, FRENCH, type Side } from '../../src/battle/index.ts';
import { deleteGame, hostedGames, relinkSeat } from '../../src/server/host/games.ts';
import { REAL_SYSTEM } from '../../src/server/keys.ts';
import { Alerts } from '../../src/server/push/alerts.ts';
import { storeIn } from '../../src/server/store/index.ts';
import { battle, type Client } from '../online/support/client.ts';
import { Host } from '../online/support/host.ts';
import { PASSING, playFor, playOn, RESIGNING } from '../online/support/play.ts';

const storeOf = (host: Host) => storeIn(host.opened.database);
const faultOf = async (host: Host, route: string, body: object) =>
  (await host.request(route, body)).body.fault;
const errorsIn = ({ log }: Host) => log.filter((line) => JSON.parse(line).level >= 40);

function relink(host: Host, id: string, side: Side) {
  const store = storeOf(host);
  return store.atomically(() => relinkSeat(store, { ...REAL_SYSTEM, now: () => host.now }, id, side));
}

async function expectExpelled(client: Client, fault: string) {
  expect([(await client.next('refused')).fault, await client.closed]).toEqual([fault, 1008]);
}

test('the old link plays nothing more, the new one has the seat whole, and both players are told once', async () => {
  const noted = vi.spyOn(Alerts.prototype, 'noteRelink');
  onTestFinished(() => noted.mockRestore());
  const host = await Host.start();
  const { game, tokens, clients } = await host.match();
  const [idle, spectator] = [await host.enter(tokens[FRENCH]), await host.enter(game)];
  await clients[ALLIED].sync();
  const { token } = relink(host, game, FRENCH);
  expect(await clients[FRENCH].play(RESIGNING)).toMatchObject({ fault: 'relinked' });
  await expectExpelled(idle, 'relinked');
  const relinks = [{ side: 'french', at: host.now }];
  expect(await clients[ALLIED].next('company')).toMatchObject({ relinks, present: { french: false } });
  await spectator.sync();

  await expect(host.enter(tokens[FRENCH])).rejects.toThrow('relinked');
  expect(await host.ask('list', { tokens: [...tokens, token] })).toMatchObject([
    { fault: 'relinked' },
    { relinks, result: null },
    { relinks, side: 'french' },
  ]);
  const back = await host.enter(token);
  expect(back.received).toEqual(clients[FRENCH].received);
  await playFor([back, clients[ALLIED]], FRENCH, PASSING);

  await host.restart();
  expect(noted.mock.calls).toEqual([[{ game: 1, side: FRENCH }]]);
  const third = relink(host, game, FRENCH).token;
  await expect(host.enter(token)).rejects.toThrow('relinked');
  expect((await host.enter(third)).welcome.company.relinks).toHaveLength(2);
  expect(errorsIn(host)).toEqual([]);
});

test('neither an invitation nor a claim wins the seat back', async () => {
  const host = await Host.start();
  const { seat, invitation } = await host.invite();
  const joining = { invitation, name: 'Wellington', claim: 'c'.repeat(32) };
  await host.ask('join', joining);
  relink(host, seat.game, ALLIED);
  expect(await faultOf(host, 'join', joining)).toBe('relinked');
  expect(await faultOf(host, 'join', { ...joining, claim: 'd'.repeat(32) })).toBe('invitationUsed');
});

test('no link of the game before wins back a rematch’s seat, even one that had not asked for it yet', async () => {
  const host = await Host.start();
  const { game, tokens, clients } = await host.match();
  await playFor(clients, FRENCH, RESIGNING);
  const next = await host.ask('rematch', { token: tokens[FRENCH] });
  const [later, own] = [relink(host, game, FRENCH), relink(host, next.game, ALLIED)];
  expect(own.invitation).toBeNull();
  for (const token of [tokens[FRENCH], later.token])
    expect(await faultOf(host, 'rematch', { token })).toBe('relinked');
  expect((await host.ask('rematch', { token: tokens[ALLIED] })).game).toBe(next.game);
  expect((await host.enter(own.token)).welcome.seat!.side).toBe('allied');
});

test.each(['sent', 'new'])('after its maker is relinked, the %s invitation seats a friend', async (which) => {
  const host = await Host.start();
  const { seat, invitation: sent } = await host.invite();
  expect(() => relink(host, seat.game, ALLIED)).toThrow('noOpponent');
  const shown = (await host.enter(relink(host, seat.game, FRENCH).token)).welcome.seat!.invitation!;
  const [first, second] = which === 'sent' ? [sent, shown] : [shown, sent];
  expect(await host.ask('join', { invitation: first, name: 'Wellington' })).toMatchObject({ side: 'allied' });
  expect(await faultOf(host, 'join', { invitation: second, name: 'Picton' })).toBe('invitationUsed');
});

test('a deleted game disconnects its clients, leaves no row or secret, and gives its number to no other', async () => {
  const host = await Host.start();
  const other = await host.match();
  const { database, file } = host.opened;
  const tables = database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
  const counts = () =>
    tables
      .filter((name) => !/^(deletions|ended_keys|sqlite_sequence)$/.test(name))
      .map((name) => [name, database.prepare(`SELECT count(*) FROM ${name}`).pluck().get()]);
  const before = counts();
  host.phrase = 'doomed';
  const { game, tokens, clients, invitation } = await host.match({
    battle: { ...battle.data, name: 'A box of my own' },
    aids: { warnings: true },
  });
  await playOn(clients, (_, played) => played === 12);
  clients[ALLIED].send({ type: 'say', id: 'a'.repeat(32), text: 'Humbugged, by God' });
  await clients[FRENCH].next('said');
  const { token } = relink(host, game, ALLIED);
  const guests = [await host.enter(token), await host.enter(game)];
  const { seed } = storeOf(host).games.row(2);
  database.exec(`INSERT INTO devices VALUES (1, 'https://127.0.0.1/', '', '', 0, 'en', '', 0, 0);
    INSERT INTO device_seats VALUES (2, 0, 1, '', 0)`);

  deleteGame(storeOf(host), game);
  expect(counts()).toEqual(before);
  expect(await clients[FRENCH].play(RESIGNING)).toMatchObject({ fault: 'deleted' });
  for (const guest of guests) await expectExpelled(guest, 'deleted');
  for (const key of [game, token, ...tokens]) await expect(host.enter(key)).rejects.toThrow('deleted');
  expect(await faultOf(host, 'invitation', { invitation })).toBe('deleted');
  expect(await host.health()).toMatchObject({ gamesInMemory: 1 });

  host.phrase = 'next';
  await host.invite();
  expect(hostedGames(storeOf(host)).map(({ row }) => row)).toEqual([1, 3]);
  await playFor(other.clients, FRENCH, PASSING);
  await host.stop();
  const bytes = readFileSync(file);
  expect([seed, 'Humbugged', 'A box of my own', game].filter((secret) => bytes.includes(secret))).toEqual([]);
  expect(errorsIn(host)).toEqual([]);
});

test('a game and its rematch are each deleted without harm to the other', async () => {
  const host = await Host.start();
  const { game, tokens, clients } = await host.match();
  await playFor(clients, FRENCH, RESIGNING);
  const first = await host.ask('rematch', { token: tokens[FRENCH] });
  await clients[ALLIED].sync();
  deleteGame(storeOf(host), first.game);
  expect((await clients[ALLIED].next('company')).rematch).toEqual([]);

  const second = await host.ask('rematch', { token: tokens[FRENCH] });
  deleteGame(storeOf(host), game);
  expect((await host.enter(second.token)).welcome.game).toBe(second.game);
});

test('the list tells the states apart, and a damaged game is listed and can be deleted', async () => {
  const host = await Host.start();
  const [resigned, , damaged] = [await host.match(), await host.match(), await host.match()];
  await playFor(resigned.clients, ALLIED, RESIGNING);
  await host.ask('rematch', { token: resigned.tokens[FRENCH] });
  await host.invite();
  await (await host.invite()).client.play(RESIGNING);
  host.opened.database.exec("UPDATE ledgers SET ledger = '{' WHERE game = 3");
  expect(hostedGames(storeOf(host))).toMatchObject([
    { state: 'resigned', resigned: 'allied', result: 'french', rematch: expect.any(String) },
    { state: 'underWay', waitingFor: ['french'], names: { french: 'Ney', allied: 'Wellington' } },
    { state: 'damaged' },
    { state: 'offer' },
    { state: 'invitation', waitingFor: [] },
    { state: 'withdrawn', result: null },
  ]);
  deleteGame(storeOf(host), damaged.game);
  expect(hostedGames(storeOf(host))).toHaveLength(5);
});
