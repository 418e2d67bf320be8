import { expect, onTestFinished, test, vi } from 'vitest';
import { Brawler } from '../../src/ai/index.ts';
import { CAVALRY, enemyOf, SIDE_NAMES, SIDES, type Side } from '../../src/battle/index.ts';
import {
  deciders,
  decisionOf,
  orderOptions,
  Random,
  refusalOf,
  SeededChance,
  type ActionOf,
} from '../../src/rules/index.ts';
import { battle, type Client } from './support/client.ts';
import { Host } from './support/host.ts';
import { acting, PASSING, playFor } from './support/play.ts';

const rank = (marker: number) =>
  battle.markers[marker].kind === 'formation' ? (marker * 7) % 31 : 100 + marker;

/** Formations' markers come out first and in one order, whatever else is in the cup. */
function fixDraws() {
  const spy = vi
    .spyOn(SeededChance.prototype, 'draw')
    .mockImplementation((cup) => cup.indexOf(cup.toSorted((a, b) => rank(a) - rank(b))[0]));
  onTestFinished(() => spy.mockRestore());
}

/** One server, at its first phase A, with a spectator as the third client. */
async function world(scenario: string) {
  const host = await Host.start();
  const { clients: players, tokens, game } = await host.match({ scenario });
  while (decisionOf(players[0].received.view)!.kind === 'deploy')
    await playFor(players, deciders(players[0].received.view)[0], PASSING);
  return { host, keys: [...tokens, game], clients: [...players, await host.enter(game)] };
}

/** All that the other seat and the spectator can get by asking, and all that they were sent since last time. */
async function harvest(
  { host, keys, clients }: Awaited<ReturnType<typeof world>>,
  keeper: Side,
  thorough: boolean,
) {
  const got: string[] = [];
  for (const place of [enemyOf(keeper), 2]) {
    const [key, client] = [keys[place], clients[place]];
    if (thorough) {
      const play = clients[enemyOf(keeper)].messageFor(PASSING);
      const probes = battle.units
        .filter((_, unit) => unit % 9 === 0)
        .map(({ id }) => ({
          kind: 'march',
          actions: [
            { type: 'test', unit: id },
            { type: 'pick', marker: 'foy' },
          ],
        }));
      for (const message of [...probes.map((gesture) => ({ ...play, gesture })), { ...play, seq: 0 }, {}])
        expect(await client.submit(message)).not.toBeNull();
      const returning: Client = await host.enter(key);
      got.push(...returning.frames);
      await returning.close();
      const asked = {
        save: { key },
        list: { tokens: [key] },
        rematch: { token: key },
        invitation: { invitation: key },
      };
      for (const [route, body] of Object.entries(asked)) {
        const { status, headers, text } = await host.request(route, body);
        got.push(JSON.stringify([status, [...headers].filter(([name]) => name !== 'date'), text]));
      }
    }
    await client.sync();
    got.push(...client.frames.splice(0));
  }
  return got;
}

/** Plays two servers alike, but for the keeper's secrets, until a rule tells them apart. */
async function playInStep(keeper: Side, varied: 'groups' | 'markers') {
  // The French have a special marker from the start in QB2 alone, and groups in QB1 alone.
  const scenario = varied === 'groups' ? 'QB1' : 'QB2';
  const worlds = [await world(scenario), await world(scenario)];
  const player = new Brawler(Random.from(varied));
  const { view } = worlds[0].clients[keeper].received;
  const offer = orderOptions(view, keeper);
  const one = {
    ...(player.decide(view, keeper) as ActionOf<'orders'>),
    pair: null,
    specials: [],
    groups: [],
  };
  const [lastGroup] = offer.groups
    .flatMap(({ units, inRange }) => (inRange ? units[0] : []))
    .sort((a, b) => rank(battle.units[b].formation) - rank(battle.units[a].formation));
  const other = varied === 'groups' ? { ...one, groups: [lastGroup] } : { ...one, specials: offer.specials };
  expect(other).not.toEqual(one);
  // Standing orders that never fire are a secret too.
  const own = battle.formations.find(
    ({ side, units }) => side === keeper && units.every((unit) => battle.units[unit].arm !== CAVALRY),
  )!;
  worlds[1].clients[keeper].send({
    type: 'standingOrders',
    orders: { formations: { [own.id]: { evade: 'always' } }, units: {} },
  });
  await worlds[1].clients[keeper].next('standingOrders');

  for (let played = 0; ; played++) {
    const side = deciders(worlds[0].clients[0].received.view).at(varied === 'groups' ? 0 : -1)!;
    const views = worlds.map(({ clients }) => clients[side].received.view);
    const sealing = side === keeper && decisionOf(views[0])!.kind === 'orders';
    const action = player.decide(views[0], side);
    expect(refusalOf(views[1], side, action)).toBeNull();
    for (const [place, { clients }] of worlds.entries())
      await playFor(clients, side, acting(sealing ? [one, other][place] : action));

    const [a, b] = worlds.map(({ clients }) => clients[enemyOf(keeper)].events);
    const split = [...a, null].findIndex(
      (event, place) => JSON.stringify(event) !== JSON.stringify(b[place] ?? null),
    );
    if (split >= 0) return { played, reveal: [a[split]?.type, b[split]?.type] };
    const thorough = played < 3 || played % 10 === 0;
    expect(await harvest(worlds[1], keeper, thorough)).toEqual(await harvest(worlds[0], keeper, thorough));
  }
}

test.each(SIDES.map((side) => [SIDE_NAMES[side], side] as const))(
  'whatever the secrets of the %s, the other seat and a spectator get the same bytes until a rule shows them',
  async (_, keeper) => {
    fixDraws();
    const groups = await playInStep(keeper, 'groups');
    const markers = await playInStep(keeper, 'markers');
    expect([groups.reveal, markers.reveal]).toEqual([
      ['status', 'status'],
      ['marker', 'marker'],
    ]);
    expect(groups.played).toBeGreaterThan(1);
    expect(markers.played).toBeGreaterThan(20);
  },
);
