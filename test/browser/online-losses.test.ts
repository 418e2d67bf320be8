// Nothing that a player sent, or that a restore took, goes without a word.
import { expect } from 'vitest';
import { ALLIED, FRENCH } from '../../src/battle/index.ts';
import { seedHashOf } from '../../src/record/index.ts';
import { isOver, seedFrom } from '../../src/rules/index.ts';
import { backupOf, restoreIntoEmptyFolder } from '../online/support/copies.ts';
import type { Host } from '../online/support/host.ts';
import { PASSING, playFor, playOn, RESIGNING } from '../online/support/play.ts';
import { seriousFaults } from './support/axe.ts';
import { connected, follow, onlineSuite, openMenu } from './support/online.ts';
import { PHONE, type Screen } from './support/screen.ts';

const WAIT = { timeout: 30_000 };
const RETURNED = '[data-notice=returned]';
const RESTORED = '[data-notice=restored]';

/** The page's sockets fail while `cut` is set, in any tab of its profile. */
const WITH_A_SWITCH = `
  const Real = WebSocket;
  window.WebSocket = class extends Real {
    constructor(url) {
      super(url);
      window.socket = this;
      if (localStorage.cut) this.close();
    }
  };`;

async function cut(screen: Screen) {
  await screen.page.evaluate(`localStorage.cut = 'yes'; socket.close()`);
  await screen.page.waitForSelector('[data-connection=dropped]');
}

const mend = (screen: Screen) =>
  screen.page.evaluate(`delete localStorage.cut; dispatchEvent(new Event('online'))`);
const sit = async (screen: Screen, host: Host, token: string) =>
  connected(await follow(screen, `${host.url}#seat-${token}`));
const home = (screen: Screen, host: Host) => follow(screen, `${host.url}#`);
const order = (screen: Screen, reaction: string) => screen.find(`.all [data-reaction=${reaction}]`);

async function say(screen: Screen, line: string) {
  await screen.find('[data-open=chat]').click();
  await screen.page.keyboard.type(`${line}\n`);
  await screen.page.keyboard.press('Escape');
}

onlineSuite('what online play might lose', {
  'standing orders from a phone with no connection and from a desktop both stand': async (visit, host) => {
    const { tokens } = await host.match();
    const phone = await sit(await visit({ ...PHONE, prepare: WITH_A_SWITCH }), host, tokens[ALLIED]);
    const desktop = await sit(await visit(), host, tokens[ALLIED]);
    await cut(phone);
    for (const screen of [phone, desktop]) await openMenu(screen, 'standing-orders');
    await order(phone, 'recoil').selectOption('automatic');
    await order(desktop, 'square').selectOption('always');
    await desktop.page.waitForFunction(`!Object.keys(localStorage).some((item) => item.includes('outbox'))`);
    await mend(phone);
    for (const screen of [phone, desktop])
      await expect
        .poll(() => Promise.all(['recoil', 'square'].map((each) => order(screen, each).inputValue())), WAIT)
        .toEqual(['automatic', 'always']);
    const { formations } = (await host.enter(tokens[ALLIED])).welcome.seat!.standingOrders;
    expect(formations.weimar).toEqual({ recoil: 'automatic', square: 'always' });
  },

  'an action overtaken from another device is named, even after a reload; its chat is sent': async (
    visit,
    host,
  ) => {
    const { tokens, clients } = await host.match();
    const phone = await sit(await visit({ ...PHONE, prepare: WITH_A_SWITCH }), host, tokens[FRENCH]);
    await cut(phone);
    await say(phone, 'Adieu');
    await openMenu(phone, 'online');
    await phone.find('[data-control=resign]').click();
    await phone.find('[data-control=resign].danger').click();
    expect(await phone.text('[data-notice=dropped]')).toContain('will be sent');
    await home(phone, host);
    expect(await phone.text('.online-games li')).toContain('has not gone through');
    await playOn(clients, () => clients[FRENCH].seat.seq > 2);
    await mend(phone);
    await phone.find('.online-games .button').click();
    expect(await phone.text(RETURNED)).toContain('Not played: Resign. The game had moved on');
    expect((await clients[ALLIED].next('said')).line.text).toBe('Adieu');
    await phone.page.reload();
    await phone.find(`${RETURNED} button`).click();
    await phone.page.reload();
    expect(await (await connected(phone)).has(RETURNED)).toBe(false);
  },

  'what release 0.1 left unsent is sent, and of two tabs’ actions the one not played is named': async (
    visit,
    host,
  ) => {
    const { tokens, clients } = await host.match();
    const orders = { formations: { foy: { recoil: 'automatic' } }, units: {} };
    const left = [
      { type: 'standingOrders', orders },
      clients[FRENCH].messageFor(PASSING),
      clients[FRENCH].messageFor(RESIGNING),
      { type: 'say', id: 'a'.repeat(32), text: 'Bonjour' },
    ];
    const screen = await visit();
    await screen.page.evaluate(
      ([item, value]) => localStorage.setItem(item, value),
      [`quatre-bras-outbox / ${tokens[FRENCH]}`, JSON.stringify(left)],
    );
    await sit(screen, host, tokens[FRENCH]);
    expect(await screen.text(`${RETURNED} ul`)).toMatch(/^Not played: Resign\.[^\n]*$/);
    await clients[ALLIED].next('said');
    const { welcome } = await host.enter(tokens[FRENCH]);
    expect(welcome).toMatchObject({ update: { revision: 1 }, seat: { standingOrders: orders } });
  },

  'a restore is told to both players and a spectator, with what was not played, and every pledge is checked':
    async (visit, host) => {
      const { game, tokens, clients } = await host.match();
      const backup = await backupOf(host);
      await playFor(clients, FRENCH, PASSING);
      const allied = await sit(await visit({ ...PHONE, prepare: WITH_A_SWITCH }), host, tokens[ALLIED]);
      const french = await sit(await visit(), host, tokens[FRENCH]);
      await home(french, host);
      const spectator = await connected(await follow(await visit(), `${host.url}#online-${game}`));
      await cut(allied);
      await allied.find('[data-control=pass]').click();
      await restoreIntoEmptyFolder(host, backup);
      const hash = seedHashOf(seedFrom(host.phrase));
      await mend(allied);
      expect(await allied.text(RETURNED)).toContain('Not played: Pass. The game has since gone back');
      expect(await seriousFaults(allied)).toEqual([]);

      await french.page.reload();
      expect(await french.text('.online-games li')).toContain('Went back to a backup');
      await french.find('.online-games .button').click();
      for (const screen of [french, allied, spectator])
        expect(await screen.text(RESTORED)).toMatch(new RegExp(`went back to turn 3.*${hash}`));
      await french.find(`${RESTORED} button`).click();
      await french.page.reload();
      expect(await (await connected(french)).has(RESTORED)).toBe(false);

      // The Allies' browser was first shown another hash for the new seed.
      await allied.page.evaluate((shown) => {
        for (const item of Object.keys(localStorage))
          localStorage[item] = localStorage[item].replace(shown, '0'.repeat(64));
      }, hash);
      await (await host.enter(tokens[FRENCH])).play(RESIGNING);
      expect(await french.text('.outcome .seed')).toContain('Each seed matches its hash');
      expect(await allied.text('.outcome .seed')).toContain('cannot be trusted');
      await french.find('.outcome [data-open=replay]').click();
      expect(await french.text('.moment-events .alert')).toContain('went back to a backup here');
    },

  'a friend who joined since the backup takes the seat again, and a game made since is named and forgotten':
    async (visit, host) => {
      const { invitation } = await host.invite();
      const backup = await backupOf(host);
      const link = `${host.url}#invitation-${invitation}`;
      const screen = await follow(await visit({ ...PHONE, prepare: WITH_A_SWITCH }), link);
      await screen.find('[name=name]').fill('Wellington');
      await screen.find('[data-control=join]').click();
      const seatLink = await (await connected(screen)).find('[data-link=keep]').inputValue();
      const later = await host.match({ scenario: 'QB2' });
      await sit(screen, host, later.tokens[FRENCH]);
      await screen.page.getByText('Wellington').first().waitFor();
      await cut(screen);
      await say(screen, 'Anyone?');
      await restoreIntoEmptyFolder(host, backup);
      await mend(screen);
      expect(await screen.text('.lost-seat')).toMatch(/^QB2 against Wellington · The server no longer knows/);
      expect(await screen.text(RETURNED)).toBe('Not sent: “Anyone?”.');

      await home(screen, host);
      await screen.find('[data-control=rejoin]').waitFor();
      expect((await screen.find('.lost-seat').allInnerTexts()).sort()).toEqual([
        expect.stringMatching(/^QB1 against Ney · .*free again/),
        expect.stringMatching(/^QB2 against Wellington/),
      ]);
      expect(await seriousFaults(screen)).toEqual([]);
      await screen.find('.online-games li:has-text("QB2") [data-control=forget]').click();
      await screen.find('dialog .danger').click();
      await expect.poll(() => screen.find('.online-games li').count(), WAIT).toBe(1);

      await follow(screen, link);
      await screen.find('[data-control=join]').click();
      expect(await (await connected(screen)).find('[data-link=keep]').inputValue()).toBe(seatLink);
      // Once it is spent again, the invitation leads to the seat.
      await home(screen, host);
      await connected(await follow(screen, link));
    },

  'stray typing and double clicks resign nothing, and a seat asks for lasting storage': async (
    visit,
    host,
  ) => {
    const { tokens, clients } = await host.match();
    const prepare = `if (navigator.storage) navigator.storage.persist = async () => (window.askedToKeep = true)`;
    const screen = await sit(await visit({ prepare }), host, tokens[FRENCH]);
    const { keyboard } = screen.page;
    await screen.page.waitForFunction('window.askedToKeep');
    await screen.find('[data-open=chat]').click();
    await keyboard.type('hello');
    await screen.find('.chat form button').click();
    await keyboard.type('are you ready\n');
    await screen.find('.chat h2').click();
    await keyboard.type('press on\n');
    await expect
      .poll(() => screen.find('.chat .said').allInnerTexts(), WAIT)
      .toEqual(['hello', 'are you ready', 'press on']);

    await openMenu(screen, 'online');
    await screen.find('[data-control=resign]').dblclick();
    await screen.find('[data-control=resign].danger').waitFor();
    await keyboard.type('are you still there \n\n');
    await screen.page.reload();
    await connected(screen);
    await clients[FRENCH].sync();
    expect([isOver(clients[FRENCH].received.view), clients[FRENCH].received.revision]).toEqual([false, 0]);
  },
});
