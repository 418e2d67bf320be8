import { expect } from 'vitest';
import { readLesson } from '../../src/web/tutorial/lesson.ts';
import { seriousFaults } from './support/axe.ts';
import { PHONE, type Screen } from './support/screen.ts';
import { browserSuite } from './support/suite.ts';

const { chapters } = readLesson();
const steps = chapters.flatMap((chapter) => chapter.steps);

const stepOn = (screen: Screen) => screen.find('.coach').getAttribute('data-step');
const reach = (screen: Screen, id: string) => screen.page.waitForSelector(`.coach[data-step=${id}]`);

async function begin(screen: Screen, chapter?: string) {
  await screen.find('a[href="#tutorial"]').click();
  await reach(screen, 'welcome');
  if (chapter)
    await screen
      .find('.coach select')
      .selectOption({ index: chapters.findIndex(({ id }) => id === chapter) });
}

/** In the page: the one thing that the coach points at, 'unseen' if it or the words are hidden, or null. */
function cue(): { x: number; y: number } | 'unseen' | null {
  const hexes = [...document.querySelectorAll('.game:has(.coach[data-asks=true]) .qb-noted')];
  const target =
    document.querySelector('[data-pointed], [data-coach=next][aria-disabled=false]') ??
    (hexes.length === 1 ? hexes[0] : null);
  if (!target) return null;
  const shows = (element: Element, within: string, down: number) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const point = { x: x + width / 2, y: y + height * down };
    return document.elementFromPoint(point.x, point.y)?.closest(within) ? point : null;
  };
  const words = document.querySelector('.coach .words')!;
  const onScreen = shows(words, '.coach', 0.02) && shows(words, '.coach', 0.98);
  return (
    (onScreen && shows(target, target.matches('.qb-noted') ? '.map-area' : 'button, [data-facing]', 0.5)) ||
    'unseen'
  );
}

/** Clicks whatever the coach points at, never scrolling, until a step opens. Returns the steps seen. */
async function followTo(screen: Screen, last: string) {
  const seen = new Set<string>();
  for (let clicks = 0; clicks < 100; clicks++) {
    let at: ReturnType<typeof cue> = null;
    await expect
      .poll(async () => (at = await screen.page.evaluate(cue)), { timeout: 30_000, interval: 20 })
      .not.toBeNull();
    const step = (await stepOn(screen))!;
    seen.add(step);
    if (at === 'unseen') throw new Error(`Off screen at "${step}"`);
    if (step === last) return [...seen];
    await screen.page.mouse.click(at!.x, at!.y);
    // Off the button, whose hexes are highlighted too while it is pointed at.
    await screen.page.mouse.move(0, 0);
  }
  throw new Error(`Stuck at "${await stepOn(screen)}"`);
}

browserSuite('the tutorial', {
  async 'leads a French phone through every step, saves nothing, and opens a first game'(visit) {
    const screen = await visit({ ...PHONE, locale: 'fr-FR' });
    await begin(screen);
    expect(await followTo(screen, steps.at(-1)!.id)).toEqual(steps.map(({ id }) => id));
    expect(await screen.find('.score strong').allInnerTexts()).toEqual(['6', '4']);
    expect(await seriousFaults(screen)).toEqual([]);

    await screen.click('[data-coach=first-game]');
    await screen.page.waitForSelector('.game:not(:has(.coach))');
    expect(await screen.find('.banner h1').textContent()).toContain('QB1');
    await screen.goHome();
    expect(await screen.find('.games > li').count()).toBe(1);
    expect(await screen.text('.games > li')).toMatch(/Ordinateur\s: cadet/);
  },

  async 'turns back a wrong click, and keeps its place through a change of language and a reload'(visit) {
    const screen = await visit();
    await begin(screen, 'moving');
    await screen.click('[data-unit=fusiliers]');
    await screen.click('[data-hex="0806"]');
    expect(await screen.text('.coach [aria-live] .off-lesson')).toContain(
      'Click the Grenadiers, then hex 0506.',
    );
    expect(await screen.has('[data-unit=fusiliers][data-at="0906"]')).toBe(true);
    expect(await seriousFaults(screen)).toEqual([]);

    await followTo(screen, 'undo');
    await screen.click('[data-facing=SE]');
    expect([await stepOn(screen), await screen.has('.off-lesson')]).toEqual(['undo', false]);
    await screen.click('[data-coach=rule]');
    await screen
      .find('dialog[open]')
      .getByRole('heading', { name: /Zones of control/ })
      .first()
      .waitFor();
    await screen.page.keyboard.press('Escape');
    await screen.switchLanguage();
    expect(await screen.text('.coach .ask')).toContain('Annuler');

    await screen.reload();
    expect(await stepOn(screen)).toBe('march');
    await screen.click('[data-coach=restart]');
    await reach(screen, 'welcome');
    for (const [keys, step] of [
      ['Enter', 'ratings'],
      ['a', 'front'],
      ['f Control+Enter', 'groups'],
    ]) {
      for (const key of keys.split(' ')) await screen.page.keyboard.press(key);
      await reach(screen, step);
    }
  },

  async 'shows on the map the forced march and the hex taken in, where its words say so'(visit) {
    const screen = await visit();
    await begin(screen, 'moving');
    await followTo(screen, 'forced');
    await screen.click('[data-unit=voltigeurs]');
    await screen.page.waitForSelector('.map-area .qb-forced');
    await followTo(screen, 'shock');
    await screen.click('[data-unit=linie]');
    await screen.page.waitForSelector('.map-area .qb-owed');
    expect(await screen.text('.prompt-panel')).toContain('0505 and 0506: 10 against 5');
    await followTo(screen, 'strike');
    expect(await screen.text('.prompt-panel')).toContain('+1 open flank');
  },

  async 'leads back from an order given to the wrong group, with the right ones ticked in any order'(visit) {
    const screen = await visit(PHONE);
    await begin(screen, 'orders');
    await screen.click('[data-coach=next]');
    await screen.click('[data-order=group-voltigeurs]');
    await screen.click('[data-order=group-cuirassiers]');
    await screen.click('[data-choice=seal]');
    expect(await screen.text('.coach .off-lesson')).toContain('Tick both of Leblanc’s groups');
    expect(await followTo(screen, 'pick')).toEqual(['orders', 'pick']);
  },

  async 'points at the unit left out of an attack'(visit) {
    const screen = await visit();
    await begin(screen, 'shock');
    await followTo(screen, 'shock');
    await screen.click('.map-area [data-unit=grenadiers]');
    await screen.click('.map-area [data-unit=linie]');
    expect(await screen.text('.prompt-panel')).toContain('7 against 5');
    expect(await followTo(screen, 'advance')).toEqual(['shock', 'advance']);
  },

  async 'shows a counter beside the words as it is printed on the map'(visit) {
    const screen = await visit();
    await begin(screen);
    await screen.click('[data-coach=next]');
    await reach(screen, 'ratings');
    const printOf = (counter: string) =>
      screen.find(`${counter} .qb-face :is(path, rect, text)`).evaluateAll((parts) =>
        parts.map((part) => {
          const { fill, stroke, fontSize } = getComputedStyle(part);
          return part.matches('text') ? [fill, fontSize] : [fill, stroke];
        }),
      );
    const shown = await printOf('.coach');
    expect(shown.length).toBeGreaterThan(4);
    expect(shown).toEqual(await printOf('[data-unit=grenadiers]'));
  },

  async 'opens the first game with storage blocked, and warns'(visit) {
    const screen = await visit({
      prepare: `Object.defineProperty(window, 'indexedDB', { get() { throw new DOMException('', 'SecurityError'); } });`,
    });
    await begin(screen, 'victory');
    await followTo(screen, steps.at(-1)!.id);
    await screen.click('[data-coach=first-game]');
    await screen.page.waitForSelector('main:not(:has(.coach))');
    expect(await screen.has('.game')).toBe(true);
    expect(await screen.text('.notice')).toContain('full or blocked');
  },

  async 'hands the battle over to the player and the cadet'(visit) {
    const screen = await visit();
    await begin(screen, 'victory');
    await followTo(screen, steps.at(-1)!.id);
    await screen.click('[data-coach=next]');
    await screen.click('[data-order=group-cuirassiers]');
    await screen.click('[data-order=group-art-leblanc]');
    await screen.click('[data-choice=seal]');
    const enemyMarkers = () =>
      screen.find('.markers:not(.to-come) [data-side=allied]:not([aria-current=true])').count();
    while ((await enemyMarkers()) === 0) {
      await screen.page.waitForSelector('.controls[data-side=french]');
      await screen.find('[data-control=pass], [data-choice]').last().click();
    }
    expect(await screen.has('.notice, .off-lesson')).toBe(false);
  },
});
