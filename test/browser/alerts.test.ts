import type { Browser, BrowserContextOptions } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { ALLIED, FRENCH } from '../../src/battle/index.ts';
import { allowing, pushService, SOON } from '../online/support/alerts.ts';
import { Host } from '../online/support/host.ts';
import { PASSING, playFor } from '../online/support/play.ts';
import { seriousFaults } from './support/axe.ts';
import { findChromium, launch } from './support/chromium.ts';
import { connected, follow, openMenu } from './support/online.ts';
import { subscribingAs, underPath, workerOf } from './support/push.ts';
import { DESKTOP, PHONE, Screen } from './support/screen.ts';

const WAIT = { ...SOON, interval: 50 };
const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1';

// The headless shell, which the other tests use, refuses all notifications.
const executable = findChromium();

describe.skipIf(!executable)('alerts', () => {
  let browser: Browser;
  beforeAll(async () => void (browser = await launch(executable!)));
  afterAll(() => browser?.close());

  async function visit(url: string, prepare: string, options: BrowserContextOptions) {
    const context = await browser.newContext({ ...DESKTOP, ...options });
    const faults: string[] = [];
    context.on('weberror', (error) => faults.push(String(error.error().stack)));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await context.addInitScript(`if (location.host) { ${prepare} }`);
    return connected(await Screen.open(context, url));
  }

  test('a device opts in under a sub-path, is told of the seats that it holds, and opts out', async () => {
    const service = await pushService();
    const host = await Host.start({ root: inject('builtApp'), push: allowing(service) });
    const site = await underPath(host.url);
    onTestFinished(site.close);
    const phones = Array.from({ length: 4 }, () => service.phone());
    const [first, second] = [await host.match(), await host.match()];
    const inBackground = `Object.defineProperty(document, 'hidden', { get: () => sessionStorage.away === 'yes' });
      window.Notification = new Proxy(Notification, { construct: () => ((sessionStorage.rang = 'yes'), {}) });`;
    const screen = await visit(
      `${site.url}#seat-${first.tokens[ALLIED]}`,
      subscribingAs(phones) + inBackground,
      {
        permissions: ['notifications'],
      },
    );
    const { page } = screen;
    const rows = (query: string) => host.opened.database.prepare(query).all().flatMap(Object.values);
    const endpoints = () => rows('SELECT endpoint FROM devices');
    const seats = () => rows('SELECT game FROM device_seats').length;

    await screen.find('[data-control=notify]').dblclick();
    await screen.find('[data-control=test-alert]').click();
    await expect.poll(() => screen.text('.alert-choice p'), WAIT).toContain('Test sent');
    expect(phones[0].news()).toEqual(['test']);
    expect(await seriousFaults(screen)).toEqual([]);

    // The server's alert rings, and the page's own does not.
    const address = page.url();
    await page.evaluate(`sessionStorage.away = 'yes'; document.dispatchEvent(new Event('visibilitychange'))`);
    await playFor(first.clients, FRENCH, PASSING);
    await expect.poll(() => ((host.now += 1000), phones[0].posts.length), SOON).toBe(2);
    await expect.poll(() => page.title(), WAIT).toContain('Your turn');
    expect(await page.evaluate('sessionStorage.rang')).toBeUndefined();
    const worker = await workerOf(screen);
    await worker.push(phones[0].posts[1].text);
    await expect
      .poll(worker.shown, WAIT)
      .toEqual([{ title: 'Your turn', body: 'QB1 against Ney, turn 3', data: new URL(address).hash }]);

    // A later seat is covered, and a click leads back from it in the same window.
    await page.evaluate('delete sessionStorage.away');
    await follow(screen, `${site.url}#seat-${second.tokens[ALLIED]}`);
    await expect.poll(seats, WAIT).toBe(2);
    await worker.noteOpening();
    await worker.click();
    await page.waitForURL(address);
    expect(await worker.opened()).toBeUndefined();

    // With the page closed, it opens one.
    await page.goto('about:blank');
    // The worker learns late that the tab has gone, and that the last alert is closed.
    await expect.poll(() => Promise.all([worker.tabs(), worker.shown()]), WAIT).toEqual([0, []]);
    await worker.push(phones[0].posts[1].text);
    await expect.poll(worker.shown, WAIT).toHaveLength(1);
    await worker.click();
    await expect.poll(worker.opened, WAIT).toBe(address);

    // The server has other keys, as after a backup older than they are.
    host.opened.database.exec('DELETE FROM push_keys');
    await page.goto(address);
    await expect.poll(endpoints, WAIT).toEqual([phones[1].endpoint]);
    expect(await page.evaluate('localStorage.subscribed')).toBe((await host.ask('pushKey', {})).key);

    // The push service has ended the subscription, and the browser does not know.
    await page.waitForSelector('[data-alerts=on]');
    await host.ask('unsubscribe', { endpoint: phones[1].endpoint });
    await page.reload();
    await expect.poll(endpoints, WAIT).toEqual([phones[2].endpoint]);

    await follow(screen, `${site.url}#`);
    await screen.find('[data-control=forget]').last().click();
    await screen.find('dialog .danger').click();
    await expect.poll(seats, WAIT).toBe(1);

    await worker.renewAs(phones[3]);
    await expect.poll(() => [endpoints(), seats()], WAIT).toEqual([[phones[3].endpoint], 1]);

    await screen.find('.online-games .button').click();
    await openMenu(await connected(screen), 'online');
    await screen.find('dialog [data-control=notify]').click();
    await expect.poll(() => screen.find('[data-alerts=off]').count(), WAIT).toBe(2);
    expect([endpoints(), await page.evaluate('localStorage.subscribed')]).toEqual([[], undefined]);
  });

  test('the screen says what stands in the way', async () => {
    const host = await Host.start({ root: inject('builtApp') });
    const { tokens } = await host.match();
    const hindered = `${subscribingAs([])}
      if (sessionStorage.as === 'denied') Object.defineProperty(Notification, 'permission', { value: 'denied' });
      else delete window.Notification, delete window.PushManager;
      if (sessionStorage.as === 'http') Object.defineProperty(window, 'isSecureContext', { value: false });`;
    const options = { ...PHONE, locale: 'fr-FR', userAgent: IPHONE, serviceWorkers: 'block' } as const;
    const screen = await visit(`${host.url}#seat-${tokens[FRENCH]}`, hindered, options);
    const saidAs = async (hindrance: string) => {
      await screen.page.evaluate(`sessionStorage.as = '${hindrance}'`);
      await screen.page.reload();
      return screen.text('.alert-choice');
    };
    expect(await screen.text('.alert-choice')).toContain('Sur l’écran d’accueil');
    expect(await saidAs('denied')).toContain('réglages du navigateur');
    expect(await saidAs('http')).toContain('adresse https');
    expect(await screen.has('[data-control=notify]')).toBe(false);
  });
});
