import { describe, expect, test } from 'vitest';
import { ALLIED, FRENCH, SIDES } from '../../src/battle/index.ts';
import { deciders, decisionOf, isOver, NO_ORDERS } from '../../src/rules/index.ts';
import { changeGames, deleteGame, REAL_SYSTEM, relinkSeat } from '../../src/server/host/index.ts';
import { alertedMatch, alertingHost, attend, DAY, MINUTE, SECOND, SOON } from './support/alerts.ts';
import { deploy, leave } from './support/away.ts';
import { acting, PASSING, playFor, playOn, RESIGNING } from './support/play.ts';
import { thinkHere } from './support/thinking.ts';

const UNDOING = { kind: 'undo' } as const;

describe('a wait', () => {
  test('is told at once to each device of its seat, past an idle socket, and reminded of once', async () => {
    const { clients, tokens, french, allied, phoneFor, after } = await alertedMatch();
    const tablet = await phoneFor(tokens[ALLIED]);
    await playFor(clients, FRENCH, PASSING);
    await after();
    expect([french.news(), allied.news(), tablet.news()]).toEqual([[], ['turn'], ['turn']]);
    expect(allied.posts[0].payload).toMatchObject({ title: 'Your turn', body: 'QB1 against Ney, turn 3' });
    await after(3 * DAY - SECOND);
    expect(allied.news()).toEqual([]);
    await after(SECOND);
    expect([french.news(), allied.news()]).toEqual([[], ['reminder']]);
    await after(30 * DAY);
    expect([french.news(), allied.news()]).toEqual([[], []]);
  });

  test('has one alert in a game by correspondence, be it for a reaction', async () => {
    const { host, clients, french, allied, after } = await alertedMatch();
    const phones = [french, allied];
    const asked = clients.map(({ seat }) => seat.asked);
    const prompts = new Set<string>();
    const isDone = () => prompts.size >= 5 && ['recoil', 'square', 'evade'].some((kind) => prompts.has(kind));
    for (let gesture = 0; !isDone(); gesture++) {
      host.now += 2 * MINUTE;
      await playOn(clients, (_, played) => played === 1, `gesture ${gesture}`);
      await after();
      expect(isOver(clients[0].received.view)).toBe(false);
      for (const side of SIDES) {
        const now = clients[side].seat.asked;
        const isNew = now !== null && now !== asked[side];
        asked[side] = now;
        expect(phones[side].news()).toEqual(isNew ? ['turn'] : []);
        if (isNew) prompts.add(decisionOf(clients[side].received.view)!.kind);
      }
    }
  });

  test('is not told while he looks, but is once when he has walked away from it', async () => {
    const { clients, allied, after } = await alertedMatch();
    await attend(clients[ALLIED], true);
    await playFor(clients, FRENCH, PASSING);
    await after(10 * MINUTE);
    await attend(clients[ALLIED], false);
    await after(59 * SECOND);
    expect(allied.news()).toEqual([]);
    await after(SECOND);
    expect(allied.news()).toEqual(['turn']);
    await attend(clients[ALLIED], true);
    await attend(clients[ALLIED], false);
    await after(DAY);
    expect(allied.news()).toEqual([]);
  });

  test('is not told while a restart has cut him off, but is if he does not come back', async () => {
    const { host, clients, allied, after } = await alertedMatch();
    await attend(clients[ALLIED], true);
    await playFor(clients, FRENCH, PASSING);
    await after(57 * SECOND);
    await host.restart();
    await after(59 * SECOND);
    expect(allied.news()).toEqual([]);
    await after(SECOND);
    expect(allied.news()).toEqual(['turn']);
  });

  test.each([
    [true, []],
    [false, ['resignation']],
  ])(
    'that a resignation ends is told of later only if he has not touched the page since (%s)',
    async (touches, told) => {
      const { clients, allied, after } = await alertedMatch();
      await attend(clients[ALLIED], true);
      await playFor(clients, FRENCH, RESIGNING);
      await after(SECOND);
      if (touches) await attend(clients[ALLIED], true);
      await after(5 * MINUTE);
      await attend(clients[ALLIED], false);
      await after(2 * MINUTE);
      expect(allied.news()).toEqual(told);
    },
  );

  test('is never told in a live game, even to a program that says nothing of its attention', async () => {
    const { clients, french, allied, after } = await alertedMatch();
    await attend(clients[ALLIED], true);
    for (let gesture = 0; gesture < 40; gesture++) {
      await playOn(clients, (_, played) => played === 1, `gesture ${gesture}`);
      await after(SECOND);
    }
    expect([french.news(), allied.news()]).toEqual([[], []]);
  });

  test('is told at once to one who has just played and closed the page', async () => {
    const { clients, french, after } = await alertedMatch();
    await attend(clients[FRENCH], true);
    await playFor(clients, FRENCH, PASSING);
    await clients[FRENCH].close();
    await clients[ALLIED].next('company');
    await playFor([clients[ALLIED]], 0, PASSING);
    await after();
    expect(french.news()).toEqual(['turn']);
  });

  test('that he is at when he opts in is told if he leaves it', async () => {
    const { host, phoneFor, after } = await alertingHost();
    const { clients, tokens } = await host.match();
    await attend(clients[FRENCH], true);
    const phone = await phoneFor(tokens[FRENCH]);
    await attend(clients[FRENCH], false);
    await after(MINUTE);
    expect(phone.news()).toEqual(['turn']);
  });

  test('rings once through undo and redo, and again only if he has seen it undone, or much later', async () => {
    const { clients, allied, after } = await alertedMatch();
    const redo = async (meanwhile: () => Promise<void>) => {
      await playFor(clients, FRENCH, UNDOING);
      await meanwhile();
      await playFor(clients, FRENCH, PASSING);
      await after(MINUTE);
      return allied.news();
    };
    await playFor(clients, FRENCH, PASSING);
    await after();
    expect(allied.news()).toEqual(['turn']);
    for (let times = 0; times < 3; times++) expect(await redo(() => after(5 * MINUTE))).toEqual([]);
    const glance = async () => {
      await after(SECOND);
      for (const looking of [true, false]) await attend(clients[ALLIED], looking);
    };
    expect(await redo(glance)).toEqual(['turn']);
    expect(await redo(() => after(DAY))).toEqual(['turn']);
  });

  test('that is undone before its alert goes sends none, and is told when it is played again', async () => {
    const { clients, allied, after } = await alertedMatch();
    await attend(clients[ALLIED], true);
    await playFor(clients, FRENCH, PASSING);
    await attend(clients[ALLIED], false);
    await playFor(clients, FRENCH, UNDOING);
    await after(2 * MINUTE);
    expect(allied.news()).toEqual([]);
    await playFor(clients, FRENCH, PASSING);
    await after();
    expect(allied.news()).toEqual(['turn']);
  });

  test('is told only once what he has left to be done in his absence has been played', async () => {
    thinkHere();
    const { clients, french, after } = await alertedMatch();
    const orders = { formations: ['pire'], pair: null, specials: [], reserves: [] };
    await leave(clients[FRENCH], { ahead: { turn: 3, repeat: false, first: 'foy', ...orders } });
    await deploy(clients);
    await clients[ALLIED].reach(3);
    await after(2 * MINUTE);
    expect(french.news()).toEqual([]);
    await playFor(clients, ALLIED, acting({ type: 'orders', ...NO_ORDERS }));
    await clients[FRENCH].reach(5);
    await after();
    expect(french.news()).toEqual(['turn']);
  });

  test('is not told of a decision that he walked away from, if his deputy then takes it', async () => {
    let think = () => {};
    thinkHere(() => new Promise((done) => (think = done)));
    const { clients, french, after } = await alertedMatch();
    await attend(clients[FRENCH], true);
    const orders = { formations: ['pire'], pair: null, specials: [], reserves: [], first: null };
    await leave(clients[FRENCH], { ahead: { turn: 2, repeat: true, ...orders } });
    await deploy(clients);
    await attend(clients[FRENCH], false);
    await after(2 * MINUTE);
    expect(french.news()).toEqual([]);
    await expect.poll(() => (think(), clients[FRENCH].received.revision), { timeout: 10_000 }).toBe(3);
    await after(2 * MINUTE);
    expect(french.news()).toEqual([]);
  });
});

describe('the host', () => {
  test.each(['running', 'stopped'])(
    'relinks a seat on a %s server: both are told, and its devices no more',
    async (state) => {
      const { host, game, clients, tokens, french, allied, subscribe, after } = await alertedMatch();
      await attend(clients[ALLIED], true);
      if (state === 'stopped') await host.stop();
      const system = { ...REAL_SYSTEM, now: () => host.now };
      await changeGames(host.folder, (store) => relinkSeat(store, system, game, FRENCH));
      if (state === 'stopped') await host.start();
      expect((await subscribe(french, [tokens[FRENCH]])).handles).toEqual([null]);
      await after();
      await after(4 * DAY);
      expect([french.news(), allied.news()]).toEqual([['relink'], ['opponentRelink']]);
    },
  );

  test('deletes a game, and its alerts and devices go with it', async () => {
    const { host, game, service, after, count } = await alertedMatch();
    await changeGames(host.folder, (store) => deleteGame(store, game));
    await after(4 * DAY);
    await expect.poll(() => count('devices') + count('device_seats') + count('alerts'), SOON).toBe(0);
    expect(service.requests).toBe(0);
  });
});

describe('news', () => {
  test.each([
    ['french', ['joinAndTurn'], ['reminder']],
    ['allied', ['join'], []],
  ] as const)('a join is one alert to the %s, who had none before it', async (side, told, later) => {
    const { host, phoneFor, after } = await alertingHost();
    const { seat, invitation } = await host.invite({ side });
    const phone = await phoneFor(seat.token);
    await after(4 * DAY);
    expect(phone.news()).toEqual([]);
    await host.ask('join', { invitation, name: 'Wellington' });
    await after();
    expect(phone.news()).toEqual(told);
    expect(phone.posts[0].payload.title).toContain('Wellington has taken the seat');
    await after(3 * DAY);
    expect(phone.news()).toEqual(later);
  });

  test('a resignation, a rematch and its acceptance each go to the other player', async () => {
    const { host, clients, tokens, french, allied, phoneFor, subscribe, after } = await alertedMatch();
    const tablet = await phoneFor(tokens[ALLIED]);
    await playFor(clients, FRENCH, RESIGNING);
    await after();
    expect([french.news(), allied.news(), tablet.news()]).toEqual([[], ['resignation'], ['resignation']]);
    const next = await host.ask('rematch', { token: tokens[ALLIED] });
    const { handles } = await subscribe(allied, [tokens[ALLIED], next.token]);
    await after(MINUTE);
    expect([french.news(), allied.news()]).toEqual([['rematch'], []]);
    await host.ask('rematch', { token: tokens[FRENCH] });
    await after();
    expect([french.news(), allied.news(), tablet.news()]).toEqual([[], ['joinAndTurn'], ['rematchAccepted']]);
    expect(allied.posts.at(-1)!.payload.handle).toBe(handles[1]);
  });

  test('a game that is played out is told to whoever did not end it', async () => {
    const { host, phoneFor, after } = await alertingHost();
    const { clients, tokens } = await host.match({ scenario: 'Gemioncourt' });
    const phones = [await phoneFor(tokens[FRENCH]), await phoneFor(tokens[ALLIED])];
    let last = 0;
    await playOn(clients, (view) => {
      host.now += 2 * MINUTE;
      last = deciders(view)[0] ?? last;
      return false;
    });
    await after();
    expect(phones.map((phone) => phone.news().includes('end'))).toEqual(SIDES.map((side) => side !== last));
  });

  test('a withdrawn invitation or rematch tells nobody', async () => {
    const { host, clients, tokens, french, allied, subscribe, after } = await alertedMatch();
    await playFor(clients, FRENCH, RESIGNING);
    await after();
    allied.news();
    await attend(clients[FRENCH], true);
    const offer = await host.ask('rematch', { token: tokens[ALLIED] });
    const { seat } = await host.invite();
    await subscribe(allied, [tokens[ALLIED], offer.token, seat.token]);
    for (const { token } of [offer, seat]) await host.ask('withdraw', { token });
    await attend(clients[FRENCH], false);
    await after(4 * DAY);
    expect([french.news(), allied.news()]).toEqual([[], []]);
  });
});

test('an alert is in the device’s language, keeps names as text, and holds no key', async () => {
  const { host, service, subscribe, after } = await alertingHost();
  const { seat, invitation } = await host.invite();
  const [phone, tablet] = [service.phone(), service.phone()];
  const { handles } = await subscribe(phone, [seat.token], { language: 'fr-BE' });
  await subscribe(tablet, [seat.token]);
  const name = '<b>$t(x) {{turn}}</b>';
  const { token } = await host.ask('join', { invitation, name });
  await after();
  const [{ payload, text, headers }] = phone.posts;
  expect(payload).toEqual({
    kind: 'joinAndTurn',
    handle: handles[0],
    tag: headers.topic,
    at: host.now,
    language: 'fr',
    title: `${name} a pris place\u00a0: à vous de jouer`,
    body: `QB1 contre ${name}, tour 3`,
  });
  for (const key of [seat.game, seat.token, invitation, token])
    expect(text + JSON.stringify(headers)).not.toContain(key);
  expect(tablet.posts[0].payload.handle).not.toBe(payload.handle);
  expect(tablet.posts[0].headers.topic).not.toBe(headers.topic);
  for (const key of [payload.tag, payload.handle]) await expect(host.enter(key)).rejects.toThrow();
});
