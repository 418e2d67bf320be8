import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FRENCH } from '../../src/battle/index.ts';
import { Client } from './support/client.ts';
import { Host } from './support/host.ts';
import { PASSING, playOn, RESIGNING } from './support/play.ts';

const GAME = { name: 'Ney', side: 'french', scenario: 'QB1' };
const from = (address: string) => ({ 'x-forwarded-for': address });

test('a bad request is refused with its cause, in the asker’s language', async () => {
  const host = await Host.start();
  const cases: [string, unknown, number, string, string][] = [
    ['create', '{"name":', 400, 'malformed', 'JSON'],
    ['create', '', 400, 'malformed', 'JSON'],
    ['create', '{"__proto__":{}}', 400, 'malformed', 'JSON'],
    ['create', { ...GAME, name: ' ' }, 400, 'malformed', 'name'],
    ['create', { ...GAME, name: 'x'.repeat(41) }, 400, 'malformed', 'name'],
    ['create', { ...GAME, name: 'Ney\u202e' }, 400, 'malformed', 'name'],
    ['create', { ...GAME, side: 'prussian' }, 400, 'malformed', 'side'],
    ['create', { ...GAME, scenario: 'QB3' }, 400, 'malformed', 'scenario'],
    ['create', { ...GAME, seed: '1' }, 400, 'malformed', 'seed'],
    ['list', { tokens: ["' OR 1=1 --"] }, 400, 'malformed', 'tokens.0'],
    ['list', { tokens: Array(201).fill('a'.repeat(32)) }, 400, 'malformed', 'tokens'],
    ['list', { tokens: ['a'.repeat(70_000)] }, 413, 'tooLarge', '65536'],
    ['nothing', {}, 404, 'unknownRoute', ''],
  ];
  for (const [route, sent, status, fault, detail] of cases)
    expect(await host.request(route, sent)).toMatchObject({ status, body: { fault, detail } });
  expect((await host.request('create', GAME, { 'content-type': 'text/plain' })).status).toBe(400);
  const { body } = await host.request('save', { key: 'a'.repeat(32) }, { 'accept-language': 'fr-FR, en' });
  expect(body.message).toContain('ne connaît pas cette partie');
  expect(host.opened.database.prepare('SELECT count(*) FROM games').pluck().get()).toBe(0);
});

test('no message, however mangled, crashes the server or changes the game', async () => {
  const host = await Host.start();
  const { clients, tokens } = await host.match();
  await playOn(clients, (_, played) => played === 30);
  const client = clients[FRENCH];
  const { revision } = client.received;
  const samples: Record<string, unknown>[] = [
    { ...client.messageFor(PASSING), gesture: {} },
    { type: 'say', id: 'x', text: 'x' },
    { type: 'standingOrders', orders: { formations: { kempt: {} }, units: {} } },
    { type: 'hello', key: tokens[0] },
  ];
  const value = fc.jsonValue({ maxDepth: 3 });
  const action = fc.record({
    type: fc.constantFrom('move', 'orders', 'recoil', 'shock'),
    units: value,
    path: value,
  });
  const messages = fc.oneof(
    fc.string({ unit: 'binary' }),
    value.map((each) => JSON.stringify(each)),
    fc
      .tuple(fc.constantFrom(...samples), fc.nat(3), value)
      .map(([sample, field, each]) => ({ ...sample, [Object.keys(sample)[field]]: each })),
    action.map((each) => ({ ...samples[0], gesture: { kind: 'act', action: each } })),
    fc.constant(
      `{"type":"play","seq":1,"prompt":1,"gesture":{"kind":"act","action":{"a":${'['.repeat(20_000)}${']'.repeat(20_000)}}}}`,
    ),
  );
  const faults = new Set<string | undefined>();
  for (const message of fc.sample(messages, {
    numRuns: Number(process.env.QUATRE_BRAS_FUZZ ?? 400),
    seed: 1815,
  }))
    faults.add((await client.submit(message))?.fault);
  client.socket.send(Buffer.from('{"type":"ping"}'));
  faults.add((await client.next('refused')).fault);
  expect([...faults].filter((fault) => fault !== 'stale')).toEqual(['malformed']);
  expect((await host.enter(tokens[0])).received.revision).toBe(revision);
});

describe('past its limit', () => {
  test('a message’s size is refused, in words or unread', async () => {
    const { clients } = await (await Host.start()).match();
    expect(await clients[0].submit('x'.repeat(65_537))).toMatchObject({ fault: 'tooLarge', detail: '65536' });
    clients[1].send('x'.repeat(300_000));
    expect(await Promise.all(clients.map(({ closed }) => closed))).toEqual([1008, 1009]);
  });

  test('a socket’s rate is refused, and earned back with time', async () => {
    const host = await Host.start({ limits: { messagesPerSecond: 2 } });
    const { client } = await host.invite();
    for (let sent = 1; sent < 8; sent++) await client.sync();
    host.now += 500;
    await client.sync();
    expect(await client.submit({ type: 'ping' })).toMatchObject({ fault: 'tooFast', detail: '2' });
    expect(await client.closed).toBe(1008);
  });

  test('an address’s requests are refused, but not the health route', async () => {
    const host = await Host.start({ limits: { requestsPerMinute: 2 } });
    for (let sent = 0; sent < 2; sent++) await host.ask('list', { tokens: [] });
    const { status, headers, body } = await host.request('list', { tokens: [] });
    expect([status, body.fault, headers.has('retry-after')]).toEqual([429, 'tooManyRequests', true]);
    await expect(Client.open(host.url)).rejects.toThrow('429');
    expect(await host.health()).toMatchObject({ status: 'ok' });
  });

  test('connections are refused: an address’s, a game’s spectators, and the server’s', async () => {
    const limits = { connectionsPerAddress: 2, connections: 3, spectatorsPerGame: 1 };
    const host = await Host.start({ limits, trustProxy: '127.0.0.1' });
    const { seat, client } = await host.invite();
    const enter = (key: string, address?: string) =>
      Client.enter(host.url, key, undefined, address ? from(address) : {});
    await enter(seat.game);
    await expect(enter(seat.token)).rejects.toThrow('tooManyConnections');
    await expect(enter(seat.game, '192.0.2.1')).rejects.toThrow('tooManySpectators');
    await expect.poll(() => host.health()).toMatchObject({ connections: 2 });
    await enter(seat.token, '192.0.2.1');
    await expect(enter(seat.token, '192.0.2.2')).rejects.toThrow('serverFull');
    await client.close();
    await expect.poll(() => host.health()).toMatchObject({ connections: 2 });
    await enter(seat.token);
  });

  test('a game’s actions are refused, but it can still be resigned', async () => {
    const { clients } = await (await Host.start({ limits: { actionsPerGame: 2 } })).match();
    await playOn(clients, (_, played) => played === 2);
    expect(await clients[0].play(PASSING)).toMatchObject({ fault: 'gameFull' });
    expect(await clients[0].play(RESIGNING)).toBeNull();
  });

  test.each([
    [undefined, [200, 429, 429, 429]],
    ['192.0.2.9', [200, 429, 429, 429]],
    ['127.0.0.1', [200, 429, 200, 429]],
  ])('new games are refused; trusting %s, the statuses are %j', async (trustProxy, statuses) => {
    const host = await Host.start({ limits: { gamesPerDay: 1 }, trustProxy });
    // A client's own claim comes before what the proxy adds, and one subscriber has a whole /64.
    const chains = ['192.0.2.1', '192.0.2.7, 192.0.2.1', '2001:db8::1', '2001:db8::2'];
    const answers = [];
    for (const chain of chains) answers.push(await host.request('create', GAME, from(chain)));
    expect(answers.map(({ status }) => status)).toEqual(statuses);
    expect(answers[1].body.message).toContain('1 new games a day');
  });
});

test('a socket is open to the server’s own pages and to those named, and to no other', async () => {
  const host = await Host.start({ origins: ['https://club.example'] });
  const own = host.url.slice(0, -1);
  for (const origin of [own, 'https://club.example']) await Client.open(host.url, { origin });
  await Client.open(host.url, { origin: 'https://jeu.example', host: 'jeu.example:443' });
  for (const origin of ['https://other.example', 'null', `${own}0`, 'http://127.0.0.1'])
    await expect(Client.open(host.url, { origin })).rejects.toThrow('403');
  const forwarded = { origin: 'https://other.example', 'x-forwarded-host': 'other.example' };
  await expect(Client.open(host.url, forwarded)).rejects.toThrow('403');
});

test('every response forbids foreign scripts, frames and referrers', async () => {
  const host = await Host.start();
  for (const { headers } of [await fetch(`${host.url}host.json`), await host.request('list', {})]) {
    expect(headers.get('content-security-policy')).toMatch(/default-src 'self'.*frame-ancestors 'none'/);
    expect(headers.get('referrer-policy')).toBe('no-referrer');
  }
});
