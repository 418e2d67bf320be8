// Each state of an online game says what it is.
import { expect } from 'vitest';
import { ALLIED, FRENCH } from '../../src/battle/index.ts';
import { storeIn } from '../../src/server/store/index.ts';
import { playFor, RESIGNING } from '../online/support/play.ts';
import { connected, follow, onlineSuite, openMenu } from './support/online.ts';
import type { Screen } from './support/screen.ts';

const WAIT = { timeout: 30_000 };

const shows = (screen: Screen, selector: string, text: string) =>
  expect.poll(() => screen.text(selector), WAIT).toContain(text);

/** Notifications are allowed and kept, and the page is in the background while `away` is set. */
const NOTIFIED = `
  Object.defineProperty(document, 'hidden', { get: () => sessionStorage.away === 'yes' });
  window.Notification = class {
    static permission = 'granted';
    constructor(title) { sessionStorage.notified = (sessionStorage.notified ?? '') + title; }
  };`;

async function withdraw(screen: Screen) {
  await screen.find('.prompt-panel [data-control=withdraw]').click();
  await screen.find('.prompt-panel [data-control=withdraw].danger').click();
}

onlineSuite('the states of an online game', {
  'an invitation is nobody’s turn, never turns into the seat’s link, and can be withdrawn': async (
    visit,
    host,
  ) => {
    const screen = await visit({ permissions: ['clipboard-write'] });
    const { page } = screen;
    await screen.find('.lobby [name=name]').fill('Ney');
    await page.reload();
    await screen.find('[data-control=create]').click();
    const link = await (await connected(screen)).find('[data-link=invitation]').inputValue();
    expect(await page.title()).toBe('Les Quatre Bras');
    await screen.find('.online-card .link-field button:visible').click();
    await shows(screen, '.online-card', 'Copied');
    await host.ask('join', { invitation: link.slice(-32), name: 'Picton' });
    await shows(screen, '.online-card', 'Picton has taken the seat');
    expect(await screen.find('.online-card').textContent()).not.toContain('Copied');
    expect(await screen.find('[data-link=keep]').isVisible()).toBe(false);

    const { seat, invitation } = await host.invite({ scenario: 'QB2' });
    await connected(await follow(screen, `${host.url}#seat-${seat.token}`));
    await follow(screen, `${host.url}#`);
    const row = '.online-games li:has-text("QB2")';
    await shows(screen, row, 'Waiting for an opponent');
    expect(await screen.find('.your-turn a').count()).toBe(1);
    await screen.find(`${row} a`).click();
    await withdraw(screen);
    await shows(screen, '.waiting-page h1', 'Invitation withdrawn');
    await shows(await follow(screen, `${host.url}#`), `${row} .stage`, 'Invitation withdrawn');
    await shows(
      await follow(screen, `${host.url}#invitation-${invitation}`),
      '.waiting-page .alert',
      'withdrawn',
    );
  },

  'a resignation is signalled until it is seen, and an acceptance that crosses a withdrawal makes no game':
    async (visit, host) => {
      const { tokens, clients } = await host.match();
      const screen = await connected(
        await follow(await visit({ prepare: NOTIFIED }), `${host.url}#seat-${tokens[ALLIED]}`),
      );
      const { page } = screen;
      await follow(screen, `${host.url}#`);
      await page.evaluate(`sessionStorage.away = 'yes'`);
      await playFor(clients, FRENCH, RESIGNING);
      await page.reload();
      await shows(screen, '.online-games li', 'Allied victory: the French resigned');
      await expect.poll(() => page.title(), WAIT).toBe('● Ney has resigned · Les Quatre Bras');
      await expect.poll(() => page.evaluate('sessionStorage.notified'), WAIT).toBe('Ney has resigned');
      await page.evaluate(`delete sessionStorage.away`);
      await screen.click('.your-turn a');
      await shows(screen, '[data-notice=resigned]', 'Ney has resigned');

      const offer = await host.ask('rematch', { token: tokens[FRENCH] });
      await shows(screen, '.outcome', 'Ney offers a rematch');
      await page.route(
        '**/api/rematch',
        async (route) => {
          await host.ask('withdraw', { token: offer.token });
          await route.continue();
        },
        { times: 1 },
      );
      await screen.find('.outcome [data-control=rematch]').click();
      await shows(screen, '.outcome [role=alert]', 'no longer on offer');
      await shows(screen, '.outcome', 'Ney has withdrawn the offer');
      expect(await host.ask('list', { tokens })).toMatchObject([{ rematch: [] }, { rematch: [] }]);

      await screen.find('.outcome [data-open=replay]').click();
      await page.waitForSelector('main.replay');
      await follow(screen, `${host.url}#`);
      await shows(screen, '.saved-game', 'Allied victory: the French resigned');
      await shows(screen, '.your-turn', 'None is waiting');
      expect(await page.title()).toBe('Les Quatre Bras');
    },

  'a second device takes the seat, keeps a draft, and says when the server is down, hung, or has relinked it':
    async (visit, host) => {
      const { game, tokens } = await host.match();
      const screen = await connected(await follow(await visit(), `${host.url}#online-${game}-allied`));
      const { page } = screen;
      const paste = async (link: string) => {
        await screen.find('[name=link]').fill(link);
        await screen.find('[data-control=open-link]').click();
      };
      await screen.find('[data-control=take-seat]').click();
      await paste(page.url());
      await shows(screen, 'dialog [role=alert]', 'holds no seat');
      await paste(`Here: ${host.url}#seat-${tokens[ALLIED]}.`);
      await screen.find('[data-open=chat]').click();
      await page.keyboard.type('Until');
      await page.keyboard.press('Escape');
      await page.reload();
      await screen.find('[data-open=chat]').click();
      await page.keyboard.type(' tomorrow\n');
      await shows(screen, '.chat .said', 'Until tomorrow');

      await openMenu(screen, 'online');
      const presence = () => screen.find('.players small').allInnerTexts();
      expect(await presence()).toEqual(['connected', 'connected']);
      await host.stop();
      await expect.poll(presence, WAIT).toEqual(['presence unknown', 'presence unknown']);
      await host.start();

      const store = storeIn(host.opened.database);
      const [token, place] = ['c'.repeat(32), { game: store.games.named(game)!, side: ALLIED }] as const;
      store.relinks.add(place, token, host.now);
      store.seats.addKey('seat', token, place);
      let answer = () => {};
      const held = new Promise<void>((resolve) => (answer = resolve));
      await page.route(/host\.json|api\/list/, (route) => held.then(() => route.continue()));
      await follow(screen, `${host.url}#`);
      await shows(screen, '.your-turn', 'The server does not answer\nQB1 against Ney');
      await shows(screen, '.online-games', 'QB1 against Ney');
      answer();
      await screen.find('.your-turn a:has-text("no longer works")').click();
      await paste(token);
      await shows(screen, '[data-notice=relinked]', 'gave your seat a new link');
      await shows(await follow(screen, `${host.url}#`), '.online-games li', 'Your seat has a new link');
      await screen.find('.online-games a').click();
      await screen.find('[data-notice=relinked] button').click();
      await shows(await follow(screen, `${host.url}#`), '.your-turn', 'None is waiting');
    },
});
