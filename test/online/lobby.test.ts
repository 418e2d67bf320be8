import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ALLIED, FRENCH } from '../../src/battle/index.ts';
import { battle } from './support/client.ts';
import { Host } from './support/host.ts';
import { PASSING, playFor, RESIGNING } from './support/play.ts';

const UNKNOWN = 'f'.repeat(32);

test('an invitation can be read many times and taken once', async () => {
  const host = await Host.start();
  const { seat, client, invitation } = await host.invite({ side: 'allied', scenario: 'QB2' });
  await host.ask('invitation', { invitation });
  expect(await host.ask('invitation', { invitation })).toEqual({
    game: seat.game,
    aids: { warnings: false, subordinates: false },
    side: 'french',
    host: 'Ney',
    scenario: 'QB2',
    battle: battle.data,
    seedHash: client.welcome.seedHash,
  });
  const claims = ['a', 'b'].map((digit) => ({ invitation, name: 'Foy', claim: digit.repeat(32) }));
  const answers = await Promise.all(claims.map((claim) => host.request('join', claim)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await client.next('company')).toMatchObject({ names: { french: 'Foy', allied: 'Ney' } });

  // An answer lost on the way does not lose the seat.
  const won = answers.findIndex(({ status }) => status === 200);
  expect(await host.ask('join', claims[won])).toEqual(answers[won].body);
  expect((await host.request('join', { invitation, name: 'Foy' })).body.fault).toBe('invitationUsed');
  expect((await host.request('invitation', { invitation })).body.fault).toBe('invitationUsed');
  expect((await host.enter(seat.token)).welcome.seat!.invitation).toBeNull();
});

test('each key opens only what it is for', async () => {
  const host = await Host.start();
  const { seat, invitation } = await host.invite();
  await expect(host.enter(invitation)).rejects.toThrow('unknownKey');
  await expect(host.enter(UNKNOWN)).rejects.toThrow('unknownKey');
  for (const key of [seat.token, seat.game])
    expect((await host.request('join', { invitation: key, name: 'Foy' })).status).toBe(404);
  expect(await host.ask('list', { tokens: [seat.game, invitation] })).toEqual([
    { fault: 'unknownKey' },
    { fault: 'unknownKey' },
  ]);
  const { welcome, frames } = await host.enter(seat.game);
  expect([welcome.seat, welcome.update.seat]).toEqual([null, null]);
  expect(frames.join()).not.toContain(invitation);
});

test('no token or invitation is in the database or the log, and no id or seed in the log', async () => {
  const host = await Host.start();
  const { clients, tokens, invitation, game } = await host.match();
  await fetch(`${host.url}api/${tokens[0]}?token=${tokens[0]}`);
  await fetch(`${host.url}${tokens[0]}?token=${tokens[0]}`);
  await host.request('list', `{"tokens":["${tokens[0]}"`);
  await clients[FRENCH].submit({ type: 'hello', key: tokens[0] });
  await playFor(clients, FRENCH, RESIGNING);
  const { token } = await host.ask('rematch', { token: tokens[0] });
  const disk = readdirSync(host.folder)
    .map((file) => readFileSync(join(host.folder, file), 'latin1'))
    .join();
  expect(disk).toContain('Wellington');
  const secrets = [...tokens, token, invitation];
  expect(secrets.filter((secret) => disk.includes(secret))).toEqual([]);
  expect(
    [...secrets, game, clients[0].received.seed!].filter((secret) => host.log.join().includes(secret)),
  ).toEqual([]);
  expect(host.log.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ msg: 'game over', game: 1, result: 'allied' }),
  );
});

test('the list says whose turn it is, and what is unread', async () => {
  const host = await Host.start();
  const { clients, tokens } = await host.match();
  const asked = async () => (await host.ask('list', { tokens })).map((each) => 'asked' in each && each.asked);
  expect(await asked()).toEqual([0, null]);
  await playFor(clients, FRENCH, PASSING);
  expect(await asked()).toEqual([null, 1]);
  host.now += 5;
  await playFor(clients, ALLIED, PASSING);
  expect(await asked()).toEqual([2, 1]);

  clients[FRENCH].send({ type: 'say', id: UNKNOWN, text: 'Bonjour' });
  await clients[ALLIED].next('said');
  expect(await host.ask('list', { tokens })).toMatchObject([
    { side: 'french', unreadChat: 0, names: { french: 'Ney', allied: 'Wellington' }, changedAt: host.now },
    { side: 'allied', unreadChat: 1, scenario: 'QB1', turn: 3, result: null },
  ]);
  clients[ALLIED].send({ type: 'looked', entries: 999, chat: 999 });
  await clients[ALLIED].sync();
  expect(await host.ask('list', { tokens })).toMatchObject([{}, { unreadChat: 0 }]);
  expect((await host.enter(tokens[ALLIED])).welcome.seat!.looked).toEqual({ entries: 2, chat: 1 });
});

test('chat is kept as typed, once, and for the players alone', async () => {
  const host = await Host.start({ limits: { chatLinesPerGame: 2 } });
  const { clients, tokens, game } = await host.match();
  const spectator = await host.enter(game);
  const texts = [
    `<img src=x onerror=alert(1)> '); DROP TABLE chat; --`,
    'Vive l’Empereur 🐝 {{name}} $t(app.rules)',
  ];
  for (const place of [0, 0, 1]) {
    clients[FRENCH].send({ type: 'say', id: String(place).repeat(32), text: texts[place] });
    expect(await clients[FRENCH].next('said')).toMatchObject({ place });
  }
  expect(await clients[FRENCH].submit({ type: 'say', id: UNKNOWN, text: 'Encore' })).toMatchObject({
    fault: 'chatFull',
    detail: '2',
  });
  await spectator.sync();
  await host.restart();
  expect((await host.enter(tokens[ALLIED])).welcome.seat!.chat.lines.map(({ text }) => text)).toEqual(texts);
  expect([...spectator.frames, ...(await host.enter(game)).frames].join()).not.toContain('Empereur 🐝');
});

test('a rematch swaps the sides, takes fresh dice, and seats only those two', async () => {
  const host = await Host.start();
  const { clients, tokens } = await host.match({ scenario: 'QB2' });
  expect((await host.request('rematch', { token: tokens[0] })).body.fault).toBe('notFinished');
  await playFor(clients, FRENCH, RESIGNING);
  host.phrase = 'again';
  const ney = await host.ask('rematch', { token: tokens[FRENCH] });
  expect(await clients[ALLIED].next('company')).toMatchObject({ rematch: ['french'] });
  expect(await host.ask('list', { tokens })).toMatchObject([
    { rematchOffered: false },
    { rematchOffered: true },
  ]);
  expect((await host.enter(ney.token)).welcome.seat!.invitation).toBeNull();

  const wellington = await host.ask('rematch', { token: tokens[ALLIED] });
  expect([ney.side, wellington.side, wellington.game]).toEqual(['allied', 'french', ney.game]);
  expect(await host.ask('rematch', { token: tokens[FRENCH] })).toEqual(ney);
  const { welcome } = await host.enter(wellington.token);
  expect([welcome.company.names, welcome.start!.scenario]).toEqual([
    { french: 'Wellington', allied: 'Ney' },
    'QB2',
  ]);
  expect(welcome.seedHash).not.toBe(clients[0].welcome.seedHash);
});

test('a rematch resigned before it is accepted is withdrawn, and can be offered again', async () => {
  const host = await Host.start();
  const { clients, tokens } = await host.match();
  await playFor(clients, FRENCH, RESIGNING);
  const first = await host.ask('rematch', { token: tokens[FRENCH] });
  await (await host.enter(first.token)).play(RESIGNING);
  expect(await host.ask('list', { tokens })).toMatchObject([{}, { rematchOffered: false }]);
  const second = await host.ask('rematch', { token: tokens[FRENCH] });
  expect((await host.enter(second.token)).welcome).toMatchObject({
    game: second.game,
    update: { seed: null },
  });
});

test('a game resigned before anyone joins cannot be joined', async () => {
  const host = await Host.start();
  const { client, seat, invitation } = await host.invite();
  await client.play(RESIGNING);
  expect((await host.request('join', { invitation, name: 'Foy' })).body.fault).toBe('finished');
  expect((await host.request('rematch', { token: seat.token })).body.fault).toBe('noOpponent');
});

test('a game carries its own battle, and a spoilt one is refused', async () => {
  const host = await Host.start();
  const edited = structuredClone(battle.data);
  edited.units[0].goodOrder.strength += 2;
  const { seat, invitation } = await host.invite({ battle: edited });
  await host.restart();
  expect((await host.ask('invitation', { invitation })).battle).toEqual(edited);
  expect((await host.enter(seat.token)).received.view.battle.data).toEqual(edited);

  edited.units[0].formation = 'nobody';
  const { body } = await host.request('create', {
    name: 'Ney',
    side: 'french',
    scenario: 'QB1',
    battle: edited,
  });
  expect(body).toMatchObject({ fault: 'badBattle', detail: expect.stringContaining('units.0') });
});
