import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Brawler } from '../../src/ai/index.ts';
import { ALLIED, FRENCH } from '../../src/battle/index.ts';
import { readSave, verifyRecord } from '../../src/record/index.ts';
import { decisionOf, NO_ORDERS, Random } from '../../src/rules/index.ts';
import { PAUSE_MS } from '../../src/server/attention.ts';
import type { DeputyRequest } from '../../src/server/away/deputy-worker.ts';
import { DeputyThread } from '../../src/server/away/thread.ts';
import { deploy, everythingLeft, leave, NO_LIMITS, untilAsked } from './support/away.ts';
import { battle, type Client } from './support/client.ts';
import { Host } from './support/host.ts';
import { acting, PASSING, playFor, playOn, RESIGNING } from './support/play.ts';
import { thinkHere } from './support/thinking.ts';

const AGREED = { aids: { subordinates: true } };
const AHEAD = { turn: 3, repeat: false, formations: [], pair: null, specials: [], reserves: [], first: null };
const SEALING = acting({ type: 'orders', ...NO_ORDERS });
const markerOf = (id: string) => battle.markers.findIndex((marker) => marker.id === id);
const notesOf = (client: Client) => client.events.filter((event) => event.type === 'inAbsence');
const playerEntries = (client: Client, side: number) =>
  client.received.entries.filter((entry) => entry.side === side && !entry.follows);

let requests: DeputyRequest[];
let gate: Promise<void>;
beforeEach(() => {
  [requests, gate] = [[], Promise.resolve()];
  thinkHere((request) => (requests.push(request), gate));
});

function shutGate() {
  let open = () => {};
  gate = new Promise((done) => (open = done));
  onTestFinished(open);
  return open;
}

/** At the French's first activation, with both armies' orders sealed by hand. */
async function atFirstActivation(host: Host, marker = 'bachelu') {
  const match = await host.match(AGREED);
  await deploy(match.clients);
  await playFor(match.clients, FRENCH, acting({ type: 'orders', ...NO_ORDERS, groups: [0] }));
  await playFor(match.clients, ALLIED, SEALING);
  await playFor(match.clients, FRENCH, acting({ type: 'pick', marker: markerOf(marker) }));
  return match;
}

describe('orders ahead', () => {
  test('are sealed as the turn begins, in a game with no help too, and only their own side is told', async () => {
    const host = await Host.start();
    const { clients, game, tokens } = await host.match();
    const [french, allied] = clients;
    const watcher = await host.enter(game);
    const ahead = { ...AHEAD, formations: ['pire', 'bachelu'], first: 'foy' };
    expect(await leave(french, { ahead })).toMatchObject({ type: 'away', absence: { ahead } });
    french.send({ type: 'attention', looking: true });
    await deploy(clients);
    await french.reach(3);
    const planned = french.events.find((event) => event.type === 'planned')!;
    // Each formation's largest group, and the order that is left for Piré's next.
    expect(planned.orders.groups.map((unit) => battle.units[unit].formation)).toEqual(
      ['bachelu', 'pire', 'pire'].map(markerOf),
    );
    expect(french.seat.asked).toBeNull();

    await playFor(clients, ALLIED, SEALING);
    await french.reach(5);
    expect(french.received.view.play.activation!.marker).toBe(markerOf('foy'));
    expect(notesOf(french).map(({ by }) => by)).toEqual(['ordersAhead', 'ordersAhead']);
    expect(french.seat).toMatchObject({ seq: 1, asked: 5 });
    await Promise.all([allied.reach(5), watcher.reach(5)]);
    for (const other of [allied, watcher])
      expect(other.frames.join()).not.toMatch(/inAbsence|"repeat"|"type":"away"/);

    await playFor(clients, ALLIED, RESIGNING);
    expect(verifyRecord(readSave(await host.ask('save', { key: tokens[0] }), battle))).toBeNull();
  });

  test('that no longer fit are not sealed, and the player is told why', async () => {
    const host = await Host.start();
    const { clients, tokens } = await host.match();
    await leave(clients[FRENCH], { ahead: { ...AHEAD, specials: ['ney'] } });
    await deploy(clients);
    await expect.poll(() => clients[FRENCH].seat.asked).toBe(2);
    await host.restart();
    const { welcome, received } = await host.enter(tokens[FRENCH]);
    expect(welcome.seat!.away.question).toEqual({ reason: 'unfit', formations: [], prompt: 2 });
    expect(received.view.play.sealed).toEqual([false, false]);
  });
});

test('what is left is refused if it was not agreed or is not the seat’s own, and changes from two devices both stand', async () => {
  const host = await Host.start();
  const [plain] = (await host.match()).clients;
  for (const change of [{ formations: { foy: NO_LIMITS } }, { army: { pick: 'staff' } }])
    expect(await leave(plain, change)).toMatchObject({ fault: 'notAgreed' });
  expect(await leave(plain, { army: { commander: 'stay' } })).toMatchObject({ type: 'away' });

  const { clients, tokens, game } = await host.match(AGREED);
  const mission = { kind: 'hold', hex: '9999', met: [], losses: 0 };
  for (const [change, detail] of [
    [{ formations: { kempt: NO_LIMITS } }, 'change.formations'],
    [{ formations: { foy: { ...NO_LIMITS, within: 99 } } }, 'change.formations.foy.within'],
    [{ missions: { foy: { alone: false, mission } } }, 'change.missions'],
    [{ ahead: { ...AHEAD, pair: 'picton' } }, 'change.ahead.pair'],
    [{ ahead: { ...AHEAD, specials: ['foy'] } }, 'change.ahead.specials'],
  ])
    expect(await leave(clients[FRENCH], change)).toMatchObject({ fault: 'malformed', detail });
  expect(await leave(await host.enter(game), {})).toMatchObject({ fault: 'spectator' });

  await leave(clients[FRENCH], { formations: { foy: NO_LIMITS, pire: NO_LIMITS } });
  await leave(await host.enter(tokens[FRENCH]), { formations: { bachelu: NO_LIMITS, pire: null } });
  const { absence } = (await host.enter(tokens[FRENCH])).welcome.seat!.away;
  expect(Object.keys(absence.formations)).toEqual(['foy', 'bachelu']);
});

describe('subordinates', () => {
  test('play two turns against a player, call him before each attack, stay secret, and the game verifies', async () => {
    const host = await Host.start();
    const { clients, tokens } = await host.match(AGREED);
    const [french, allied] = clients;
    await deploy(clients);
    await leave(french, everythingLeft(FRENCH, { ...NO_LIMITS, attack: true }));
    await french.reach(3);
    const player = new Brawler(Random.from('away'));
    for (await untilAsked(clients); french.received.view.position.turn < 5; await untilAsked(clients)) {
      const side = french.seat.asked === null ? ALLIED : FRENCH;
      await playFor(clients, side, acting(player.decide(clients[side].received.view, side)));
    }
    expect(new Set(french.frames.join().match(/(?<="question":\{"reason":")\w+/g))).toEqual(
      new Set(['attack']),
    );
    expect(new Set(notesOf(french).map(({ by }) => by))).toEqual(new Set(['staff', 'subordinates']));
    expect(allied.frames.join()).not.toMatch(/inAbsence|"within"|"type":"away"/);

    await playFor(clients, ALLIED, RESIGNING);
    const record = readSave(await host.ask('save', { key: tokens[0] }), battle);
    expect(verifyRecord(record)).toBeNull();
    const deputed = record.entries.filter(({ events }) => events[0]?.type === 'inAbsence');
    const types = new Set(deputed.map(({ action }) => action.type));
    expect(types).toContain('move');
    expect([...types].filter((type) => /shock|charge/i.test(type))).toEqual([]);
  });

  test('leave a decision to a player who is there, until he has been gone a minute', async () => {
    const host = await Host.start();
    const { clients } = await atFirstActivation(host);
    const [french] = clients;
    french.send({ type: 'attention', looking: true });
    await leave(french, { formations: { bachelu: NO_LIMITS } });
    const { revision } = french.received;
    const sweep = () => new Promise((done) => setTimeout(done, 1100));
    host.now += 5 * PAUSE_MS;
    await sweep();
    french.send({ type: 'attention', looking: false });
    await french.sync();
    host.now += PAUSE_MS - 1;
    await sweep();
    expect([requests.length, french.received.revision]).toEqual([0, revision]);
    host.now += 1;
    await french.reach(revision + 1);
    expect(notesOf(french)).toContainEqual(expect.objectContaining({ formations: [markerOf('bachelu')] }));
  });

  test.each(['a restart', 'the network'])('wait a minute for a player whom %s has cut off', async (cause) => {
    const host = await Host.start();
    const { clients } = await host.match(AGREED);
    clients[FRENCH].send({ type: 'attention', looking: true });
    await leave(clients[FRENCH], { army: { orders: 'staff' } });
    await playFor(clients, FRENCH, PASSING);
    if (cause === 'the network') {
      await clients[FRENCH].close();
      await clients[ALLIED].next('company');
    }
    await clients[ALLIED].play(PASSING);
    if (cause === 'a restart') {
      host.now += 5 * PAUSE_MS;
      await host.restart();
    }
    host.now += PAUSE_MS - 1;
    await new Promise((done) => setTimeout(done, 1100));
    expect(requests.length).toBe(0);
    host.now += 1;
    await expect.poll(() => requests.length, { timeout: 10_000 }).toBe(1);
  });

  test('hand the decision back if their answer cannot be played', async () => {
    const host = await Host.start();
    const { clients } = await host.match(AGREED);
    vi.mocked(DeputyThread.prototype.think).mockResolvedValue({
      by: 'staff',
      formations: [],
      actions: [],
      missions: undefined,
    });
    await leave(clients[FRENCH], everythingLeft(FRENCH));
    await deploy(clients);
    await expect.poll(() => clients[FRENCH].seat.asked, { timeout: 10_000 }).toBe(2);
    await playFor(clients, FRENCH, SEALING);
  });

  test('who end a game leave its end as news to their player', async () => {
    const host = await Host.start();
    const { clients, tokens } = await host.match({ ...AGREED, scenario: 'Gemioncourt' });
    await deploy(clients);
    for (const side of [FRENCH, ALLIED]) await leave(clients[side], everythingLeft(side));
    while (clients[FRENCH].received.seed === null) await clients[FRENCH].next('update');
    expect(await host.ask('list', { tokens })).toMatchObject([{ unreadEnd: true }, { unreadEnd: true }]);
  });

  test('keep out of an activation that the player has begun', async () => {
    const host = await Host.start();
    const { clients } = await atFirstActivation(host);
    await playOn(clients, (_, played) => played === 1);
    expect(clients[FRENCH].received.view.play.activation!.marker).toBe(markerOf('bachelu'));
    await leave(clients[FRENCH], { formations: { bachelu: NO_LIMITS } });
    await new Promise((done) => setTimeout(done, 100));
    expect(requests.length).toBe(0);
  });

  test('hold up nobody while they think, and their reply is dropped if the player has played meanwhile', async () => {
    const host = await Host.start();
    const { clients } = await atFirstActivation(host);
    const other = await host.match();
    const open = shutGate();
    await leave(clients[FRENCH], { formations: { bachelu: NO_LIMITS } });
    await expect.poll(() => requests.length).toBe(1);
    await playFor(other.clients, FRENCH, PASSING);
    await playOn(clients, (_, played) => played === 1);
    const own = playerEntries(clients[FRENCH], FRENCH).length;
    open();
    await new Promise((done) => setTimeout(done, 300));
    expect(playerEntries(clients[FRENCH], FRENCH)).toHaveLength(own);
    expect(notesOf(clients[FRENCH])).toEqual([]);
  });

  test('go on after a restart with nobody connected, and the list calls nobody meanwhile', async () => {
    const host = await Host.start();
    const { clients, tokens } = await host.match(AGREED);
    const open = shutGate();
    await leave(clients[FRENCH], everythingLeft(FRENCH));
    await deploy(clients);
    const asked = async () => (await host.ask('list', { tokens })).map((row) => 'asked' in row && row.asked);
    expect(await asked()).toEqual([null, 1]);
    await expect.poll(() => requests.length).toBe(1);
    const stopping = host.stop();
    setTimeout(open, 200);
    await stopping;
    await host.start();
    await expect.poll(() => requests.length, { timeout: 10_000 }).toBe(2);
    await expect
      .poll(async () => (await host.enter(tokens[FRENCH])).received.view.play.sealed)
      .toEqual([true, false]);
  });

  test('hand the decision back if their thinking fails', async () => {
    const host = await Host.start();
    const { clients } = await host.match(AGREED);
    vi.mocked(DeputyThread.prototype.think).mockRejectedValue(new Error('secret'));
    await leave(clients[FRENCH], everythingLeft(FRENCH));
    await deploy(clients);
    await expect.poll(() => clients[FRENCH].seat.asked).toBe(2);
    expect(clients[FRENCH].frames.join()).toContain('"reason":"failed"');
    expect(host.log.join()).not.toContain('secret');
    await playFor(clients, FRENCH, SEALING);
  });

  test('are given the same request whatever the enemy has sealed, and no seed', async () => {
    const seen = [];
    for (const specials of [[], [markerOf('orange')]]) {
      const host = await Host.start();
      const { clients } = await host.match(AGREED);
      await deploy(clients);
      await playFor(clients, ALLIED, acting({ type: 'orders', ...NO_ORDERS, specials }));
      await leave(clients[FRENCH], { army: { orders: 'staff' } });
      await clients[FRENCH].reach(4);
      expect(decisionOf(clients[FRENCH].received.view)!.kind).toBe('pick');
      seen.push(JSON.stringify(requests.splice(0)));
      await playFor(clients, FRENCH, RESIGNING);
      expect(seen.at(-1)).not.toContain(clients[FRENCH].received.seed);
    }
    expect(seen[0]).toBe(seen[1]);
  });
});
