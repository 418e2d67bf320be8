import { expect } from 'vitest';
import { FRENCH } from '../../src/battle/index.ts';
import { decisionOf, ELIMINATED, neighboursOf } from '../../src/rules/index.ts';
import { tableWhere } from '../support/games.ts';
import { seriousFaults } from './support/axe.ts';
import { battle, Mirror, saveOf } from './support/mirror.ts';
import { foyToMove, hex, LIGHT } from './support/openings.ts';
import { PHONE, type Screen } from './support/screen.ts';
import { browserSuite } from './support/suite.ts';

const texts = (screen: Screen, selector: string) => screen.find(selector).allInnerTexts();

browserSuite('knowing where you stand', {
  'pointing gives the ground, the path and its cost, or why not, with a way to the rule': async (visit) => {
    const screen = await visit();
    const game = await Mirror.importing(screen, saveOf(foyToMove()));
    await game.hands.counter(LIGHT);
    await screen.point('[data-hex="2312"]');
    expect(await screen.text('.hex-card')).toMatch(
      /2312 · Clear · level \d · Road\s+Movement cost: [\d.]+ of 4/,
    );
    expect(await screen.has('.qb-move .qb-cost')).toBe(true);

    const { x, y } = await screen.point('[data-hex="2215"]');
    expect(await screen.text('.hex-card')).toContain('rule 4.1.1');
    await screen.page.mouse.click(x, y, { button: 'right' });
    await screen.click('.hex-card [data-rule="4.1.1"]');
    await screen.page.waitForSelector('dialog.rulebook[open]');
    await game.agreeExactly();
  },

  'the units and the formations that have yet to act are on screen': async (visit) => {
    const screen = await visit();
    const game = await Mirror.importing(screen, saveOf(foyToMove()));
    expect((await texts(screen, '.to-come [data-side]')).sort()).toEqual([
      'Bachelu••',
      'Bijlandt••',
      'Foy•',
      'Piré••',
      'Weimar••',
    ]);
    expect(await texts(screen, '[data-roster]')).toHaveLength(5);
    await screen.click('[data-roster=foy-4e-leger]');
    await game.hands.hex(hex('2312'));
    expect(await texts(screen, '[data-roster]')).toHaveLength(4);
    expect(await screen.has('[data-roster=foy-4e-leger]')).toBe(false);
  },

  'on a phone, a flag brings its objective into view, and again after a pan': async (visit) => {
    const screen = await visit(PHONE);
    await screen.start('QB1');
    const flag = screen.find('.flags button').first();
    const onScreen = () =>
      screen.page.evaluate(() => {
        // This battalion is set up beside the crossroads.
        const { top, bottom } = document.querySelector('[data-unit$="2-2-nassau"]')!.getBoundingClientRect();
        const field = document.querySelector('.map-area')!.getBoundingClientRect();
        return top >= field.top && bottom <= field.bottom;
      });
    expect(await onScreen()).toBe(false);
    await flag.tap();
    await expect.poll(onScreen).toBe(true);
    await screen.page.mouse.move(150, 410);
    await screen.page.mouse.down();
    await screen.page.mouse.move(150, 100, { steps: 4 });
    await screen.page.mouse.up();
    await expect.poll(onScreen).toBe(false);
    await flag.tap();
    await expect.poll(onScreen).toBe(true);
    expect(await seriousFaults(screen)).toEqual([]);
  },

  'on a phone, the orders open on the groups, and name what lies below them': async (visit) => {
    const screen = await visit(PHONE);
    await screen.import(
      saveOf(tableWhere((game) => game.position.turn === 4 && decisionOf(game)?.kind === 'orders')),
    );
    await screen.click('.hand-over button');
    expect(await screen.text('.prompt .hint')).toContain('Below the list: Reserves to commit.');
    const first = screen.find('[data-order]').first();
    expect(await first.getAttribute('data-order')).toMatch(/^group-/);
    const [tick, controls] = [(await first.boundingBox())!, (await screen.find('.controls').boundingBox())!];
    expect(tick.y + tick.height).toBeLessThan(controls.y);
  },

  'each overlay has a key and a button': async (visit) => {
    const screen = await visit();
    const game = await Mirror.importing(screen, saveOf(foyToMove()));
    await game.hands.counter(LIGHT);
    const marks = {
      v: '[data-overlay=unseen]',
      z: '[data-overlay=zone]',
      g: '[data-overlay=group]',
      c: '[data-overlay=command]',
      n: '.qb-index',
    };
    for (const [key, mark] of Object.entries(marks)) {
      expect(await screen.has(mark), key).toBe(false);
      await screen.page.keyboard.press(key);
      expect(await screen.has(mark), key).toBe(true);
    }
    await screen.click('[data-overlay-switch=bare]');
    expect(await screen.has('[data-unit]')).toBe(false);
    await screen.page.keyboard.press('h');
    await screen.click('.overlay-bar .fold');
    expect(await seriousFaults(screen)).toEqual([]);
    await screen.page.keyboard.press('?');
    await screen.page.waitForSelector('dialog.key-help');
    expect(await seriousFaults(screen)).toEqual([]);
    await game.agreeExactly();
  },

  'the armies and the turn track are one click away, and the line of a test lights its unit’s hex': async (
    visit,
  ) => {
    const screen = await visit();
    const table = tableWhere(({ position, play }) => position.turn === 7 && play.played.length > 12);
    await screen.import(saveOf(table));
    const lost = battle.units.filter((_, unit) => table.view(null).position.step[unit] === ELIMINATED);
    expect(lost.length).toBeGreaterThan(0);
    await screen.point('.log [data-event=test]');
    await screen.page.waitForSelector('.qb-noted', { state: 'attached' });

    await screen.click('[data-open=armies]');
    const listed = await screen
      .find('[data-lost]')
      .evaluateAll((all) => all.map((each) => each.dataset.listed));
    expect(listed.sort()).toEqual(lost.map(({ id }) => id).sort());
    expect(await screen.text('.army[data-side=french] p')).toContain(
      `Units lost: ${lost.filter(({ side }) => side === FRENCH).length} of`,
    );
    expect(await seriousFaults(screen)).toEqual([]);
    await screen.page.keyboard.press('Escape');
    await screen.click('.clock');
    expect(await screen.text('dialog tr[aria-current=true]')).toContain('Turn 7');
  },

  'on a phone a long press asks, a tap moves, and a pan or a pinch moves no counter': async (visit) => {
    const screen = await visit(PHONE);
    const { page } = screen;
    const game = await Mirror.importing(screen, saveOf(foyToMove()));
    const session = await page.context().newCDPSession(page);
    const touch = (
      type: 'touchStart' | 'touchMove' | 'touchEnd',
      ...touchPoints: { x: number; y: number }[]
    ) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    const middle = async (name: string) => {
      const { x, y, width, height } = (await screen.find(`[data-hex="${name}"]`).boundingBox())!;
      return { x: x + width / 2, y: y + height / 2 };
    };
    await screen.find('[data-roster=foy-4e-leger]').tap();

    for (const next of neighboursOf(battle, hex('2611')).map((each) => battle.grid.name(each))) {
      const at = await middle(next);
      const hit = await page.evaluate(
        ({ x, y }) =>
          [-7, 7]
            .flatMap((dx) =>
              [-7, 7].map(
                (dy) => document.elementFromPoint(x + dx, y + dy)?.closest('[data-facing]') ?? null,
              ),
            )
            .some(Boolean),
        at,
      );
      expect(hit, `an arrow covers ${next}`).toBe(false);
    }

    await touch('touchStart', await middle('2412'));
    await page.waitForSelector('.hex-card[data-held] .note');
    await touch('touchEnd');

    const from = await middle('2412');
    await touch('touchStart', from);
    for (const step of [15, 30, 45]) await touch('touchMove', { x: from.x + step, y: from.y });
    await touch('touchEnd');
    const panned = await middle('2412');
    expect(panned.x).toBeGreaterThan(from.x + 20);

    const apart = async () => (await middle('2411')).x - (await middle('2412')).x;
    const before = await apart();
    await touch('touchStart', panned, { x: panned.x + 50, y: panned.y });
    for (const gap of [60, 70]) await touch('touchMove', panned, { x: panned.x + gap, y: panned.y });
    await touch('touchEnd');
    expect(await apart()).toBeGreaterThan(before);
    await game.agree();

    const { x, y } = await middle('2412');
    await page.touchscreen.tap(x, y);
    await page.waitForSelector('[data-unit=foy-4e-leger][data-at="2412"]');
    expect(await seriousFaults(screen)).toEqual([]);
  },
});
