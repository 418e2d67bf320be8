import { expect } from 'vitest';
import { ALLIED, FRENCH } from '../../src/battle/index.ts';
import { deciders, type View } from '../../src/rules/index.ts';
import type { Client } from '../online/support/client.ts';
import { playFor, playOn, RESIGNING } from '../online/support/play.ts';
import { seriousFaults } from './support/axe.ts';
import { connected, follow, onlineSuite } from './support/online.ts';
import { PHONE, type Screen } from './support/screen.ts';

const WAIT = { timeout: 30_000 };

function countersOf({ battle, position }: View) {
  return position.hex
    .flatMap((hex, unit) => (hex < 0 ? [] : `${battle.units[unit].id} ${battle.grid.name(hex)}`))
    .sort();
}

function countersOn({ page }: Screen) {
  return page.$$eval('[data-unit][data-at]', (counters) =>
    counters.map(({ dataset }) => `${dataset.unit} ${dataset.at}`).sort(),
  );
}

/** The events since the Allies' last gesture. */
function unseenBy({ received: { entries } }: Client) {
  const own = entries.findLastIndex(({ side, follows }) => side === ALLIED && !follows);
  const next = entries.findIndex(({ follows }, place) => place > own && !follows);
  return next < 0 ? [] : entries.slice(next).flatMap(({ events }) => events);
}

onlineSuite('coming back to a game', {
  'on a small phone, what matters comes first, and is played back from the position last seen': async (
    visit,
    host,
  ) => {
    host.phrase = 'coming back';
    const { tokens, clients } = await host.match();
    let lastSeen = clients[ALLIED].received.view;
    await playOn(clients, (view) => {
      const unseen = unseenBy(clients[ALLIED]);
      if (unseen.length === 0) lastSeen = view;
      const isGrave = unseen.some(({ type }) => type === 'step') && unseen.length > 8;
      return isGrave && deciders(view)[0] === ALLIED;
    });
    const [now, unseen] = [clients[ALLIED].received, unseenBy(clients[ALLIED])];
    const phone = await visit({ ...PHONE, viewport: { width: 320, height: 568 } });
    const { page } = await connected(await follow(phone, `${host.url}#seat-${tokens[ALLIED]}`));
    const moment = async () => Number(await phone.find('.playback').getAttribute('data-moment'));

    await page.waitForSelector('.sidebar[data-raised] .missed');
    expect(await phone.find('.missed [data-part]').first().getAttribute('data-part')).toBe('losses');
    const attack = phone.find('.missed [data-part=attacks] button').first();
    const box = (await attack.boundingBox())!;
    expect(box.y + box.height).toBeLessThan(568);
    expect(await seriousFaults(phone)).toEqual([]);
    await phone.find('[data-control=whole-log]').click();
    expect(await phone.find('.missed .line').count()).toBe(unseen.length);
    const scrollers = await page.$$eval('.missed, .missed *', (all) =>
      all
        .filter((each) => /auto|scroll/.test(getComputedStyle(each).overflowY))
        .map(({ outerHTML }) => outerHTML),
    );
    expect(scrollers).toEqual([]);
    await phone.find('[data-control=whole-log]').click();
    await attack.click();
    await page.waitForSelector('.sidebar:not([data-raised])');

    // With reduced motion it waits to be stepped through.
    await phone.find('[data-control=play-back]').click();
    expect(await countersOn(phone)).toEqual(countersOf(lastSeen));
    expect(await phone.find('[data-control=play]').getAttribute('aria-label')).toBe('Play');
    expect([await phone.has('.controls'), await seriousFaults(phone)]).toEqual([false, []]);
    for (const key of ['f', 'a', 'Control+Enter', 'Control+z', 'ArrowRight']) await page.keyboard.press(key);
    expect(await moment()).toBe(1);
    await page.goBack();
    await page.waitForSelector('.missed');
    expect(await countersOn(phone)).toEqual(countersOf(now.view));
    expect(await phone.find('.online').getAttribute('data-revision')).toBe(String(now.revision));

    const reader = await follow(await visit(PHONE), `${host.url}#seat-${tokens[ALLIED]}`);
    await reader.page.waitForSelector('.sidebar[data-raised] .missed');

    // The game ends meanwhile: the playback goes on to that end, and only then is the score shown.
    await phone.find('[data-control=play-back]').click();
    await playFor(clients, FRENCH, RESIGNING);
    await page.waitForSelector(`.online[data-revision="${now.revision + 1}"]`);
    await reader.page.waitForSelector('.score-sheet');
    expect(await reader.has('.sidebar[data-raised] .missed')).toBe(true);
    await reader.page.close();
    expect([await moment(), await phone.has('dialog')]).toEqual([0, false]);
    await phone.find('.replay-controls select').selectOption('fast');
    await phone.find('[data-control=play]').click();
    await expect.poll(() => phone.text('.playback'), WAIT).toContain('The French resign');
    expect(await phone.text('[data-control=skip]')).toBe('Back to the game');
    await phone.find('[data-control=skip]').click();
    await page.waitForSelector('.score-sheet');
  },
});
