import { describe, expect, test } from 'vitest';
import { Brawler } from '../../src/ai/index.ts';
import { ALLIED, FRENCH, SIDES } from '../../src/battle/index.ts';
import { readSave, seedHashOf, verifyRecord, writeSave, writeSituation } from '../../src/record/index.ts';
import { deciders, decisionOf, NO_ORDERS, Random, type Action } from '../../src/rules/index.ts';
import { perform, type Gesture, type StandingOrders } from '../../src/table/index.ts';
import { newTable } from '../support/games.ts';
import { battle } from './support/client.ts';
import { Host } from './support/host.ts';
import { acting, PASSING, playFor, playOn, RESIGNING } from './support/play.ts';

const SEALING = acting({ type: 'orders', ...NO_ORDERS });
const facing = (direction: 0 | 1 | 2) =>
  acting({
    type: 'face',
    hex: newTable('any').record.game.position.hex[battle.unitById.get('foy-4e-leger')!],
    facing: direction,
  });

test('a whole game, with undos, standing orders and restarts, is the game that one table plays', async () => {
  const host = await Host.start({ phrase: 'whole' });
  const match = await host.match();
  const keys = [...match.tokens, match.game];
  let clients = [...match.clients, await host.enter(match.game)];
  const table = newTable('whole');
  const random = Random.from('whole');
  const player = new Brawler(random);

  const automatic = { square: 50, recoil: 'automatic', reactionFire: 'automatic' } as const;
  const allied = battle.formations.filter(({ side }) => side === ALLIED);
  const orders: StandingOrders = {
    formations: Object.fromEntries(allied.map(({ id }) => [id, automatic])),
    units: {},
  };
  clients[ALLIED].send({ type: 'standingOrders', orders });
  await clients[ALLIED].next('standingOrders');
  table.standingOrders[ALLIED] = orders;

  const done = { undos: 0, restartsInAttack: 0 };
  for (let played = 0; decisionOf(table.record.game); played++) {
    expect(clients[FRENCH].received.seed).toBeNull();
    const undoing = table.undoer !== null && random.below(6) === 0;
    const side = undoing ? table.undoer! : random.pick(deciders(table.record.game));
    const gesture: Gesture = undoing ? { kind: 'undo' } : acting(player.decide(table.view(side), side));
    const restarts = table.record.game.play.attack ? random.below(25) === 0 : played % 150 === 3;
    if (restarts) {
      await host.restart();
      done.restartsInAttack += Number(table.record.game.play.attack !== null);
      clients = await Promise.all(keys.map((key, place) => host.enter(key, clients[place])));
      expect(clients[FRENCH].welcome.update.from).toBe(table.settled);
    }
    await playFor(clients, side, gesture);
    expect(perform(table, side, gesture)).toBeNull();
    done.undos += Number(undoing);
    expect(SIDES.map((each) => clients[each].seat.mayUndo)).toEqual(
      SIDES.map((each) => table.undoer === each),
    );
    if (!restarts && played % 20 > 0) continue;
    for (const { received } of clients)
      expect(writeSituation(received.view)).toEqual(writeSituation(table.view(received.view.side)));
  }

  expect(done.undos).toBeGreaterThan(20);
  expect(done.restartsInAttack).toBeGreaterThan(0);
  for (const client of clients) expect(client.events).toEqual(table.events(client.received.view.side));
  expect(clients.map(({ events }) => events.some(({ type }) => type === 'standingOrder'))).toEqual([
    false,
    true,
    false,
  ]);
  const save = await host.ask('save', { key: match.game });
  expect(save).toEqual(JSON.parse(JSON.stringify(writeSave(table.record))));
  expect(verifyRecord(readSave(save))).toBeNull();
  expect(seedHashOf(clients[2].received.seed!)).toBe(match.clients[FRENCH].welcome.seedHash);
});

describe('a sequence number', () => {
  test('makes a repeat harmless, across a restart too', async () => {
    const host = await Host.start();
    const { clients, tokens } = await host.match();
    const message = clients[FRENCH].messageFor(facing(1));
    expect(await clients[FRENCH].submit(message)).toBeNull();
    expect(await clients[FRENCH].submit(message)).toBeNull();
    await host.restart();
    const back = await host.enter(tokens[FRENCH]);
    expect(await back.submit(message)).toBeNull();
    await back.sync();
    expect([back.received.revision, back.received.entries.length, back.seat.seq]).toEqual([1, 1, 1]);
  });

  test('is refused if it is old, ahead, or another device has used it', async () => {
    const host = await Host.start();
    const { clients, tokens } = await host.match();
    const [french, phone] = [clients[FRENCH], await host.enter(tokens[FRENCH])];
    const [first, rival] = [french.messageFor(facing(1)), phone.messageFor(facing(2))];
    await french.submit(first);
    expect(await phone.submit(rival)).toMatchObject({ fault: 'stale', seq: 1 });
    await french.play(facing(0));
    expect(await french.submit(first)).toMatchObject({ fault: 'stale' });
    expect(await french.submit({ ...french.messageFor(PASSING), seq: 4 })).toMatchObject({ fault: 'stale' });
    await phone.sync();
    expect([french, phone].map(({ received }) => received.revision)).toEqual([2, 2]);
  });

  test('does not let an answer land on a prompt that was undone and came again', async () => {
    const { clients } = await (await Host.start()).match();
    await playFor(clients, FRENCH, PASSING);
    const late = clients[ALLIED].messageFor(PASSING);
    for (const gesture of [{ kind: 'undo' } as const, facing(1), PASSING])
      await playFor(clients, FRENCH, gesture);
    expect(await clients[ALLIED].submit(late)).toMatchObject({ fault: 'stale' });
    await playFor(clients, ALLIED, PASSING);
  });
});

test.each(SIDES)('orders written at the same time are both accepted, side %i first', async (first) => {
  const { clients } = await (await Host.start()).match();
  for (const side of SIDES) await playFor(clients, side, PASSING);
  const messages = clients.map((client) => client.messageFor(SEALING));
  for (const side of [first, 1 - first]) expect(await clients[side].submit(messages[side])).toBeNull();
  expect(clients[1 - first].received.view.play.sealed).toEqual([true, true]);
});

test('the rules are the server’s: a gesture out of turn, illegal or unreadable changes nothing', async () => {
  const host = await Host.start();
  const { clients, game } = await host.match();
  const [french, allied] = clients;
  const reasons = async (...answers: ReturnType<typeof french.play>[]) =>
    (await Promise.all(answers)).map((answer) => answer?.refusal?.reason ?? answer?.detail);
  expect(await reasons(allied.play(PASSING), french.play(SEALING))).toEqual(['notYourDecision', 'wrongStep']);
  expect(await french.play({ kind: 'undo' })).toMatchObject({ refusal: { reason: 'undoClosed' } });
  const nowhere = { kind: 'act', action: { type: 'face', hex: '9999', facing: 'N' } };
  expect(await french.submit({ ...french.messageFor(PASSING), gesture: nowhere })).toMatchObject({
    fault: 'malformed',
    detail: 'gesture.action.hex',
  });
  expect(await (await host.enter(game)).submit(french.messageFor(PASSING))).toMatchObject({
    fault: 'spectator',
  });
  await playFor(clients, FRENCH, PASSING);
  expect(french.received.revision).toBe(1);
  await playFor(clients, ALLIED, PASSING);
  expect(await french.play({ kind: 'undo' })).toMatchObject({ refusal: { reason: 'undoClosed' } });
});

test('undo stays closed after a restart, though the enemy has taken his decision back', async () => {
  const host = await Host.start();
  const { clients, tokens } = await host.match();
  await playFor(clients, FRENCH, PASSING);
  await playFor(clients, ALLIED, PASSING);
  await playFor(clients, ALLIED, { kind: 'undo' });
  await host.restart();
  const french = await host.enter(tokens[FRENCH]);
  expect(await french.play({ kind: 'undo' })).toMatchObject({ refusal: { reason: 'undoClosed' } });
});

test('a march cannot be used to see a die and take it back', async () => {
  const { clients } = await (await Host.start()).match();
  await playOn(clients, (view) => decisionOf(view)?.kind === 'status');
  const [side] = deciders(clients[0].received.view);
  const { revision, view } = clients[side].received;
  const tests = view.play.activation!.units.map((unit): Action => ({ type: 'test', unit }));
  const answers = [];
  for (const first of tests)
    answers.push(await clients[side].play({ kind: 'march', actions: [first, first] }));
  expect(answers.map((answer) => answer?.refusal?.reason)).toContain('malformed');
  expect(clients[side].received.revision).toBe(revision);
});

test('either side may resign at any time, which ends the game and shows the seed', async () => {
  const host = await Host.start();
  const { clients, tokens } = await host.match();
  const early = clients[ALLIED].messageFor(RESIGNING);
  await playFor(clients, FRENCH, facing(1));
  expect(await clients[ALLIED].submit(early)).toBeNull();
  await clients[FRENCH].reach(2);
  expect(clients[FRENCH].events.at(-1)).toMatchObject({ type: 'over', winner: FRENCH });
  expect(await clients[FRENCH].play({ kind: 'undo' })).toMatchObject({ fault: 'illegal' });
  expect(await clients[FRENCH].play(RESIGNING)).toMatchObject({ refusal: { reason: 'gameOver' } });
  const record = readSave(await host.ask('save', { key: tokens[FRENCH] }));
  expect([record.seed, verifyRecord(record)]).toEqual([clients[FRENCH].received.seed, null]);
});
