import { expect } from 'vitest';
import { openSave, printSave, writeSave } from '../../src/record/index.ts';
import { reviewOf } from '../../src/review/index.ts';
import { describeReason } from '../../src/review/wording.ts';
import { shortGame } from '../review/support.ts';
import { seriousFaults } from './support/axe.ts';
import { english } from './support/mirror.ts';
import { PHONE, type Screen } from './support/screen.ts';
import { browserSuite } from './support/suite.ts';

const record = shortGame('reviewed');
const { battle } = record.game;
const SAVE = printSave(writeSave(record));
const WHOLE = '.review[data-progress="1"]';

async function review(screen: Screen) {
  await screen.import(SAVE);
  await screen.find('dialog [data-open=review]').click();
  await screen.page.waitForSelector(WHOLE, { timeout: 300_000 });
}

browserSuite('the review', {
  'shows what the command finds, draws the better move, and tries again from there': async (visit) => {
    const { mistakes } = reviewOf(record);
    const mistake = mistakes.find(({ decision, better }) => decision === 'move' && better.ways.length > 0)!;
    const [unit] = mistake.units;
    const screen = await visit();
    const drawnAt = () =>
      screen.find(`.qb-counter[data-unit="${battle.units[unit].id}"]`).getAttribute('data-at');
    await review(screen);
    expect(await screen.find('.mistakes .finding').count()).toBe(mistakes.length);

    await screen.find(`.mistakes [data-entry="${mistake.entry}"] > button`).dblclick();
    expect(await screen.text('.why')).toBe(describeReason(english, battle, mistake.reason));
    expect(await screen.find('.qb-proposed').count()).toBe(1);
    expect(await drawnAt()).toBe(battle.grid.name(mistake.played.situation.position.hex[unit]));
    await screen.find('[data-course=better]').press('Enter');
    await expect.poll(drawnAt).toBe(battle.grid.name(mistake.better.situation.position.hex[unit]));
    expect(await seriousFaults(screen)).toEqual([]);

    await screen.find('[data-control=watch]').click();
    await screen.page.waitForSelector('.replay:not([data-moment="0"])');
    await screen.page.goBack();
    await screen.page.waitForSelector(`${WHOLE} .why`);

    await screen.find('[data-control=branch]').click();
    await screen.find('[data-control=begin]').click();
    await screen.page.waitForSelector('.game');
    if (await screen.find('.menu').isVisible()) await screen.find('.menu').click();
    expect(openSave(await screen.export()).branches).toMatchObject([{ after: mistake.entry }]);

    // The branch is not over.
    await screen.page.goto(screen.page.url().replace('#game-', '#review-'));
    await screen.page.waitForSelector('.no-replay');
  },

  'has a curve that a finger or the keys move along, on a phone and in French': async (visit) => {
    const screen = await visit({ ...PHONE, locale: 'fr-FR' });
    await review(screen);
    expect(await screen.text('.reading')).toMatch(/Anglo-alliés 100\s%/);
    await screen.find('.curve input').tap({ position: { x: 3, y: 3 } });
    await expect.poll(() => screen.text('.reading')).toMatch(/^Tour 3/);
    await screen.find('.curve input').press('End');
    await expect.poll(() => screen.text('.reading')).toMatch(/100\s%/);
    expect(await screen.page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.viewport!.width);
    expect(await seriousFaults(screen)).toEqual([]);
  },
});
