import { expect } from 'vitest';
import { FRENCH, NORTH } from '../../src/battle/index.ts';
import { NO_ORDERS, PASS, type ActionOf } from '../../src/rules/index.ts';

import { seriousFaults } from './support/axe.ts';
import { battle, Mirror, saveOf, seeding, tableFor } from './support/mirror.ts';
import { moment } from './support/moments.ts';
import { foyToMove, hex, LIGHT, unit } from './support/openings.ts';
import { PHONE } from './support/screen.ts';
import { browserSuite } from './support/suite.ts';

browserSuite('playing', {
  'a move takes two clicks, its facing one more, and one undo takes back both': async (visit) => {
    const screen = await visit();
    const game = await Mirror.importing(screen, saveOf(foyToMove()));
    const march: ActionOf<'move'> = { type: 'move', units: [LIGHT], to: hex('2312'), facing: NORTH };
    await game.play(march);
    expect(screen.clicks).toBe(2);
    await game.hands.face(2);
    game.table.undo(FRENCH);
    game.table.act(FRENCH, { ...march, facing: 2 });
    await game.agreeExactly();

    await screen.reload();
    await screen.click('[data-control=undo]');
    game.table.undo(FRENCH);
    await game.agree();
    expect(await screen.has('[data-control=undo]:disabled')).toBe(true);
    await screen.reload();
    await game.agreeExactly();
  },

  'a refused hex says why, with its rule, and nothing changes': async (visit) => {
    const screen = await visit();
    const game = await Mirror.importing(screen, saveOf(foyToMove()));
    await game.hands.counter(LIGHT);
    await game.hands.hex(hex('1910'));
    expect(await screen.text('.prompt [role=alert]')).toMatch(/rule 4\.1\.1/);
    expect(await screen.text('.inspector')).toContain('1910');
    await game.agreeExactly();
  },

  'a double click does not answer the next prompt': async (visit) => {
    const screen = await visit({ prepare: seeding('double') });
    await screen.start('QB1');
    const game = new Mirror(screen, tableFor('QB1', 'double'));
    await screen.find('[data-control=pass]').dblclick();
    game.table.act(FRENCH, PASS);
    await game.agreeExactly();
  },

  'the odds show before a roll, the roll afterwards, and a line of the log notes its hexes': async (
    visit,
  ) => {
    const screen = await visit();
    const { save, action } = moment('square against a charge');
    const game = await Mirror.importing(screen, save);
    const odds = await screen.find('.odds').allInnerTexts();
    expect(odds).toHaveLength(3);
    for (const table of odds)
      expect([...table.matchAll(/(\d+)%/g)].reduce((sum, [, chance]) => sum + Number(chance), 0)).toBe(100);
    await game.play(action);
    expect(await screen.text('.news [data-kind=square]')).toMatch(/die \d/);
    await screen.point('.log [data-event=moved][data-kind=charge]');
    await screen.page.waitForSelector('[data-highlight=noted]', { state: 'attached' });
  },

  'QB2’s reinforcements enter from the tray, alone or as a stack, and must': async (visit) => {
    const screen = await visit({ prepare: seeding('tray') });
    await screen.start('QB2');
    const game = new Mirror(screen, tableFor('QB2', 'tray'));
    await game.play(PASS);
    await game.play({ type: 'orders', ...NO_ORDERS });
    await game.play({ type: 'orders', ...NO_ORDERS });
    await game.play({ type: 'pick', marker: battle.markerById.get('bachelu')! });
    expect(await screen.find('[data-counter]').count()).toBe(6);
    await screen.click('[data-control=end]');
    expect(await screen.text('.prompt [role=alert]')).toMatch(/rule 5\.2/);
    await game.play({ type: 'move', units: [unit('bachelu-2e-leger')], to: hex('2511'), facing: NORTH });
    const stack = [unit('bachelu-61e-ligne'), unit('bachelu-72e-ligne')];
    await game.play({ type: 'move', units: stack, to: hex('2611'), facing: NORTH });
    expect(await screen.find('[data-counter]').count()).toBe(3);
    await game.agreeExactly();
  },

  'the language follows the browser, is switched in play and is remembered': async (visit) => {
    const screen = await visit({ locale: 'fr-BE' });
    const language = (): Promise<string | null> => screen.find('html').getAttribute('lang');
    expect(await screen.text('.home header')).toContain('non officielle');
    await screen.import(saveOf(foyToMove()));
    expect(await language()).toBe('fr');
    expect(await screen.text('.prompt')).toContain('Marqueur Foy');
    await screen.switchLanguage();
    expect(await screen.text('.prompt')).toContain('Foy marker');
    expect(await screen.text('.log')).toContain('Foy marker');
    await screen.reload();
    expect(await language()).toBe('en');
  },

  'a phone shows map, prompt and buttons at once, and a double tap answers once': async (visit) => {
    const screen = await visit(PHONE);
    const { page } = screen;
    await screen.start('QB1');
    for (const part of ['.map-area', '.prompt .what', '.controls', '.banner .score', '.menu']) {
      const { x, y, width, height } = (await screen.find(part).boundingBox())!;
      expect([x >= 0, y >= 0, x + width <= 390, y + height <= 780], part).not.toContain(false);
    }
    const { x, y } = (await screen.find('[data-control=pass]').boundingBox())!;
    const touch = await page.context().newCDPSession(page);
    // Stamped by hand, so that a slow machine does not part the two taps.
    const start = Date.now() / 1000;
    for (const [step, type] of (['touchStart', 'touchEnd', 'touchStart', 'touchEnd'] as const).entries()) {
      const touchPoints = type === 'touchStart' ? [{ x: x + 20, y: y + 20 }] : [];
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + step * 0.06 });
    }
    await page.waitForSelector('.prompt[data-side=allied]');
    await screen.reload();
    expect(await screen.has('.prompt[data-side=allied][data-decision=deploy]')).toBe(true);
  },

  'axe finds nothing serious at home, in the orders, in a reaction or in the charts': async (visit) => {
    const screen = await visit();
    await screen.import(moment('orders with reserves').save);
    await screen.click('.hand-over button');
    expect(await seriousFaults(screen)).toEqual([]);
    await screen.import(moment('square against a charge').save);
    await screen.point('[data-emphasis=selected]');
    expect(await seriousFaults(screen)).toEqual([]);
    await screen.click('[data-open=charts]');
    for (const page of [5, 4, 1, 3]) await screen.click(`.tabs :nth-child(${page})`);
    expect(await screen.has('.chart [data-standing=printed]')).toBe(true);
    expect(await seriousFaults(screen)).toEqual([]);
    await screen.goHome();
    expect(await seriousFaults(screen)).toEqual([]);
  },
});
