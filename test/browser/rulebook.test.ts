import { expect } from 'vitest';
import { seriousFaults } from './support/axe.ts';
import { PHONE, type Screen } from './support/screen.ts';
import { browserSuite } from './support/suite.ts';

const rule = (id: string): string => `[data-rule="${id}"]`;

const eventually = <T>(read: () => Promise<T>) => expect.poll(read, { timeout: 30_000 });

function shownRules(screen: Screen): Promise<(string | undefined)[]> {
  return screen.find('[data-rule]').evaluateAll((rules) => rules.map(({ dataset }) => dataset.rule));
}

/** How far below the top of the pages a rule begins. */
async function depthOf(screen: Screen, id: string): Promise<number> {
  const [pages, entry] = [
    await screen.find('.rule-pages').boundingBox(),
    await screen.find(rule(id)).boundingBox(),
  ];
  return entry!.y - pages!.y;
}

async function expectOpenAt(screen: Screen, id: string): Promise<void> {
  await screen.page.waitForSelector(`${rule(id)}[data-marked]:focus`);
  expect(Math.abs(await depthOf(screen, id))).toBeLessThan(2);
}

browserSuite('rulebook', {
  'it is fetched when opened, a language at a time, and searched without case or accents': async (visit) => {
    const screen = await visit({ locale: 'fr-FR', serviceWorkers: 'block' });
    const { page } = screen;
    const fetched = (): Promise<string[]> =>
      page.evaluate(() =>
        performance
          .getEntriesByType('resource')
          .flatMap(({ name }) => /\/(rules[.\w]*)-/.exec(name)?.[1] ?? []),
      );
    expect(await fetched()).toEqual([]);
    await screen.click('[data-open=rules]');
    await page.waitForSelector(rule('12'));
    expect(await fetched()).toEqual(['rules.fr']);
    expect(await screen.text(`${rule('0.1')} .rule-badge`)).toMatch(/^imprimé$/i);
    expect(await screen.text(`${rule('2.1.2')} .rule-badge`)).toMatch(/^imprimé\s+sauf mention R$/i);

    await page.keyboard.type('ETANG');
    await eventually(() => shownRules(screen)).toEqual(['0.2']);
    expect(await screen.find('mark').allInnerTexts()).toEqual(['Étang']);
    await screen.click('.in-full a');
    await expectOpenAt(screen, '0.2');
    await screen.click('.way-back');
    await eventually(() => shownRules(screen)).toEqual(['0.2']);

    await screen.find('dialog input').fill('hex de coin');
    await page.waitForSelector(`${rule('5.2')} details[open] mark`);
    expect(await seriousFaults(screen)).toEqual([]);

    await screen.find('dialog input').fill('<b>Blücher');
    await eventually(() => screen.text('dialog [role=status]')).toMatch(/^Aucune règle .*<b>Blücher/);
    expect(await shownRules(screen)).toEqual([]);

    await screen.find('dialog input').fill('10.3');
    await page.keyboard.press('Enter');
    await expectOpenAt(screen, '10.3');
  },

  'an address opens it at a rule, and references and the other language keep the place': async (visit) => {
    const screen = await visit();
    const { page } = screen;
    await page.goto(`${page.url()}#rule-8.2`);
    await page.reload();
    await expectOpenAt(screen, '8.2');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await expectOpenAt(screen, '8.4');
    expect(await screen.text('.way-back')).toBe('Back to 8.2 Reactions');
    await screen.click('.way-back');
    await expectOpenAt(screen, '8.2');
    await screen.click(`${rule('8.2')} summary`);
    expect(await screen.text(`${rule('8.2')} dl`)).toContain('A commander with cavalry that evades');

    await screen.find(rule('10.3')).evaluate((entry) => entry.scrollIntoView());
    await page.waitForSelector('nav [aria-current][href="#rule-10.3"]');
    await screen.click('dialog .language');
    await page.waitForSelector('.rule-pages[lang=fr]');
    expect(await screen.has('dialog .language:focus')).toBe(true);
    expect(await screen.text(`${rule('10.3')} h4`)).toBe('10.3 Recul');
    await eventually(async () => Math.abs(await depthOf(screen, '10.3'))).toBeLessThan(2);

    await page.keyboard.press('Escape');
    await page.waitForSelector('dialog', { state: 'detached' });
    expect(page.url()).not.toContain('rule-');
  },

  'on a phone it opens over the charts, fits the screen, and leaves the game as it was': async (visit) => {
    const screen = await visit(PHONE);
    const { page } = screen;
    await screen.start('QB1');
    const address = page.url();
    await screen.click('.menu');
    await page.getByRole('button', { name: 'Charts' }).click();
    await page.waitForSelector('dialog.reference');
    await screen.find('[data-open=rules]').dispatchEvent('click');
    await page.waitForSelector(rule('12'));

    await screen.click('.unfold');
    await screen.click('nav [href="#rule-0.2"]');
    await expectOpenAt(screen, '0.2');
    const overflowing = await screen
      .find('.rule-pages, .rule-pages :is(table, th, td)')
      .evaluateAll((parts) => parts.filter((part) => part.scrollWidth > part.clientWidth + 1).length);
    expect(overflowing).toBe(0);
    expect(await seriousFaults(screen)).toEqual([]);

    await page.keyboard.press('Escape');
    await page.waitForSelector('dialog.rulebook', { state: 'detached' });
    expect([await screen.has('dialog.reference[open]'), page.url()]).toEqual([true, address]);
  },
});
