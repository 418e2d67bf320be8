import { expect } from 'vitest';
import { ALLIED, FRENCH } from '../../src/battle/index.ts';
import { decisionOf, deciders, isOver } from '../../src/rules/index.ts';
import { playOn } from '../online/support/play.ts';
import { seriousFaults } from './support/axe.ts';
import { connected, follow, onlineSuite, openMenu } from './support/online.ts';
import { PHONE } from './support/screen.ts';

const NAME = '<b>Ney</b> {{side}}';
const WAIT = { timeout: 30_000 };

/** Notifications are allowed and counted, and the page is in the background while `away` is set. */
const IN_THE_BACKGROUND = `
  Object.defineProperty(document, 'hidden', { get: () => sessionStorage.away === 'yes' });
  window.Notification = class {
    static permission = 'granted';
    constructor(title, { body }) { sessionStorage.notified = (sessionStorage.notified ?? '') + body + '\\n'; }
  };`;

onlineSuite('online play', {
  'a friend is invited, seals at the same time, chats, resigns and has a rematch; a spectator watches':
    async (visit, host) => {
      const french = await visit();
      await french.find('.lobby [name=name]').fill(NAME);
      expect(await seriousFaults(french)).toEqual([]);
      await french.find('[data-control=create]').click();
      await connected(french);
      const invitation = await french.find('[data-link=invitation]').inputValue();

      const allied = await follow(await visit({ ...PHONE, locale: 'fr-FR' }), invitation);
      expect(await allied.text('.waiting-page .subtitle')).toBe(
        `${NAME} vous invite à commander les Anglo-alliés`,
      );
      await allied.find('[name=name]').fill('Wellington');
      await allied.find('[data-control=join]').click();
      await connected(allied);
      expect(await allied.text('.prompt .what')).toBe(`On attend ${NAME}`);

      // The invitation is spent, and the address bar gives a stranger no more than a spectator's place.
      const stranger = await follow(await visit(), invitation);
      expect(await stranger.text('.waiting-page .alert')).toContain('has been used');
      await connected(await follow(stranger, french.page.url()));
      expect(await stranger.text('.company')).toBe('You are watching');

      await french.click('[data-control=pass]');
      await allied.click('[data-control=pass]');
      await french.click('[data-order^=group-]');
      await allied.click('[data-order^=group-]');
      await allied.click('[data-choice=seal]');
      if (await allied.has('[data-choice=seal-anyway]')) await allied.click('[data-choice=seal-anyway]');
      for (const { page } of [french, stranger]) await page.waitForSelector('.log [data-event=sealed]');
      expect(await french.find('[data-order][aria-checked=true]').count()).toBe(1);
      expect(
        await Promise.all([french, allied, stranger].map((screen) => screen.has('[data-event=planned]'))),
      ).toEqual([false, true, false]);

      await french.find('[data-open=chat]').click();
      await french.page.keyboard.type('<i>Bonjour</i>\n');
      expect(await allied.text('.unread')).toBe('1');
      await allied.find('[data-open=chat]').click();
      expect([await allied.text('.chat .speaker'), await allied.text('.chat .said')]).toEqual([
        NAME,
        '<i>Bonjour</i>',
      ]);

      await openMenu(french, 'online');
      expect(await seriousFaults(french)).toEqual([]);
      const seatLink = await french.find('[data-link=seat]').inputValue();
      await connected(await follow(stranger, seatLink));
      await stranger.page.waitForSelector('[data-order]');
      expect(stranger.page.url()).toBe(french.page.url());

      await french.find('[data-control=resign]').click();
      await french.find('[data-control=resign].danger').click();
      expect(await allied.text('.outcome')).toContain('Les Français abandonnent');
      await french.find('.outcome [data-control=rematch]').click();
      await allied.find('.outcome').getByText('Accepter la revanche').click();
      await allied.page.waitForSelector('.prompt[data-decision=deploy][data-side=french] .hint');
      await expect.poll(() => french.text('.prompt .what'), WAIT).toBe('Waiting for Wellington');

      await follow(allied, `${host.url}#`);
      await allied.page.waitForSelector('.online-games');
      expect(await allied.find('.online-games .stage').allInnerTexts()).toEqual([
        'À vous de jouer',
        'Victoire anglo-alliée : les Français ont abandonné',
      ]);
      const watch = async () => {
        await stranger.find('.outcome [data-open=replay]').click();
        await stranger.page.waitForSelector('main.replay');
        return stranger.page.url();
      };
      const copy = await watch();
      await stranger.page.goBack();
      expect(await watch()).toBe(copy);
    },

  'by correspondence: standing orders answer, a turn is announced once, and the game opens with what was missed':
    async (visit, host) => {
      host.phrase = 'correspondence';
      const { tokens, clients } = await host.match();
      const screen = await connected(
        await follow(await visit({ prepare: IN_THE_BACKGROUND }), `${host.url}#seat-${tokens[ALLIED]}`),
      );
      const { page } = screen;
      const notified = () => page.evaluate<string>('sessionStorage.notified');
      const goAway = (away: string) =>
        page.evaluate(
          `sessionStorage.away = '${away}'; document.dispatchEvent(new Event('visibilitychange'))`,
        );
      await openMenu(screen, 'standing-orders');
      for (const reaction of ['recoil', 'reactionFire'])
        await screen.find(`.all [data-reaction=${reaction}]`).selectOption('automatic');
      await screen.find('[data-formation=weimar] summary').click();
      await screen.find('[data-exception=weimar-1-2-nassau] [data-reaction=square]').selectOption('60');
      expect(await seriousFaults(screen)).toEqual([]);
      await page.keyboard.press('Escape');
      expect(await page.title()).toBe('Les Quatre Bras');

      await goAway('yes');
      await playOn(clients, (view) => deciders(view)[0] === ALLIED);
      await expect.poll(() => page.title(), WAIT).toBe('● Your turn · Les Quatre Bras');
      await host.restart();
      await page.reload();
      await connected(screen);
      await expect.poll(() => page.title(), WAIT).toContain('Your turn');
      expect(await notified()).toBe('Your game against Ney waits for you.\n');
      await goAway('no');
      await screen.find('[data-control=caught-up]').click();

      // An action made with no connection is sent when the game is next opened.
      await host.stop();
      await screen.find('[data-control=pass]').click();
      await follow(screen, `${host.url}#`);
      await host.start();
      await screen.find('.online-games .button').click();
      await page.waitForSelector('.prompt[data-decision=orders]');
      await follow(screen, `${host.url}#`);

      const players = await Promise.all(tokens.map((token) => host.enter(token)));
      expect(players[ALLIED].welcome.seat!.standingOrders.units).toEqual({
        'weimar-1-2-nassau': { square: 60 },
      });
      const hasFired = () => {
        const { entries } = players[ALLIED].received;
        const gesture = entries.slice(entries.findLastIndex(({ follows }) => !follows));
        return (
          gesture[0].side === FRENCH && gesture.some(({ events }) => events[0]?.type === 'standingOrder')
        );
      };
      await playOn(players, (view) => hasFired() || isOver(view));
      expect(decisionOf(players[FRENCH].received.view)).not.toBeNull();
      await screen.find('.online-games .button').click();
      expect(await screen.text('.missed [data-event=standingOrder]')).toMatch(
        /^Standing order for .*: automatic/,
      );
      await screen.find('[data-control=caught-up]').click();
      await expect
        .poll(async () => (await host.enter(tokens[ALLIED])).welcome.seat!.looked.entries, WAIT)
        .toBe(players[ALLIED].received.entries.length);
      await page.reload();
      await connected(screen);
      expect(await screen.has('.missed')).toBe(false);
    },
});
