import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { briefingOf, readBattle } from '../../src/battle/index.ts';
import { seedFrom } from '../../src/rules/index.ts';
import { printSeating, Table } from '../../src/table/index.ts';
import { STANDARD } from '../support/field.ts';
import { newTable, playUntil } from '../support/games.ts';
import { seriousFaults } from './support/axe.ts';
import { Workshop } from './support/editor.ts';
import { saveOf } from './support/mirror.ts';
import { connected, follow, onlineSuite, openMenu } from './support/online.ts';
import { PHONE, type Screen } from './support/screen.ts';
import { browserSuite } from './support/suite.ts';

const SHEET = '.briefing-sheet';
const QB1 = briefingOf(STANDARD.data, 'QB1');
const gone = (screen: Screen, selector: string) =>
  screen.page.waitForSelector(selector, { state: 'detached' });
const rows = async (screen: Screen) =>
  (await screen.find('.briefing-victory tbody tr').allInnerTexts()).map((row) => row.replace(/\s+/g, ' '));
const onScreen = (screen: Screen, selector: string) =>
  screen.find(selector).evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

browserSuite('the briefing', {
  'each of two people gets their own, once, and the menu gives it again': async (visit) => {
    const screen = await visit();
    await screen.start('QB1');
    expect(await screen.text(`${SHEET}[data-side=french] .briefing-lead`)).toContain('The Emperor');
    expect(await screen.text('.briefing-victory p')).toMatch(/^Lead by 7 points.* the enemy leads by 6\.$/);
    expect(await rows(screen)).toEqual([
      '1 Quatre Bras 0912, the enemy’s now 4 4',
      '2 To Brussels 0112, the enemy’s now 1 1',
      '3 To Namur 1701, the enemy’s now – 1',
      'Each opposing unit eliminated 2 2',
      'Each opposing unit in rout at the end 1 1',
      'Lef-Desn: each marker committed from 15:00 / 16:00 / 17:00 – 4/3/2',
      "L'Héritier: each marker committed from 15:00 / 16:00 / 17:00 – 4/3/1",
    ]);
    expect(await screen.find('.staff-map-objective').count()).toBe(3);
    expect(await screen.find('.staff-map-entry').count()).toBe(4);
    expect(await screen.text('.briefing-arrivals')).toMatch(
      /Your arrivals[^]*Jérôme[^]*enemy’s[^]*19:00\s+Maitland, Byng/,
    );
    expect(await seriousFaults(screen)).toEqual([]);

    // The second click of a double click must not take the other player's briefing away.
    await screen.find('[data-control=pass]').dblclick();
    expect(await screen.text(`${SHEET}[data-side=allied] .briefing-victory p`)).toContain('you lead by 6');
    await screen.switchLanguage('.banner .language');
    expect(await screen.text(`${SHEET} .briefing-lead`)).toContain('Si les Quatre-Bras tombent');
    await screen.page.keyboard.press('Escape');
    await gone(screen, SHEET);

    await screen.click('[data-control=pass]');
    await screen.reload();
    await screen.click('.hand-over button');
    await screen.page.waitForSelector('.dispatches');
    expect(await screen.has(SHEET)).toBe(false);

    await openMenu(screen, 'briefing');
    expect(await screen.text('dialog .briefing-lead')).toContain('L’Empereur');
    expect(await screen.find('.briefing-chronicle li').count()).toBe(1);
    expect(await seriousFaults(screen)).toEqual([]);
  },

  'on a phone it leaves the prompt and its button on screen, and can be turned off for good': async (
    visit,
  ) => {
    const screen = await visit({ ...PHONE, locale: 'fr-FR' });
    await screen.start('QB2');
    await screen.page.waitForSelector(`${SHEET}[data-side=allied] .briefing`);
    expect([await onScreen(screen, '.prompt .what'), await onScreen(screen, '[data-control=pass]')]).toEqual([
      true,
      true,
    ]);
    await screen.click('[data-control=pass]');

    // The French start off the map, so theirs comes with their first orders.
    await screen.click('.hand-over button');
    await screen.find(`${SHEET}[data-side=french] [data-briefing=off]`).click();
    await gone(screen, SHEET);
    expect(await screen.has('.dispatches')).toBe(false);
    await screen.goHome();
    await screen.start('QB1');
    await openMenu(screen, 'briefing');
    await screen.page.waitForSelector('dialog .briefing');
    expect(await screen.has(SHEET)).toBe(false);
  },

  'a battle of release 0.1 is briefed from its scenario, and a tutorial is not briefed': async (visit) => {
    const old = readBattle(JSON.parse(readFileSync('test/promises/0.1/saves/finished.json', 'utf8')).battle);
    const screen = await visit();
    await screen.import(saveOf(Table.start(old, old.scenarios[0], seedFrom('old'))));
    expect(await screen.text('.briefing-situation p')).toMatch(
      /^7 turns, from 14:00 to 21:00\. Units on the field: 16 of yours against 12\./,
    );
    expect(await rows(screen)).toHaveLength(7);
    expect(await screen.has('.briefing-lead, .briefing-advice')).toBe(false);
    await screen.page.keyboard.press('ArrowUp');
    await gone(screen, SHEET);

    await screen.goHome();
    await screen.find('a[href="#tutorial"]').click();
    await screen.page.waitForSelector('.coach');
    expect(await screen.has(`${SHEET}, .dispatches, [data-open=briefing]`)).toBe(false);
  },

  'dispatches announce the arrivals, point at their hexes, and fold after the first activation': async (
    visit,
  ) => {
    const table = playUntil(newTable('dispatches'), 'dispatches', ({ position }) => position.turn === 5);
    const screen = await visit();
    await screen.import(saveOf(table));
    expect(await screen.text('.dispatches[open] .dispatch-history')).toMatch(/^In 1815, Kempt and Pack/);
    const pack = screen.find('.dispatch').getByText('Pack');
    expect(await pack.innerText()).toBe('Allied troops arrive at 0112 (To Brussels): Pack, Best.');
    await pack.hover();
    await screen.page.waitForSelector('[data-hex="0112"][data-highlight=noted]', { state: 'attached' });
    expect(await screen.has(SHEET)).toBe(false);
    expect(await seriousFaults(screen)).toEqual([]);

    await screen.import(saveOf(playUntil(table, 'dispatches', ({ play }) => play.played.length > 1)));
    expect(await screen.text('.dispatches:not([open]) summary')).toBe('Dispatches, 16:00');
  },

  'where a phone has no room for them, they pass over the map and take no touch': async (visit) => {
    const screen = await visit({ ...PHONE, locale: 'en-GB' });
    await screen.import(
      printSeating({ table: newTable('slip'), seats: { french: 'person', allied: 'cadet' } }),
    );
    await screen.page.waitForSelector(`${SHEET} .briefing`);
    await screen.click('[data-control=pass]');
    expect(await screen.text('.dispatch-flash')).toContain('In 1815, Ney attacked');
    expect([await onScreen(screen, '.prompt .what'), await onScreen(screen, '.dispatch-flash')]).toEqual([
      true,
      false,
    ]);
    await screen.click('[data-order^=group-]');
    await gone(screen, '.dispatch-flash');
  },

  'in the editor it is written, and follows its scenario through a copy, a new id and a deletion': async (
    visit,
  ) => {
    const screen = await visit();
    const editor = await Workshop.open(screen);
    await editor.turnTo('scenarios');
    await editor.press('copy-scenario');
    await screen.find('[data-view=briefing]').click();
    const story = (language: string) =>
      screen.page.getByRole('textbox', { name: `The story in one line, ${language}` });
    await editor.type(story('English'), 'x'.repeat(201));
    expect(await screen.text('.editor-passage .refusal')).toBe('It may have 200 characters at most.');
    await editor.type(story('English'), '<b>Mine</b>');
    await editor.type(story('French'), '');
    await editor.type(screen.page.getByRole('textbox', { name: 'Turn 3, French' }), 'Il pleut.');
    expect(await seriousFaults(screen)).toEqual([]);

    await screen.find('[data-view=terms]').click();
    await editor.type(screen.find('[name=scenario-id]'), 'mine');
    await screen.find('[name=scenario]').selectOption({ index: 1 });
    await editor.press('remove-scenario');
    const { scenarios, briefings, dispatches } = await editor.exported();
    expect(Object.keys(briefings!)).toEqual(scenarios.map(({ id }) => id));
    expect([briefings!.QB1, briefings!.mine]).toEqual([QB1, { ...QB1, story: '<b>Mine</b>' }]);
    expect(dispatches![2]).toMatchObject({ turn: 3, text: { fr: 'Il pleut.' } });
  },
});

onlineSuite('the briefing online', {
  'each seat gets its own from the server’s battle, and a spectator only by asking': async (visit) => {
    const french = await visit();
    await french.find('.lobby [name=name]').fill('Ney');
    await french.find('[data-control=create]').click();
    await connected(french);
    await french.find('[data-link=invitation]').click();
    const allied = await follow(await visit(), await french.find('[data-link=invitation]').inputValue());
    await allied.find('[name=name]').fill('Wellington');
    await allied.find('[data-control=join]').click();
    expect(await allied.text(`${SHEET} .briefing-lead`)).toContain('If Quatre Bras falls');
    expect(await french.text(`${SHEET} .briefing-lead`)).toContain('The Emperor');

    // The enemy's move does not take it away.
    await french.click('[data-control=pass]');
    await allied.page.waitForSelector('[data-control=pass]');
    expect([await french.has(SHEET), await allied.has(SHEET)]).toEqual([false, true]);

    const spectator = await connected(await follow(await visit(), french.page.url()));
    await openMenu(spectator, 'briefing');
    await spectator.find('dialog .tabs button').last().click();
    expect(await spectator.text('dialog .briefing-lead')).toContain('If Quatre Bras falls');
    expect(await spectator.has(SHEET)).toBe(false);
  },
});
