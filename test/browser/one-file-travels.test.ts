// How the one file reaches a player, and what may happen to it on the way and afterwards.
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, inject, onTestFinished, test } from 'vitest';
import { PASS } from '../../src/rules/index.ts';
import { findLightest } from './support/chromium.ts';
import { Mirror, saveOf, tableFor } from './support/mirror.ts';
import { Disk, downloaded, fromDisk, oneFile } from './support/on-disk.ts';
import { DESKTOP, Screen } from './support/screen.ts';
import { serveApp } from './support/site.ts';
import { filesIn, StaticHost } from './support/static-host.ts';
import { browserSuite, type Visit } from './support/suite.ts';

function scratchDisk(): Disk {
  const disk = new Disk();
  onTestFinished(() => disk.remove());
  return disk;
}

/** A page outside the suite's watch, which would count its address and its refusals as faults. */
async function unwatched(visit: Visit, options = {}) {
  const context = await (
    await visit()
  ).page
    .context()
    .browser()!
    .newContext({ locale: 'fr-FR', ...options });
  onTestFinished(() => context.close());
  return context.newPage();
}

test('the one file is under 3 MB, and all ASCII', () => {
  expect(Buffer.byteLength(oneFile())).toBeLessThan(3_000_000);
  expect(/[^\t\n -~]/.exec(oneFile())?.index).toBeUndefined();
});

test.each(['br, gzip', 'identity'])(
  'serve sends it as a download, to a browser that takes %s',
  async (taken) => {
    const site = await serveApp();
    onTestFinished(site.close);
    const response = await fetch(`${site.url}quatre-bras.html`, { headers: { 'accept-encoding': taken } });
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': 'text/html; charset=utf-8',
      'content-disposition': 'attachment; filename="quatre-bras.html"',
      'cache-control': 'no-cache',
    });
    expect(response.headers.get('content-encoding')).toBe(taken === 'identity' ? null : 'gzip');
    expect((await response.text()) === oneFile()).toBe(true);
    expect((await fetch(site.url)).headers.has('content-disposition')).toBe(false);
  },
);

const offered = {
  'the home screen offers the one file': async (visit: Visit) => {
    const [bytes, name] = await downloaded(await visit(), '[data-control=download]');
    expect([name, String(bytes) === oneFile()]).toEqual(['quatre-bras.html', true]);
  },
};
browserSuite('on our server', offered);
browserSuite('on a static host, under a sub-path', offered, () =>
  Object.assign(new StaticHost(), { files: filesIn(inject('builtApp')) }).listen(),
);

browserSuite(
  'a copy of the one file',
  {
    'runs with other line endings, or in another character set': async (visit) => {
      const [disk, page] = [scratchDisk(), await unwatched(visit)];
      const copies = {
        windows: oneFile().replaceAll('\n', '\r\n'),
        marked: `\ufeff${oneFile()}`,
        wide: Buffer.from(`\ufeff${oneFile()}`, 'utf16le'),
        latin: oneFile().replace('charset="utf-8"', 'charset="windows-1252"'),
      };
      for (const [name, content] of Object.entries(copies)) {
        await page.goto(disk.put(`${name}.HTM`, content));
        expect(await page.innerText('.home > footer'), name).toContain('Frédéric Bey, d’après');
        expect(await page.locator('#unstarted').count()).toBe(0);
      }
    },

    'says what to do if it is cut short or altered': async (visit) => {
      const [disk, page] = [scratchDisk(), await unwatched(visit)];
      const copies = {
        cut: oneFile().slice(0, 1_000_000),
        altered: oneFile().replace(/(?=<\/script>)/, ';'),
      };
      for (const [name, content] of Object.entries(copies)) {
        await page.goto(disk.put(`${name}.html`, content));
        await page.getByText('Le jeu ne démarre pas').waitFor();
        expect(await page.innerText('body'), name).toContain('cut short or altered');
      }
    },

    'says what to do in a viewer that runs no script': async (visit) => {
      const page = await unwatched(visit, { javaScriptEnabled: false });
      await page.goto(scratchDisk().put('quatre-bras.html'));
      expect(await page.innerText('body')).toMatch(/Ceci n’est qu’un aperçu[^]*This is only a preview/);
    },

    'is refused any request by its own policy': async (visit) => {
      const [site, page] = [await serveApp(), await unwatched(visit)];
      onTestFinished(site.close);
      await page.goto(scratchDisk().put('quatre-bras.html'));
      const refused = await page.evaluate((url) => {
        const rules: string[] = [];
        fetch(url, { mode: 'no-cors' }).catch(() => null);
        new Image().src = `${url}icon-192.png`;
        return new Promise<string[]>((resolve) =>
          document.addEventListener('securitypolicyviolation', ({ effectiveDirective }) => {
            if (rules.push(effectiveDirective) === 2) resolve(rules.sort());
          }),
        );
      }, site.url);
      expect(refused).toEqual(['connect-src', 'img-src']);
    },
  },
  fromDisk,
);

const executablePath = findLightest() ?? undefined;
test.skipIf(!executablePath)('a game outlives the browser, and a newer file in another folder', async () => {
  const disk = scratchDisk();
  const sitting = async <Result>(url: string, work: (screen: Screen) => Promise<Result>) => {
    const options = { ...DESKTOP, executablePath, args: ['--disable-gpu'] };
    const context = await chromium.launchPersistentContext(join(disk.folder, 'profile'), options);
    return Screen.open(context, url)
      .then(work)
      .finally(() => context.close());
  };
  const first = disk.put('Téléchargements/quatre-bras.html');
  const save = await sitting(first, async (screen) => {
    await (await Mirror.importing(screen, saveOf(tableFor('QB1', 'kept')))).play(PASS);
    await screen.saved();
    return screen.export();
  });
  for (const url of [first, disk.put('Mes jeux/quatre-bras (1).html', `${oneFile()}<!-- newer -->`)]) {
    const reopened = await sitting(url, async (screen) => {
      await screen.click('[data-lead=continue]');
      await screen.page.waitForSelector('.game');
      return screen.export();
    });
    expect(reopened === save).toBe(true);
  }
});
