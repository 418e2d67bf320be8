import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { expect } from 'vitest';
import { seriousFaults } from './support/axe.ts';
import { browserSuite } from './support/suite.ts';

const stored = (name: string) => readFileSync(new URL(`../promises/0.1/${name}`, import.meta.url));
const zip = (files: Record<string, Uint8Array>) => Buffer.from(zipSync(files));

browserSuite('Import on Home', {
  'opens a battle in the editor, with its remarks, and says why a table is refused': async (visit) => {
    const screen = await visit();
    await screen.offerFile(stored('ma-boite.battle.json'), 'ma-boite.battle.json');
    await screen.page.waitForURL(/#editor-/);
    await screen.page.getByText('Ma boîte').first().waitFor();
    await screen.page.goBack();
    await screen.page.waitForSelector('.front');

    await screen.offerFile(
      zip({ 'units.csv': stored('battle/units.csv'), 'old.csv': Buffer.from('a') }),
      'a.zip',
    );
    expect(await screen.text('dialog.import-remarks')).toMatch(/one of your battles.*old\.csv/s);
    expect(screen.page.url()).toContain('#editor-');
    expect(await seriousFaults(screen)).toEqual([]);
    await screen.page.keyboard.press('Escape');
    await screen.page.goto(screen.page.url().replace(/#.*/, '#'));
    await screen.page.waitForSelector('.front');

    await screen.offerFile('id,name\n', 'pions.csv');
    expect(await screen.text('dialog.import-remarks')).toContain('units.csv');
    expect(screen.page.url()).not.toContain('#editor');
  },

  'opens a zipped save, and adds each of several that it lacks': async (visit) => {
    const screen = await visit();
    const [first, second] = [stored('saves/mid-recoil.json'), stored('saves/mid-charge.json')];
    await screen.import(zip({ 'a.json': first, '__MACOSX/._a.json': first }));
    await screen.offerFile(
      zip({ 'a.json': first, 'b.json': second, 'c.json': first.subarray(0, 900) }),
      'a.zip',
    );
    expect(await screen.text('.transfer-report')).toMatch(
      /a\.zip: 1 saved game.*Already here.*c\.json.*damaged/s,
    );
    await expect.poll(() => screen.find('[data-game]').count()).toBe(2);
  },
});
