import { expect } from 'vitest';
import { printSave, writeSave } from '../../src/record/index.ts';
import { resigned } from '../review/support.ts';
import { playUntil } from '../support/games.ts';
import { otherWar, otherWarTable, USUAL_NAMES } from '../support/other-war.ts';
import { seriousFaults } from './support/axe.ts';
import { connected, follow, onlineSuite, openMenu } from './support/online.ts';
import type { Screen } from './support/screen.ts';

/** Once `selector` has come, the page's words, labels and tooltips name these armies and no others. */
async function expectOwnArmies(screen: Screen, selector: string) {
  await screen.page.waitForSelector(selector);
  const words = await screen.page.evaluate(() =>
    [...document.querySelectorAll('body :not(.language, script, noscript, [hidden], [hidden] *)')]
      .flatMap((each) => [
        each.getAttribute('aria-label'),
        each.getAttribute('title'),
        ...[...each.childNodes].map((node) => node.nodeValue),
      ])
      .join('\n'),
  );
  expect(words, selector).toMatch(/Britanniques|Armée continentale/);
  expect(words.match(USUAL_NAMES), selector).toBeNull();
}

onlineSuite('a battle of another war', {
  'has its own armies on every screen': async (visit, host) => {
    const screen = await visit({ locale: 'fr-FR', colorScheme: 'dark' });
    await screen.import(printSave(writeSave(otherWarTable().record)));
    await expectOwnArmies(screen, '.banner');
    expect(await screen.page.title()).toBe('Brandywine');
    await openMenu(screen, 'armies');
    await expectOwnArmies(screen, 'dialog .army');
    await screen.page.keyboard.press('Escape');
    await screen.goHome();
    expect(await screen.page.title()).toBe('Les Quatre Bras');
    expect(await screen.text('.saved-game')).toContain('Britanniques 0, Armée continentale');

    const table = playUntil(otherWarTable(), 'tour', ({ play }) => play.played.length > 1);
    await screen.import(printSave(writeSave(resigned(table))));
    await expectOwnArmies(screen, 'dialog .trace');
    expect(await seriousFaults(screen)).toEqual([]);
    await screen.find('dialog [data-open=review]').click();
    await expectOwnArmies(screen, '.split');
    await screen.page.goBack();
    await screen.find('dialog [data-open=replay]').click();
    await expectOwnArmies(screen, '.replay');

    const battle = otherWar().data;
    const { token } = await host.ask('create', { name: 'Howe', side: 'french', scenario: 'QB1', battle });
    await connected(await follow(screen, `${host.url}#seat-${token}`));
    await expectOwnArmies(screen, '.online');
    const link = await screen.find('input[readonly]').first().inputValue();
    await screen.goHome();
    await expect.poll(() => screen.text('.online-games')).toContain('Vous jouez les Britanniques');
    await follow(screen, link);
    await expect
      .poll(() => screen.text('.subtitle'))
      .toBe('Howe vous invite à commander l’Armée continentale');
  },
});
