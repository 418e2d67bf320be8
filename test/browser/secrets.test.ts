import { expect } from 'vitest';
import { ALLIED, FRENCH } from '../../src/battle/index.ts';
import { NO_ORDERS, PASS, type Orders } from '../../src/rules/index.ts';
import type { Table } from '../../src/table/index.ts';
import { battle, Mirror, saveOf, tableFor } from './support/mirror.ts';
import type { Screen } from './support/screen.ts';
import { browserSuite } from './support/suite.ts';

const unit = (id: string): number => battle.unitById.get(id)!;
const marker = (id: string): number => battle.markerById.get(id)!;

const FRENCH_ORDERS: Orders = { ...NO_ORDERS, groups: [unit('foy-100e-ligne')] };
const ALLIED_ORDERS: Orders = {
  reserves: [],
  specials: [marker('orange')],
  pair: marker('perponcher'),
  groups: [unit('bijlandt-27-jagers-hollandais')],
};

function sealed(...orders: Orders[]): Table {
  const table = tableFor('QB1', 'secrets');
  for (const side of [FRENCH, ALLIED] as const) table.act(side, PASS);
  orders.forEach((each, side) => expect(table.act(side as 0 | 1, { type: 'orders', ...each })).toBeNull());
  return table;
}

/** All that the page holds, seen or not, with the mouse out of the way. */
async function markup(screen: Screen): Promise<string> {
  await screen.page.mouse.move(0, 0);
  await screen.reload();
  return screen.page.evaluate(() => document.body.innerHTML.replace(/ style="[^"]*"/g, ''));
}

browserSuite('secrets', {
  'a hand-over screen comes before each side’s orders, after a reload too': async (visit) => {
    const screen = await visit();
    const game = await Mirror.importing(screen, saveOf(sealed()));
    const isHandingTo = async (side: string): Promise<void> => {
      await screen.page.waitForSelector(`.hand-over[data-side=${side}]`);
      expect(await screen.has('.orders, .secret-buttons, [data-emphasis=selected], .inspector .unit')).toBe(
        false,
      );
    };
    await isHandingTo('french');
    await screen.click('.hand-over button');
    await game.hands.counter(unit('foy-4e-leger'));
    expect(await screen.text('[data-order][aria-checked=true]')).toContain('Foy');
    await game.hands.choose('seal');
    expect(await screen.text('.prompt .alert')).toContain('2 orders are unspent');
    await game.hands.choose('seal-anyway');
    game.table.act(FRENCH, { type: 'orders', ...FRENCH_ORDERS });

    await isHandingTo('allied');
    await screen.click('.hand-over button');
    await screen.click('[data-order=pair-perponcher]');
    await screen.reload();
    await isHandingTo('allied');
    await game.play({ type: 'orders', ...ALLIED_ORDERS });
    expect(await screen.has('.hand-over')).toBe(false);
    await game.agreeExactly();
  },

  'the page is the same whatever has been sealed': async (visit) => {
    const screen = await visit();
    const pageFor = async (table: Table): Promise<string> => {
      await screen.import(saveOf(table));
      return markup(screen);
    };
    expect(await pageFor(sealed(FRENCH_ORDERS))).toBe(await pageFor(sealed(NO_ORDERS)));
    expect(await pageFor(sealed(FRENCH_ORDERS, ALLIED_ORDERS))).toBe(
      await pageFor(sealed(NO_ORDERS, NO_ORDERS)),
    );
  },

  'a side’s secrets show only while its button is held, by pointer or by key': async (visit) => {
    const screen = await visit();
    const { mouse, keyboard } = screen.page;
    await screen.import(saveOf(sealed(FRENCH_ORDERS, ALLIED_ORDERS)));
    const isHidden = (): Promise<unknown> => screen.page.waitForSelector('.secrets', { state: 'detached' });

    await screen.point('.secret-buttons [data-side=allied]');
    await mouse.down();
    expect(await screen.text('.secrets')).toMatch(/Bijleveld[^]*Perponcher[^]*Orange/);
    expect(await screen.text('.secrets')).not.toContain('léger');
    await mouse.up();
    await isHidden();

    await mouse.down();
    await screen.page.waitForSelector('.secrets');
    await mouse.move(0, 0);
    await isHidden();
    await mouse.up();

    await screen.find('.secret-buttons [data-side=french]').focus();
    await keyboard.down('Space');
    expect(await screen.text('.secrets')).toContain('4e léger');
    expect(await screen.text('.secrets')).not.toContain('Orange');
    await keyboard.up('Space');
    await isHidden();
  },

  'each player sees his orders at the first press, however the other has looked at his': async (visit) => {
    const screen = await visit({ hasTouch: true });
    const { mouse, keyboard } = screen.page;
    const touch = await screen.page.context().newCDPSession(screen.page);
    await screen.import(saveOf(sealed(FRENCH_ORDERS, ALLIED_ORDERS)));
    /** Each presses a button, and returns how to let go. */
    const ways: ((button: string) => Promise<() => Promise<unknown>>)[] = [
      async (button) => {
        await screen.point(button);
        await mouse.down();
        return () => mouse.up();
      },
      async (button) => {
        const touchPoints = [await screen.point(button)];
        await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
        return () => touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      },
      async (button) => {
        await screen.find(button).focus();
        await keyboard.down('Space');
        // A quick typist lets go of Tab only now.
        await keyboard.up('Tab');
        return () => keyboard.up('Space');
      },
    ];
    for (const first of ways)
      for (const second of ways)
        for (const [side, press] of [
          ['french', first],
          ['allied', second],
        ] as const) {
          const release = await press(`.secret-buttons [data-side=${side}]`);
          await screen.page.evaluate(() => new Promise(requestAnimationFrame));
          expect(await screen.find('.secrets').getAttribute('data-side')).toBe(side);
          await release();
          await screen.page.waitForSelector('.secrets', { state: 'detached' });
        }
  },
});
