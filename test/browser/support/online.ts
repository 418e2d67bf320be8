import { expect, inject } from 'vitest';
import { SIDE_NAMES } from '../../../src/battle/index.ts';
import { ascending, decisionOf } from '../../../src/rules/index.ts';
import type { Table } from '../../../src/table/index.ts';
import { Host } from '../../online/support/host.ts';
import { Hands } from './hands.ts';
import type { Screen } from './screen.ts';
import type { Gesture } from './sparing.ts';
import { browserSuite, type Visit } from './suite.ts';

/** A suite whose server hosts games, and may be stopped. */
export function onlineSuite(
  title: string,
  tests: Record<string, (visit: Visit, host: Host) => Promise<void>>,
) {
  let host: Host;
  const serve = async () => {
    host = new Host({ root: inject('builtApp') });
    await host.start();
    return { url: host.url, close: () => host.close() };
  };
  const bound = Object.entries(tests).map(([name, body]) => [name, (visit: Visit) => body(visit, host)]);
  browserSuite(
    title,
    Object.fromEntries(bound),
    serve,
    /WebSocket connection to|status of 4\d\d|net::ERR_(FAILED|CONNECTION)/,
  );
}

export async function connected(screen: Screen) {
  await screen.page.waitForSelector('[data-connection=connected]');
  screen.isOnline = true;
  return screen;
}

export async function follow(screen: Screen, link: string) {
  await screen.page.goto(link);
  return screen;
}

export async function openMenu(screen: Screen, what: string) {
  if (await screen.find('.menu').isVisible()) await screen.find('.menu').click();
  await screen.find(`.banner [data-open=${what}]`).click();
}

/** Two browsers at one game, by side, and the table that they should agree with. */
export class Pair {
  readonly screens: Screen[];
  readonly table: Table;

  constructor(screens: Screen[], table: Table) {
    this.screens = screens;
    this.table = table;
  }

  async play(side: 0 | 1, gesture: Gesture) {
    const hands = new Hands(this.screens[side], this.table.view(side));
    if (gesture === 'endActivation') {
      await hands.end('end');
      expect(this.table.endActivation(side)).toBeNull();
    } else {
      await hands.play(gesture);
      expect(
        this.table.act(side, 'units' in gesture ? { ...gesture, units: ascending(gesture.units) } : gesture),
      ).toBeNull();
    }
    await this.agree();
  }

  /** Both have heard the same, and show the table's prompt and counters. */
  async agree() {
    const view = this.table.view(null);
    const { battle, position } = view;
    const read = (screen: Screen) =>
      screen.page.evaluate(() => ({
        revision: document.querySelector<HTMLElement>('.online')?.dataset.revision,
        decision: document.querySelector<HTMLElement>('.prompt')?.dataset.decision,
        counters: [...document.querySelectorAll<SVGElement>('[data-unit][data-at]')]
          .map(({ dataset }) => `${dataset.unit} ${dataset.at}`)
          .sort(),
      }));
    const expected = {
      decision: decisionOf(view)?.kind ?? 'over',
      counters: position.hex
        .flatMap((hex, unit) => (hex < 0 ? [] : `${battle.units[unit].id} ${battle.grid.name(hex)}`))
        .sort(),
    };
    await expect
      .poll(
        async () => {
          const [french, allied] = await Promise.all(SIDE_NAMES.map((_, side) => read(this.screens[side])));
          return { french, allied, inStep: french.revision === allied.revision };
        },
        { interval: 20, timeout: 30_000 },
      )
      .toMatchObject({ french: expected, allied: expected, inStep: true });
  }
}
