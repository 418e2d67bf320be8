import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { ALLIED, FRENCH } from '../../src/battle/index.ts';
import { readSave, seedHashOf } from '../../src/record/index.ts';
import { seedFrom, type SeededChance } from '../../src/rules/index.ts';
import { DATABASE_FILE } from '../../src/server/index.ts';
import { empty, whileStopped } from '../online/support/copies.ts';
import type { Host } from '../online/support/host.ts';
import { playFor, playOn, RESIGNING } from '../online/support/play.ts';
import { seriousFaults } from './support/axe.ts';
import { connected, follow, onlineSuite } from './support/online.ts';
import type { Screen } from './support/screen.ts';

async function verdictOn(screen: Screen) {
  const verdict = screen.find('.outcome .verdict:not([data-verdict=checking])');
  return `${await verdict.getAttribute('data-verdict')}: ${await verdict.innerText()}`;
}

async function verdictAfterReload(screen: Screen) {
  await screen.page.reload();
  return verdictOn(screen);
}

/** The first turn, and a resignation. */
async function playShortGame({ clients }: Awaited<ReturnType<Host['match']>>, players = 'on') {
  await playOn(clients, ({ position }) => position.turn === 4, players);
  await playFor(clients, FRENCH, RESIGNING);
}

/** Rewrites the first die in what a server sends, as one that cheats at the table and in the save alike would. */
function loaded(json: string) {
  return json.replace(/"roll":(\d)/, (_, face) => `"roll":${(Number(face) + 1) % 10}`);
}

onlineSuite('the dice, checked in the page', {
  'are fair for a device that saw the pledge, until the server changes a die, the history or the seed':
    async (visit, host) => {
      const firstKey = host.keys;
      const match = await host.match();
      const address = `${host.url}#seat-${match.tokens[ALLIED]}`;
      const screen = await connected(await follow(await visit(), address));
      const { page } = screen;
      await follow(screen, `${host.url}#`);
      await playShortGame(match);
      await follow(screen, address);
      const { entries, game } = readSave(await host.ask('save', { key: match.game }));
      const { rolls, draws } = game.chance as SeededChance;
      expect(await verdictOn(screen)).toMatch(
        new RegExp(
          `^fair: The dice were fair.*\\(${entries.length} actions\\): ${rolls} dice and ${draws} draws`,
          's',
        ),
      );
      expect(await seriousFaults(screen)).toEqual([]);

      await page.route('**/api/save', (route) => route.abort(), { times: 1 });
      expect(await verdictAfterReload(screen)).toMatch(/^unchecked: .*cannot be reached/s);
      await page.route('**/api/save', async (route) =>
        route.fulfill({ body: loaded(await (await route.fetch()).text()) }),
      );
      await screen.find('[data-control=check-again]').click();
      await expect
        .poll(() => verdictOn(screen), { timeout: 30_000 })
        .toMatch(/^broken: .*On turn 3, the save parts from the game that you were shown/s);

      // A device that never saw the true die is shown the loaded one throughout.
      const duped = await visit();
      await duped.page.route('**/api/save', async (route) =>
        route.fulfill({ body: loaded(await (await route.fetch()).text()) }),
      );
      await duped.page.routeWebSocket(/socket/, (socket) =>
        socket.connectToServer().onMessage((frame) => socket.send(loaded(String(frame)))),
      );
      await follow(duped, address);
      expect(await verdictAfterReload(duped)).toMatch(
        /^broken: .*On turn 3, the game had “.*die \d.*”, where the seed gives/s,
      );
      await duped.page.close();

      // The same game and seats, played again behind the player's back: each of these would verify by itself.
      await page.unrouteAll();
      for (const [phrase, fault] of [
        [host.phrase, /^broken: .*From turn 3 on, the server no longer tells the game/s],
        ['chosen', /^broken: .*A seed does not match the hash/s],
      ] as const) {
        await page.goto('about:blank');
        await whileStopped(host, () => empty(host.folder));
        Object.assign(host, { phrase, keys: firstKey });
        await playShortGame(await host.match(), 'others');
        await follow(screen, address);
        expect(await verdictOn(screen)).toMatch(fault);
      }
    },

  'of a game of release 0.1 are vouched for on a new device only by a hash that the player kept': async (
    visit,
    host,
  ) => {
    const { finished, underWay } = JSON.parse(readFileSync('test/promises/0.1/keys.json', 'utf8'));
    await whileStopped(host, () => {
      empty(host.folder);
      copyFileSync('test/promises/0.1/games.sqlite', join(host.folder, DATABASE_FILE));
    });
    const client = await host.enter(underWay[FRENCH]);
    await client.play(RESIGNING);
    const hash = client.welcome.seedHash;
    const screen = await follow(await visit(), `${host.url}#seat-${finished[FRENCH]}`);
    // It was resigned before any die.
    expect(await verdictOn(screen)).toMatch(/^fair: No die was rolled.*\(61 actions\)/s);
    await screen.page.goto('about:blank');
    await follow(screen, `${host.url}#seat-${underWay[ALLIED]}`);
    expect(await verdictOn(screen)).toMatch(/^partial: .*This device first saw the hash on .*, on turn \d/s);
    await screen.find('.verdict summary').click();
    for (const [pasted, verdict] of [
      [hash.slice(1), /^partial: .*A hash has 64 characters/s],
      [seedHashOf(seedFrom('another')), /^broken: .*No seed of this game has the hash that you pasted/s],
      [` ${hash.toUpperCase()} `, /^fair: .*The hash that you pasted matches/s],
    ] as const) {
      await screen.find('[name=kept-hash]').fill(pasted);
      expect(await verdictOn(screen)).toMatch(verdict);
    }
  },
});
