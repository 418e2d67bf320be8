import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { describeBrowser, describeExport, storageOf } from '../../scripts/fixtures/describe-browser.ts';
import { DATABASE_FILE } from '../../src/server/index.ts';
import { RELEASES } from '../promises/releases.ts';
import { connected, follow, onlineSuite, openMenu } from './support/online.ts';

const FOLDER = 'test/promises/0.1';

for (const { release, folder, expected } of RELEASES) {
  const everything = join(folder, 'everything.json');
  onlineSuite(`the browser of release ${release}`, {
    async 'holds the same games, battles, seats and choices, and so does one that imports its export'(
      visit,
      host,
    ) {
      await host.stop();
      copyFileSync(join(folder, DATABASE_FILE), join(host.folder, DATABASE_FILE));
      await host.start();
      const screen = await visit({ storageState: storageOf(folder, host.url) });
      expect(await describeBrowser(screen)).toMatchObject(expected.browser);

      // Release 0.1 had no such export.
      if (release === '0.1') return;
      const fresh = await visit();
      await fresh.find('input[type=file]').setInputFiles(everything);
      await fresh.find('[data-control=adopt-seats]').click();
      await fresh.page.waitForSelector('.online-games li');
      expect(await describeExport(fresh)).toMatchObject(expected.browser.exported);
    },
  });
}

onlineSuite('what release 0.1 stored in a browser', {
  'opens: a game with its standing orders, an edited battle with its scan, and a seat': async (
    visit,
    host,
  ) => {
    await host.stop();
    copyFileSync(join(FOLDER, 'games.sqlite'), join(host.folder, DATABASE_FILE));
    await host.start();
    const stored = JSON.parse(readFileSync(join(FOLDER, 'browser.json'), 'utf8'));
    const screen = await visit({
      storageState: { cookies: [], origins: [{ origin: new URL(host.url).origin, ...stored }] },
    });
    const home = () => follow(screen, `${host.url}#`);

    await screen.find('[data-game] .button').click();
    await screen.page.waitForSelector('.prompt[data-decision=square]');
    await openMenu(screen, 'standing-orders');
    expect(await screen.find('[data-formation=weimar] > .answers [data-reaction=square]').inputValue()).toBe(
      '50',
    );

    await (await home()).find('.online-games .button').click();
    expect(await (await connected(screen)).has('.prompt[data-decision=recoil] .hint')).toBe(true);
    await openMenu(screen, 'online');
    expect(await screen.text('.battle-changes')).toContain('plays the first edition of the series rules.');
    await screen.page.keyboard.press('Escape');

    await (await home()).find('[data-control=battle]').selectOption({ label: 'Ma boîte des Quatre Bras' });
    await screen.page.getByText('of your battle').waitFor();
    await screen.start('QB1');
    await screen.page.waitForSelector('[data-control=scan]');
    expect(await screen.find('[data-unit=foy-92e-ligne] .qb-ratings').textContent()).toBe('7-5-4');
  },
});
