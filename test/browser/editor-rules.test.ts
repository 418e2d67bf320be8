import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { editionOf, RULE_NAMES, standardBattle, withEdition } from '../../src/battle/index.ts';
import { withFormerCohesion } from '../../src/battle/revisions.ts';
import { seriousFaults } from './support/axe.ts';
import { Workshop } from './support/editor.ts';
import { PHONE, type Screen } from './support/screen.ts';
import { browserSuite, type Visit } from './support/suite.ts';

const FOLDER = 'test/promises/0.1';
const { data: standard } = standardBattle();
const OFFER = '[data-offer=edition]';

const radio = (screen: Screen, rule: string, edition: string) =>
  screen.find(`[data-rule=${rule}] [value=${edition}]`);

/** A browser in which release 0.1 left a battle, with that battle chosen on the home screen. */
async function visitStored(visit: Visit): Promise<Screen> {
  const { origin } = new URL((await visit()).page.url());
  const stored = JSON.parse(readFileSync(`${FOLDER}/browser.json`, 'utf8'));
  const screen = await visit({
    storageState: { cookies: [], origins: [{ origin, ...stored, localStorage: [] }] },
  });
  await screen.find('[data-control=battle]').selectOption({ label: 'Ma boîte des Quatre Bras' });
  return screen;
}

browserSuite('the editions in the editor', {
  'a new battle has the second edition, and the keyboard switches each option': async (visit) => {
    const screen = await visit();
    const editor = await Workshop.open(screen);
    expect(await screen.has(OFFER)).toBe(false);
    await editor.turnTo('rules');
    expect(await screen.text('[data-tally]')).toContain('16 from the second edition');
    expect(await screen.text('[data-rule=rallyOccupies]')).toMatch(/^12 Rallying.*reconstructed.*printed/s);
    expect(await seriousFaults(screen)).toEqual([]);

    for (const name of RULE_NAMES) {
      await radio(screen, name, 'second').press('ArrowLeft');
      await screen.page.waitForSelector(`[data-rule=${name}] [value=first]:checked:focus`);
    }
    expect((await editor.exported()).charts).toEqual(withEdition(standard, 'first').charts);
    expect(await screen.has(OFFER), 'he has just chosen the first').toBe(false);

    await editor.turnTo('rules');
    await editor.press('take-second');
    expect((await editor.exported()).charts).toEqual(standard.charts);
  },

  'an owner’s figures show as his own, and a switch offers them back, on a phone': async (visit) => {
    const screen = await visit({ ...PHONE, locale: 'fr-FR' });
    const { page } = screen;
    const editor = await Workshop.open(screen);
    await editor.turnTo('rules');
    await screen.find('[data-rule=bands] [data-control=show-figures]').tap();
    await page.waitForSelector('[data-key="shock.bands.success"] input:focus');
    await editor.type(editor.cell('shock.bands.success', 'value'), '6');
    await editor.turnTo('rules');
    expect(await radio(screen, 'bands', 'own').isChecked()).toBe(true);
    expect(await screen.text('[data-rule=bands]')).toContain('Les défenseurs reculent dès 6');
    expect(await screen.find('.editor-rules').evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(
      0,
    );

    await radio(screen, 'bands', 'first').tap();
    expect(await screen.text('.announcement .notice')).toMatch(/remplacées.*reculent dès 6/);
    await radio(screen, 'roads', 'first').tap();
    await radio(screen, 'bands', 'own').tap();
    const { charts } = await editor.exported();
    expect([charts.roads.road, charts.shock.bands]).toEqual([
      0.5,
      { repulse: 0, success: 6, breakthrough: 10 },
    ]);

    await editor.turnTo('rules');
    await radio(screen, 'bands', 'second').tap();
    await editor.press('undo');
    await page.waitForSelector('[data-rule=bands] [value=own]:checked');
  },

  'a battle that 0.1 stored takes the second edition in one click, and keeps its owner’s changes': async (
    visit,
  ) => {
    const screen = await visitStored(visit);
    await screen.find(`${OFFER} a`).click();
    const editor = new Workshop(screen);
    await editor.turnTo('changes');
    const lines = await screen.find('.editor-report li span').allInnerTexts();
    expect(lines.filter((line) => /edition|road|Ney/.test(line))).toEqual([
      'This battle plays the first edition of the series rules.',
    ]);
    await editor.turnTo('charts');
    expect(await screen.find('[data-table=charts] tr:has([data-changed]) th').allInnerTexts()).toEqual([
      'Shock: every attacker in the rear',
    ]);
    expect(await editor.cell('movement.commanderRoad', 'value').getAttribute('placeholder')).toBe('0.5');
    expect(await screen.has('[data-key^="rules."]')).toBe(false);
    await editor.type(editor.cell('shock.bands.breakthrough', 'value'), '12');
    const before = await editor.exported();
    expect(before.charts.rules).toBeUndefined();
    expect(await seriousFaults(screen)).toEqual([]);

    await screen.find('[data-control=take-second]').dblclick();
    expect(await screen.text('.announcement .notice')).toMatch(/second edition.*lose a step from 12/);
    expect(await screen.has(OFFER)).toBe(false);
    await editor.press('put-back');
    expect(await editor.exported()).toEqual(before);

    await editor.press('take-second');
    await screen.page.waitForSelector('[data-storage=saved]');
    await screen.page.reload();
    const after = await editor.exported();
    expect(RULE_NAMES.filter((name) => editionOf(after, name) !== 'second')).toEqual(['bands']);
    expect(after.charts.shock).toMatchObject({ rear: 3, bands: { success: 5, breakthrough: 12 } });
    expect(after.units.find(({ id }) => id === 'best-verden-ldw')!.goodOrder.cohesion).toBe(4);
    expect({ ...withFormerCohesion(after), charts: null, standings: null }).toEqual({
      ...before,
      charts: null,
      standings: null,
    });
  },

  'an imported battle is offered the second edition until its owner declines': async (visit) => {
    const screen = await visit();
    await screen.find('[data-open=editor]').click();
    await screen.find('[name=battle-files]').setInputFiles(`${FOLDER}/ma-boite.battle.json`);
    const editor = new Workshop(screen);
    await editor.press('compare-editions');
    expect(await screen.text('[data-tally]')).toContain('16 from the first edition');
    await editor.turnTo('files');
    await editor.press('keep-first');
    await screen.page.reload();
    expect((await editor.exported()).charts.rules).toBeUndefined();
    expect(await screen.has(OFFER)).toBe(false);

    await editor.turnTo('rules');
    expect(await screen.find('[data-control=take-second]').isEnabled()).toBe(true);
  },
});
