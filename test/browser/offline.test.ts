import { chromium } from 'playwright-core';
import { beforeEach, expect, inject, onTestFinished, test } from 'vitest';
import {
  keptOffline,
  MOST_BYTES,
  reachFirstPrompt,
  sentDuring,
  totalOf,
} from '../../scripts/budget/transfer.ts';
import { seriousFaults } from './support/axe.ts';
import { findChromium } from './support/chromium.ts';
import { Screen } from './support/screen.ts';
import { serveApp } from './support/site.ts';
import { filesIn, nextVersion, StaticHost } from './support/static-host.ts';
import { browserSuite, type Visit } from './support/suite.ts';

const built = filesIn(inject('builtApp'));
const host = new StaticHost();
beforeEach(() => void Object.assign(host, { files: built, down: false }));

async function install(visit: Visit): Promise<Screen> {
  const screen = await visit({ serviceWorkers: 'allow' });
  await keptOffline(screen);
  return screen;
}

async function startAgainstComputer(screen: Screen): Promise<void> {
  await reachFirstPrompt(screen);
  expect(screen.page.workers()).toHaveLength(1);
  expect(await screen.has('.notices .alert')).toBe(false);
}

const versionsKept = (screen: Screen) => screen.page.evaluate(async () => (await caches.keys()).length);

const fetched = (screen: Screen, path: string) =>
  screen.page.evaluate(async (url) => (await fetch(url)).text(), path);

browserSuite(
  'on a static host, under a sub-path',
  {
    'the whole app works offline after one visit': async (visit) => {
      const screen = await install(visit);
      host.down = true;
      await screen.page.context().setOffline(true);
      await screen.page.reload();
      await startAgainstComputer(screen);
      await screen.switchLanguage();
      await screen.click('[data-open=rules]');
      await screen.find('.rule-pages').getByText('Ordres Reçus').first().waitFor({ state: 'attached' });
      for (const [name, content] of built) {
        if (/\.(js|css|html)$/.test(name) && name !== 'sw.js' && name !== 'quatre-bras.html')
          expect((await fetched(screen, name)) === content.toString(), name).toBe(true);
      }
      expect(await screen.has('.update')).toBe(false);
      expect(await screen.page.evaluate(`caches.match('quatre-bras.html').then(Boolean)`)).toBe(false);
    },

    'what is not a file of the app always comes from the network': async (visit) => {
      const screen = await install(visit);
      for (const answer of ['first', 'second']) {
        host.files = new Map([...built, ['api/games', Buffer.from(answer)]]);
        expect(await fetched(screen, 'api/games')).toBe(answer);
      }
      const response = await screen.page.goto(new URL('api/games', screen.page.url()).href);
      expect([await response!.text(), response!.fromServiceWorker()]).toEqual(['second', false]);
    },

    'an update waits to be asked, keeps the game, and leaves other tabs working': async (visit) => {
      const screen = await install(visit);
      const other = await Screen.open(screen.page.context(), screen.page.url());
      await startAgainstComputer(screen);
      const [title, save] = [await screen.page.title(), await screen.export()];

      host.files = nextVersion(built, 'Next');
      await screen.page.evaluate(`dispatchEvent(new Event('online'))`);
      await screen.page.waitForSelector('.update');
      expect(await seriousFaults(screen)).toEqual([]);
      await screen.find('[data-control=update-later]').click();
      expect(await screen.has('.update')).toBe(false);
      await screen.reload();
      expect(await screen.page.title()).toBe(title);

      await Promise.all([screen.page.waitForEvent('load'), screen.find('[data-control=update]').click()]);
      await screen.page.waitForSelector('.game');
      expect([await screen.page.title(), await screen.has('.update')]).toEqual(['Next', false]);
      expect((await screen.export()) === save).toBe(true);

      // The host no longer has the worker that this tab has yet to load.
      await startAgainstComputer(other);
      expect([await other.page.title(), await other.has('.update')]).toEqual([title, true]);
      expect(await versionsKept(screen)).toBe(2);
      await other.page.close();
      await screen.reload();
      await expect.poll(() => versionsKept(screen), { timeout: 30_000 }).toBe(1);
    },

    'it plays where there are no service workers': async (visit) => {
      const screen = await visit({ prepare: 'delete Navigator.prototype.serviceWorker' });
      await startAgainstComputer(screen);
      expect(await versionsKept(screen)).toBe(0);
    },
  },
  () => host.listen(),
);

browserSuite('on our server', {
  'the first prompt against the computer is within the budget of bytes': async (visit) => {
    for (const locale of ['en', 'fr']) {
      const sent = await sentDuring(async () => startAgainstComputer(await visit({ locale })));
      expect(sent.find(({ path }) => path.includes('worker'))?.bytes).toBeGreaterThan(10_000);
      expect(totalOf(sent), locale).toBeLessThan(MOST_BYTES);
    }
  },
});

// Chromium installs nothing from the private profiles that the other tests have.
const executablePath = findChromium() ?? undefined;
test.skipIf(!executablePath)('Chromium finds the app installable', async () => {
  const site = await host.listen();
  onTestFinished(site.close);
  const context = await chromium.launchPersistentContext('', { executablePath, args: ['--disable-gpu'] });
  onTestFinished(() => context.close());
  const { page } = await Screen.open(context, site.url);
  const session = await context.newCDPSession(page);
  const errors = async () => (await session.send('Page.getInstallabilityErrors')).installabilityErrors;
  expect(await errors()).toEqual([]);
  // The check must be able to fail.
  host.files = new Map([['bare.html', Buffer.from('<p>No manifest')]]);
  await page.goto(`${site.url}bare.html`);
  expect(await errors()).not.toEqual([]);
});

test('our server compresses, and lets a browser keep only the hashed files unchecked', async () => {
  const site = await serveApp();
  onTestFinished(site.close);
  const script = [...built.keys()].find((name) => /^assets\/.+\.js$/.test(name))!;
  for (const encoding of ['br', 'gzip', 'identity']) {
    for (const path of ['', 'index.html', 'sw.js', 'manifest.webmanifest', 'icon-192.png', script]) {
      const response = await fetch(site.url + path, { headers: { 'accept-encoding': encoding } });
      expect(Object.fromEntries(response.headers)).toMatchObject({
        'cache-control': path === script ? 'public, max-age=31536000, immutable' : 'no-cache',
        vary: 'accept-encoding',
      });
      const plain = encoding === 'identity' || path.endsWith('.png');
      expect(response.headers.get('content-encoding')).toBe(plain ? null : encoding);
      expect(built.get(path || 'index.html')!.equals(Buffer.from(await response.arrayBuffer()))).toBe(true);
    }
  }
});
