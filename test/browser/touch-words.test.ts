import { expect } from 'vitest';
import { WAIT } from './support/back.ts';
import { saveOf } from './support/mirror.ts';
import { foyToMove } from './support/openings.ts';
import { PHONE, type Screen } from './support/screen.ts';
import { browserSuite } from './support/suite.ts';

const hintOn = (screen: Screen) => expect.poll(() => screen.text('.prompt .hint'), WAIT);

browserSuite('the words for the pointer in use', {
  async 'are a finger’s on a phone, in the lesson too'(visit) {
    const screen = await visit({ ...PHONE, locale: 'fr-FR' });
    await screen.page.goto(`${screen.page.url()}#tutorial`);
    await screen.find('.coach select').selectOption({ index: 2 });
    await screen.page.waitForSelector('.coach .ask');
    expect(await screen.text('.coach .ask')).toMatch(/^Touchez (?!sur)/);
    expect(await screen.find('body').textContent()).not.toMatch(/cli[cq]|survol/i);
  },

  async 'follow the last click or tap, and never change under a press'(visit) {
    const screen = await visit({ hasTouch: true });
    const { mouse } = screen.page;
    await screen.import(saveOf(foyToMove()));
    await screen.find('.prompt h2').tap();
    await hintOn(screen).toContain('A tap takes');
    await screen.point('.prompt h2');
    await mouse.down();
    await screen.page.waitForTimeout(100);
    expect(await screen.text('.prompt .hint')).toContain('A tap takes');
    await mouse.up();
    await screen.click('.prompt h2');
    await hintOn(screen).toContain('A click takes');
    await screen.find('.prompt h2').tap();
    await hintOn(screen).toContain('A tap takes');
  },
});
