import { expect } from 'vitest';
import { decisionOf, testOptions } from '../../src/rules/index.ts';
import { printSeating } from '../../src/table/index.ts';
import { tableWhere } from '../support/games.ts';
import { seriousFaults } from './support/axe.ts';
import { layoutFaults, textSizer, TOUCH_SIZES } from './support/layout.ts';
import { saveOf } from './support/mirror.ts';
import { moment } from './support/moments.ts';
import { foyToMove } from './support/openings.ts';
import { faultsOfPrompt } from './support/prompt-check.ts';
import { PHONE, type Screen } from './support/screen.ts';
import { browserSuite } from './support/suite.ts';
import { Thumb } from './support/thumb.ts';

const SMALL = { ...PHONE, viewport: TOUCH_SIZES[1] };

/** The news is cut to its room, and the map's tools lie outside their board, in the strip. */
const TABLE = {
  except: '.flash, .dispatch-flash, .qb-sheet, .qb-tools',
  sideways: '.markers, .roster, .tray, .missions, .flags',
};

const settled = (look: () => Promise<string[]>) => expect.poll(look, { timeout: 15_000 });

const mapOf = async (screen: Screen) => (await screen.find('.qb-window').boundingBox())!;

browserSuite('the table on a phone', {
  'every control fits a thumb, and none is off the screen, alone or with a second player': async (visit) => {
    const screen = await visit({ ...SMALL, locale: 'fr-FR' });
    const alone = printSeating({ table: foyToMove(), seats: { french: 'person', allied: 'cadet' } });
    for (const save of [alone, moment('square against a charge').save]) {
      await screen.import(save);
      for (const size of TOUCH_SIZES) {
        await screen.page.setViewportSize(size);
        await settled(() => layoutFaults(screen, TABLE)).toEqual([]);
      }
    }
  },

  'with large text the question, its answers and the map are still there': async (visit) => {
    const screen = await visit({ ...SMALL, locale: 'fr-FR' });
    const enlarge = await textSizer(screen);
    for (const name of ['initiative test', 'recoil', 'move of a stack'] as const) {
      await screen.import(moment(name).save);
      for (const [scale, size] of [
        ...TOUCH_SIZES.map((size) => [1.5, size] as const),
        [2, TOUCH_SIZES[1]] as const,
      ]) {
        await enlarge(scale);
        await screen.page.setViewportSize(size);
        await settled(() => faultsOfPrompt(screen.page)).toEqual([]);
      }
    }
  },

  'in the dark it can all be read': async (visit) => {
    const screen = await visit({ ...SMALL, colorScheme: 'dark' });
    for (const name of ['shock on several hexes', 'move of a stack'] as const) {
      await screen.import(moment(name).save);
      await new Thumb(screen).click('.handle');
      expect(await seriousFaults(screen)).toEqual([]);
    }
  },

  'the panels open over the map; Back, or a name, brings it back as it was': async (visit) => {
    const screen = await visit(SMALL);
    const thumb = new Thumb(screen);
    await screen.import(saveOf(foyToMove()));
    const [map, view] = [await mapOf(screen), await screen.find('.qb-sheet').getAttribute('style')];
    expect([map.width, map.height > 664 * 0.45]).toEqual([390, true]);
    await thumb.click('.handle');
    expect((await screen.find('.question').boundingBox())!.y).toBeCloseTo(map.y, 0);
    await screen.page.evaluate('history.back()');
    await screen.page.waitForSelector('.handle[aria-expanded=false]');
    expect([await mapOf(screen), await screen.find('.qb-sheet').getAttribute('style')]).toEqual([map, view]);

    await thumb.click('.handle');
    await thumb.click('[data-roster=foy-4e-leger]');
    await screen.page.waitForSelector('.handle[aria-expanded=false]');
    expect(await faultsOfPrompt(screen.page)).toEqual([]);
  },

  'a tap on the sliver of an answer shows it, and rolls nothing': async (visit) => {
    const screen = await visit({ ...PHONE, viewport: TOUCH_SIZES[0] });
    await screen.import(
      saveOf(tableWhere((game) => decisionOf(game)?.kind === 'status' && testOptions(game).length >= 5)),
    );
    const before = await screen.text('.news');
    const { x, y } = await screen.find('.choices').evaluate((list) => {
      const [last, box] = [list.lastElementChild!.getBoundingClientRect(), list.getBoundingClientRect()];
      list.scrollTop = last.top - box.bottom + 12;
      return { x: last.x + last.width / 2, y: box.bottom - 6 };
    });
    await screen.page.touchscreen.tap(x, y);
    const hidden = () =>
      screen.find('.choices').evaluate((list) => list.scrollHeight - list.scrollTop - list.clientHeight);
    await expect.poll(hidden).toBeLessThan(2);
    expect(await screen.text('.news')).toBe(before);
  },

  'the map zooms by one finger too, from the list of overlays': async (visit) => {
    const screen = await visit(SMALL);
    await screen.import(saveOf(foyToMove()));
    const width = async () => (await screen.find('[data-hex="2312"]').boundingBox())!.width;
    const before = await width();
    await screen.find('.overlay-bar .fold').tap();
    await screen.page.getByRole('button', { name: 'Zoom in' }).tap();
    await expect.poll(width).toBeGreaterThan(before * 1.3);
  },
});
