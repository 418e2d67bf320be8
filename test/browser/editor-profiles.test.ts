import { expect } from 'vitest';
import { seriousFaults } from './support/axe.ts';
import { Workshop } from './support/editor.ts';
import { browserSuite } from './support/suite.ts';

browserSuite('special markers in the editor', {
  'a marker of a new sort is made by ticking, and a refused figure leads back to its field': async (
    visit,
  ) => {
    const screen = await visit();
    const { page } = screen;
    const editor = await Workshop.open(screen);
    await editor.turnTo('command');
    await screen.find('[data-table=markers] [data-control=add-row]').click();
    await editor.type(editor.cell('marker-1', 'name'), 'Grande batterie');
    await editor.cell('marker-1', 'side').selectOption('french');
    const profile = screen.find('[data-profile=marker-1]');
    await profile.locator('summary').click();
    for (const arm of ['infantry', 'cavalry']) await profile.locator(`[value=${arm}]`).uncheck();
    expect(await profile.locator('[value=guns]').isDisabled()).toBe(true);
    await profile.getByLabel('Foy').check();
    await profile.locator('[name=movement]').selectOption('none');
    await editor.type(profile.locator('[name=units]'), 'two');
    expect(await seriousFaults(screen)).toEqual([]);

    await editor.turnTo('map');
    await editor.press('play');
    await page.waitForSelector('[data-profile=marker-1][open] [name=units]:focus');
    await editor.type(profile.locator('[name=units]'), '2');
    await profile.getByRole('status').getByText('Up to 2 artillery units of the Foy formation').waitFor();
    expect((await editor.exported()).specialMarkers.at(-1)).toEqual({
      id: 'marker-1',
      name: 'Grande batterie',
      side: 'french',
      arms: ['guns'],
      formations: ['foy'],
      movement: 'none',
      units: 2,
    });
  },

  'a nationality that is gone is a fault that leads to its tick box': async (visit) => {
    const screen = await visit();
    const editor = await Workshop.open(screen);
    await editor.turnTo('command');
    const cells = screen.find('[data-table=formations] [data-column=nationality] input');
    for (const cell of await cells.all())
      if ((await cell.inputValue()) === 'kgl') await editor.type(cell, 'hanoverian');
    await editor.turnTo('faults');
    await screen.find('[data-fault=unknownNationality]').getByRole('button', { name: 'Show' }).click();
    await screen.page.waitForSelector('[data-profile=tir-de-salve] [name=nationalities]:focus');
    await screen.find('[data-profile=tir-de-salve] [value=kgl][aria-invalid=true]').click();
    expect((await editor.exported()).specialMarkers[3].nationalities).toEqual(['british']);
  },
});
