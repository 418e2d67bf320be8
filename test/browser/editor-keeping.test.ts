import { expect } from 'vitest';
import { writeBattleFiles } from '../../src/battle/files/index.ts';
import { standardBattle } from '../../src/battle/index.ts';
import { seriousFaults } from './support/axe.ts';
import { Workshop } from './support/editor.ts';
import { PHONE, Screen } from './support/screen.ts';
import { browserSuite } from './support/suite.ts';

const SMALL_BATTLE = 'battles/tutorial';
const LIGNE = 'foy-92e-ligne';

const count = (screen: Screen, selector: string) =>
  expect.poll(() => screen.find(selector).count(), { timeout: 30_000 });
const value = (screen: Screen, selector: string) =>
  expect.poll(() => screen.find(selector).inputValue(), { timeout: 30_000 });

browserSuite('the editor keeps work', {
  'a double click or a held key removes one thing, which is named and offered back': async (visit) => {
    const screen = await visit();
    const { page } = screen;
    const editor = await Workshop.open(screen);
    const before = await editor.exported();
    const removes = async (items: string, act: () => Promise<unknown>, said: RegExp) => {
      const all = await screen.find(items).count();
      await act();
      expect(await screen.text('.announcement span')).toMatch(said);
      await count(screen, items).toBe(all - 1);
      await editor.press('put-back');
      await count(screen, items).toBe(all);
    };
    const cross = (table: string) => screen.find(`[data-table=${table}] [data-control=remove-row]`).first();
    const hold = (key: string) => async () => {
      await cross('units').focus();
      for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down(key);
      await page.keyboard.up(key);
      await page.keyboard.press(key);
    };

    await editor.turnTo('counters');
    for (const act of [() => cross('units').dblclick(), hold('Enter'), hold('Space')])
      await removes('tbody tr', act, /^Removed: Counters › 2e léger \(Bachelu\)/);
    await editor.turnTo('scenarios');
    await editor.press('copy-scenario');
    await screen.find('[name=scenario]').selectOption('0');
    const remove = screen.find('[data-control=remove-scenario]');
    await removes('[name=scenario] option', () => remove.dblclick(), /the scenario QB1 \(Historical/);
    await editor.press('undo');
    await screen.find('[data-view=terms]').click();
    await removes('[data-table=objectives] tbody tr', () => cross('objectives').dblclick(), /Hex 0912/);
    expect(await seriousFaults(screen)).toEqual([]);
    expect(await editor.exported()).toEqual(before);

    await editor.markScan(0.2, 0.5, 0.8);
    await removes('.anchors li', () => screen.find('.anchors button').first().dblclick(), /the mark of 0215/);
    const confirm = (button: string) => async () => {
      await screen.find(button).first().dblclick();
      await screen.find('dialog .danger').dblclick();
    };
    await removes('.scan-picture', confirm('[data-control=remove-scan]'), /the scan and its marks/);

    await page.getByRole('link', { name: 'My battles' }).click();
    await count(screen, '[data-battle]').toBe(1);
    await removes('[data-battle]', confirm('[data-battle] button:last-child'), /Les Quatre Bras \(copy\)/);
    await page.reload();
    await screen.find('[data-battle] a').click();
    await editor.turnTo('scan');
    await count(screen, '.anchors li').toBe(3);
  },

  'keeping a battle or a scan asks the browser to keep it, and a refusal is said': async (visit) => {
    const screen = await visit({
      prepare: 'if (navigator.storage) navigator.storage.persist = async () => !(window.asked = true)',
    });
    const { page } = screen;
    const editor = await Workshop.open(screen, SMALL_BATTLE);
    expect(await screen.text('.unkept')).toContain('your battles and scans');
    await screen.find('.unkept button').click();
    await count(screen, '.unkept').toBe(0);
    // A refusal is remembered for a day.
    await page.evaluate('localStorage.clear()');
    await page.reload();
    await editor.turnTo('scan');
    expect(await page.evaluate('window.asked')).toBeUndefined();
    await editor.markScan();
    await page.waitForFunction(() => 'asked' in window);
  },

  'a double tap removes one row': async (visit) => {
    const screen = await visit(PHONE);
    const editor = await Workshop.open(screen, SMALL_BATTLE);
    await editor.turnTo('counters');
    const all = await screen.find('tbody tr').count();
    const { x, y } = await screen.point('[data-control=remove-row]');
    const touch = await screen.page.context().newCDPSession(screen.page);
    const now = Date.now() / 1000;
    for (const [i, type] of (['touchStart', 'touchEnd', 'touchStart', 'touchEnd'] as const).entries()) {
      const touchPoints = type === 'touchStart' ? [{ x, y }] : [];
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: now + i * 0.06 });
    }
    await screen.page.waitForSelector('[data-control=put-back]');
    expect((await editor.exported()).units).toHaveLength(all - 1);
  },

  'two quick taps are no double tap if the mouse clicked between them': async (visit) => {
    const screen = await visit(PHONE);
    const editor = await Workshop.open(screen, SMALL_BATTLE);
    await editor.turnTo('counters');
    const all = await screen.find('tbody tr').count();
    const touch = await screen.page.context().newCDPSession(screen.page);
    const { x, y } = await screen.point('[data-control=remove-row]');
    // The browser counts taps by these times, however slow the machine is.
    const now = Date.now() / 1000;
    const tap = async (timestamp: number) => {
      await touch.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [{ x, y }],
        timestamp,
      });
      await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    };
    await tap(now);
    await count(screen, 'tbody tr').toBe(all - 1);
    await editor.press('undo');
    await count(screen, 'tbody tr').toBe(all);
    await tap(now + 0.12);
    await count(screen, 'tbody tr').toBe(all - 1);
  },

  'a refused value outlasts Play, other pages and a reload, until it is mended or discarded': async (
    visit,
  ) => {
    const screen = await visit();
    const { page } = screen;
    const editor = await Workshop.open(screen);
    const strength = `[data-key=${LIGNE}] [data-column=strength] input`;
    await editor.turnTo('counters');
    await screen.find(strength).fill('4,5');
    await editor.press('play');
    await page.waitForSelector(`${strength}[aria-invalid=true]:focus`);
    expect((await editor.exported()).units).toEqual(standardBattle().data.units);
    await page.reload();
    expect(await screen.text('.pending')).toMatch(/Counters, 92e ligne, Strength: “4,5”\. .*whole/);
    expect(await seriousFaults(screen)).toEqual([]);
    await editor.press('play');
    await value(screen, `${strength}:focus`).toBe('4,5');
    await editor.type(screen.find(strength), '4');
    await count(screen, '.pending').toBe(0);

    // In a list without ids, it stays with its row when another goes.
    await editor.turnTo('scenarios');
    await screen.find('[data-view=terms]').click();
    const objectives = '[data-table=objectives]';
    await screen.find(`${objectives} [data-row="2"] [data-column=allied] input`).fill('many');
    await screen.find(`${objectives} [data-control=remove-row]`).first().click();
    await editor.turnTo('map');
    await editor.press('show-pending');
    await value(screen, `${objectives} [data-row="1"] [data-column=allied] input:focus`).toBe('many');
    await editor.press('discard');
    await value(screen, `${objectives} [data-row="1"] [data-column=allied] input`).toBe('1');
    await editor.press('play');
    await page.waitForSelector('.game');
  },

  'a value typed without Enter survives a reload, Back and closing the tab, in every kind of field': async (
    visit,
  ) => {
    const screen = await visit();
    const { page } = screen;
    const editor = await Workshop.open(screen, SMALL_BATTLE);
    const typeAndReload = async (selector: string, typed: string) => {
      await screen.find(selector).first().fill(typed);
      await page.reload();
      await page.waitForSelector('.editor');
    };
    await screen.click('[data-hex="0404"]');
    await typeAndReload('[name=place]', 'Le Moulin');
    await editor.turnTo('counters');
    await typeAndReload('[data-key=linie] [data-column=strength] input', '9');
    await editor.turnTo('scenarios');
    await screen.find('[data-view=terms]').click();
    await typeAndReload('[name=scenario-id]', 'T9');
    await typeAndReload('[data-key=margin] input', '11');
    await editor.markScan(0.2);
    await typeAndReload('[name=rows]', '12');
    await typeAndReload('.anchors input', '0303');
    await typeAndReload('[name=anchor]', '0404');
    await value(screen, '.anchors input').toBe('0303');
    await value(screen, '[name=anchor]').toBe('0404');
    await editor.turnTo('charts');
    await editor.cell('woods', 'infantry').fill('7');
    await page.goBack();
    await screen.find('[data-battle] a').click();
    await editor.turnTo('files');
    await screen.find('[name=battle-name]').fill('Ligny');
    const [context, home] = [page.context(), page.url().replace(/#.*/, '')];
    await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);

    const later = await Screen.open(context, home);
    await expect
      .poll(() => later.find('[data-control=battle] option').allInnerTexts(), { timeout: 30_000 })
      .toEqual(['The standard battle', 'Ligny']);
    await later.find('[data-open=editor]').click();
    await later.find('[data-battle] a').click();
    const data = await new Workshop(later).exported();
    expect(data).toMatchObject({
      map: { rows: 12, places: expect.arrayContaining([expect.objectContaining({ name: 'Le Moulin' })]) },
      charts: { terrain: { woods: { infantry: 7 } } },
      scenarios: [{ id: 'T9', victory: { margin: 11 } }],
    });
    expect(data.units.find(({ id }) => id === 'linie')!.goodOrder.strength).toBe(9);
    expect(await later.has('.pending')).toBe(false);
  },

  'a new row starts empty, and joins the battle with the values that it was given': async (visit) => {
    const screen = await visit();
    const { page } = screen;
    const editor = await Workshop.open(screen, SMALL_BATTLE);
    const before = await editor.exported();
    await editor.turnTo('counters');
    await screen.find('[data-control=add-row]').dblclick();
    await page.waitForSelector('[data-unfinished] [data-column=name] input:focus');
    await editor.type(editor.cell('unit-1', 'name'), 'Sapeurs');
    await editor.cell('unit-1', 'formation').selectOption('leblanc');
    await editor.cell('unit-1', 'type').selectOption('infantry');
    await editor.cell('unit-1', 'strength').focus();
    await editor.paste('7\t6\t5\t4');
    await value(screen, '[data-unfinished] [data-column=movement] input').toBe('4');
    expect(await seriousFaults(screen)).toEqual([]);
    expect(await editor.exported()).toEqual(before);
    await page.reload();
    await editor.press('play');
    await page.waitForSelector('[data-unfinished] [data-column=disordered_strength] input:focus');
    for (const key of '3 Tab 2 Tab 1 Tab 3 Tab'.split(' ')) await page.keyboard.press(key);
    await page.waitForSelector('[data-key=unit-1]:not([data-unfinished]) [data-column=men] input:focus');
    expect(await screen.has('.pending')).toBe(false);
    expect((await editor.exported()).units.at(-1)).toMatchObject({
      name: 'Sapeurs',
      goodOrder: { strength: 7, cohesion: 6, engagement: 5, movement: 4 },
      disordered: { strength: 3, cohesion: 2, engagement: 1, movement: 3 },
    });
  },

  'markers follow an arrival, a marker changes kind, and a deleted row is mended': async (visit) => {
    const screen = await visit();
    const { page } = screen;
    const editor = await Workshop.open(screen);
    await editor.turnTo('scenarios');
    await screen.find('[data-view=roll]').click();
    await editor.type(editor.cell('byng-art-adye', 'turn'), '4');
    expect(await screen.text('.announcement span')).toContain('Byng (4, 5)');
    await screen.find('[data-view=markers]').click();
    await editor.type(editor.cell('byng', 'firstMarker'), '6');
    await editor.turnTo('faults');
    await screen.find('[data-fault=beforeMarkers]').getByRole('button', { name: 'Show' }).click();
    await page.waitForSelector('[data-key=byng] [data-column=firstMarker] input:focus');
    await editor.press('undo');

    await editor.turnTo('command');
    const charge = screen.find('[data-profile=charge]');
    await charge.locator('summary').click();
    await editor.type(charge.locator('[name=units]'), '3');
    await charge.locator('[data-kind=assault]').click();
    expect((await editor.exported()).specialMarkers[1]).toMatchObject({ kind: 'assault', units: 3 });

    const { data } = standardBattle();
    const units = data.units.filter(({ id }) => id !== LIGNE);
    const { name, bytes } = writeBattleFiles({ ...data, units }, { language: 'en', explain: String }).find(
      (file) => file.name === 'units.csv',
    )!;
    await screen
      .find('[name=battle-files]')
      .setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(bytes) });
    await page.waitForSelector('.remarks strong');
    await editor.press('play');
    expect(await seriousFaults(screen)).toEqual([]);
    const leaveOut = page.getByRole('button', { name: 'Remove it from the scenarios' }).first();
    await leaveOut.dblclick();
    await count(screen, '[data-fault]').toBe(0);
    await editor.press('put-back');
    await leaveOut.click();
    await editor.press('play');
    await page.waitForSelector('.game');
  },
});
