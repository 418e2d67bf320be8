import { expect } from 'vitest';
import { seriousFaults } from './support/axe.ts';
import { Mirror, saveOf } from './support/mirror.ts';
import { moment } from './support/moments.ts';
import { foyToMove, hex, LIGHT } from './support/openings.ts';
import { PHONE, type Screen } from './support/screen.ts';
import { browserSuite } from './support/suite.ts';

const DESKTOPS = [
  { width: 1280, height: 760 },
  { width: 1366, height: 768 },
  { width: 1440, height: 900 },
  { width: 1920, height: 1080 },
];

const boxOf = async (screen: Screen, selector: string) => (await screen.find(selector).last().boundingBox())!;

const mapShare = async (screen: Screen) =>
  (await boxOf(screen, '.qb-window')).width / screen.page.viewportSize()!.width;

/** Those of these elements that can be seen and overlap the map. */
const overMap = (screen: Screen, selector: string) =>
  screen.find(selector).evaluateAll((all) => {
    const map = document.querySelector('.qb-window')!.getBoundingClientRect();
    return all
      .filter((each) => {
        const { left, right, top, bottom } = each.getBoundingClientRect();
        return left < map.right && right > map.left && top < map.bottom && bottom > map.top;
      })
      .map((each) => each.outerHTML);
  });

/** Holds each animation that the app starts at its first frame, so that a slow machine misses none. */
const FREEZING = `{
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...given) {
    const animation = animate.apply(this, given);
    animation.pause();
    return animation;
  };
}`;

/** The hexes that a counter's picture is over at each step of its walk, which is then put back to its start. */
const walkOf = (screen: Screen, id: string) =>
  screen.find(`[data-unit="${id}"] [data-piece]`).evaluate((picture) => {
    const walk = picture.getAnimations().find((each) => !(each instanceof CSSTransition));
    if (!walk) return [];
    const effect = walk.effect as KeyframeEffect;
    effect.updateTiming({ easing: 'linear', fill: 'both' });
    const hexes = effect.getKeyframes().map(({ computedOffset }) => {
      walk.currentTime = computedOffset * Number(effect.getTiming().duration);
      const { x, y, width, height } = picture.getBoundingClientRect();
      const under = document.elementsFromPoint(x + width / 2, y + height / 2);
      return under.map((each) => each.getAttribute('data-hex')).find(Boolean);
    });
    walk.currentTime = 0;
    return hexes;
  });

browserSuite('the table', {
  'the map has three quarters of a desktop, with the prompt, the odds and the buttons in sight': async (
    visit,
  ) => {
    const screen = await visit({ locale: 'fr-FR' });
    await screen.import(moment('square against a charge').save);
    for (const size of DESKTOPS) {
      await screen.page.setViewportSize(size);
      expect(await mapShare(screen), `${size.width}`).toBeGreaterThanOrEqual(0.75);
      const [odds, controls, menu] = await Promise.all(
        ['.odds', '.controls', '.menu'].map((part) => boxOf(screen, part)),
      );
      expect(odds.y + odds.height, `${size.width}`).toBeLessThanOrEqual(controls.y);
      expect(controls.y + controls.height).toBeLessThanOrEqual(size.height);
      expect(menu.x + menu.width).toBeLessThanOrEqual(size.width);
      const spilling = await screen
        .find('.panels, .controls button')
        .evaluateAll((all) =>
          all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.outerHTML),
        );
      expect(spilling).toEqual([]);
    }
  },

  'no button or flash lies over the map, and the card keeps off its hex': async (visit) => {
    for (const device of [{}, PHONE]) {
      const screen = await visit(device);
      await screen.import(saveOf(foyToMove()));
      expect(await screen.has('.flash .line')).toBe(true);
      expect(await overMap(screen, 'button, .flash .line')).toEqual([]);
      await screen.click('[data-roster=foy-4e-leger]');
      const map = await boxOf(screen, '.qb-window');
      // Pans, so that there are hexes at the foot of the map.
      await screen.page.mouse.move(map.x + 30, map.y + 20);
      await screen.page.mouse.down();
      await screen.page.mouse.move(map.x + 30, map.y + map.height - 10, { steps: 2 });
      await screen.page.mouse.up();
      await screen.page.mouse.move(map.x + 40, map.y + map.height - 20);
      await screen.page.waitForSelector('.hex-card strong');
      const card = await boxOf(screen, '.hex-card');
      expect(card.y > map.y + map.height - 1 || card.y + card.height < map.y + map.height / 2).toBe(true);
    }
  },

  'panels fold by pointer and keyboard, and stay as they were left': async (visit) => {
    const screen = await visit();
    await screen.import(saveOf(foyToMove()));
    await screen.click('[data-panel=log-column]');
    expect((await boxOf(screen, '.log')).x).toBe(0);
    await screen.find('[data-panel=inspector]').press('Enter');
    await screen.reload();
    expect(await mapShare(screen)).toBeLessThan(0.75);
    expect([await screen.has('.log'), await screen.has('.inspector')]).toEqual([true, false]);
    expect(await seriousFaults(screen)).toEqual([]);

    await screen.click('[data-panel=log]');
    await screen.find('[data-panel=log-column]').press('Space');
    await screen.reload();
    expect(await mapShare(screen)).toBeGreaterThanOrEqual(0.75);
    expect(await screen.has('.log')).toBe(false);
  },

  'the menu holds the preferences, and Escape closes it without dropping the selection': async (visit) => {
    const screen = await visit();
    const switches = () =>
      screen
        .find('[data-preference]')
        .evaluateAll((all) =>
          all.map((each) => `${each.dataset.preference} ${(each as HTMLInputElement).checked}`),
        );
    await screen.import(saveOf(foyToMove()));
    await screen.click('[data-roster=foy-4e-leger]');
    await screen.click('.menu');
    await screen.click('[data-preference=warnings]');
    expect(await switches()).toEqual(['dispatches true', 'warnings false']);
    expect(await seriousFaults(screen)).toEqual([]);
    await screen.page.keyboard.press('Escape');
    expect(await screen.has('.menu[aria-expanded=false]:focus')).toBe(true);
    expect(await screen.has('[data-emphasis=selected]')).toBe(true);
    await screen.reload();
    await screen.click('.menu');
    expect(await switches()).toEqual(['dispatches true', 'warnings false']);
    await screen.click('.prompt .who');
    expect(await switches()).toEqual([]);
  },

  'a banner with too many buttons keeps to one line, and the menu shows them all': async (visit) => {
    const screen = await visit({ locale: 'fr-FR' });
    await screen.import(saveOf(foyToMove()));
    const before = await Promise.all(['.banner', '.menu'].map((part) => boxOf(screen, part)));
    await screen.find('.banner nav').evaluate((nav) => {
      for (let more = 0; more < 4; more++) nav.prepend(nav.firstChild!.cloneNode(true));
    });
    expect(await Promise.all(['.banner', '.menu'].map((part) => boxOf(screen, part)))).toEqual(before);
    await screen.click('.menu');
    await screen.click('.banner nav a');
    await screen.page.waitForSelector('.home');
  },

  'a counter walks its path and back, and takes its clicks at its new hex meanwhile': async (visit) => {
    const screen = await visit({ reducedMotion: 'no-preference', prepare: FREEZING });
    const game = await Mirror.importing(screen, saveOf(foyToMove()));
    await game.play({ type: 'move', units: [LIGHT], to: hex('2312'), facing: 0 });
    const way = await walkOf(screen, 'foy-4e-leger');
    const moved = game.table.events(null).findLast((event) => event.type === 'moved')!;
    expect(way.map((name) => hex(name!))).toEqual([moved.from, ...moved.path]);
    expect(way.length).toBeGreaterThan(3);
    const { x, y, width, height } = await boxOf(screen, '[data-hex="2312"]');
    const hit = await screen.page.evaluate(
      ([left, top]) =>
        document.elementFromPoint(left, top)!.closest('[data-unit]')?.getAttribute('data-unit'),
      [x + width / 2, y + height / 2],
    );
    expect(hit).toBe('foy-4e-leger');

    await screen.click('[data-control=undo]');
    expect(await walkOf(screen, 'foy-4e-leger')).toEqual(way.toReversed());
  },

  'nothing walks after a reload, or for one who asks for less motion': async (visit) => {
    const screen = await visit({ prepare: FREEZING });
    const game = await Mirror.importing(screen, saveOf(foyToMove()));
    await game.play({ type: 'move', units: [LIGHT], to: hex('2312'), facing: 0 });
    expect(await walkOf(screen, 'foy-4e-leger')).toEqual([]);
    await screen.page.emulateMedia({ reducedMotion: 'no-preference' });
    await screen.reload();
    expect(await walkOf(screen, 'foy-4e-leger')).toEqual([]);
  },
});
