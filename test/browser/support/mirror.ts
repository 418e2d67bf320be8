import { expect } from 'vitest';
import { FRENCH, scenarioOf, standardBattle } from '../../../src/battle/index.ts';
import { openSave, printSave, writeSave } from '../../../src/record/index.ts';
import {
  ascending,
  deciders,
  decisionOf,
  isSeenBy,
  seedFrom,
  type Action,
  type View,
} from '../../../src/rules/index.ts';
import { Table } from '../../../src/table/index.ts';
import { createText, describeEvent, describePrompt } from '../../../src/text/index.ts';
import { Hands, type Pointing } from './hands.ts';
import type { Screen } from './screen.ts';

export const battle = standardBattle();
export const english = createText('en');

export function tableFor(scenario: string, phrase: string): Table {
  return Table.start(battle, scenarioOf(battle, scenario)!, seedFrom(phrase));
}

export function saveOf(table: Table): string {
  return printSave(writeSave(table.record));
}

/** The view of the side that the app asks next. */
export function nextView(table: Table): View {
  return table.view(deciders(table.record.game).at(0) ?? null);
}

/** A script that makes the first seed that a page draws the one that this phrase stands for. */
export function seeding(phrase: string): string {
  return `{
    const real = crypto.getRandomValues;
    crypto.getRandomValues = (bytes) => {
      crypto.getRandomValues = real;
      bytes.set(${JSON.stringify([...Buffer.from(seedFrom(phrase), 'hex')])});
      return bytes;
    };
  }`;
}

/** A game played twice over: in the app by clicks, and on a table of the test's own. */
export class Mirror {
  readonly screen: Screen;
  readonly table: Table;
  pointing: Pointing;
  /** The page's language. */
  text = english;

  constructor(screen: Screen, table: Table) {
    this.screen = screen;
    this.table = table;
    this.pointing = screen;
  }

  static async importing(screen: Screen, save: string): Promise<Mirror> {
    await screen.import(save);
    return new Mirror(screen, Table.resume(openSave(save, battle)));
  }

  get hands(): Hands {
    return new Hands(this.pointing, nextView(this.table));
  }

  async play(action: Action | 'endActivation'): Promise<void> {
    const side = nextView(this.table).side!;
    if (action === 'endActivation') {
      await this.hands.end('end');
      expect(this.table.endActivation(side)).toBeNull();
    } else {
      await this.hands.play(action);
      // The app lists units in order, whatever the order in which they were chosen.
      const listed = 'units' in action ? { ...action, units: ascending(action.units) } : action;
      expect(this.table.act(side, listed)).toBeNull();
    }
    await this.agree();
  }

  /** The page shows the table's prompt and latest events, and every counter where the table has it. */
  async agree(): Promise<void> {
    const view = nextView(this.table);
    const { entries } = this.table.record;
    const gesture = entries.slice(entries.findLastIndex(({ follows }) => !follows));
    const expected = {
      news: gesture
        .flatMap(({ events }) => events.filter((event) => isSeenBy(event, null)))
        .map((event) => describeEvent(this.text, battle, event))
        .map(({ text, detail }) => `${text} ${detail}`),
      decision: decisionOf(view)?.kind ?? 'over',
      ...describePrompt(this.text, view, view.side ?? FRENCH),
      counters: view.position.hex
        .flatMap((hex, unit) => (hex < 0 ? [] : `${battle.units[unit].id} ${battle.grid.name(hex)}`))
        .sort(),
    };
    const read = (): Promise<object> =>
      this.screen.page.evaluate(() => ({
        news: [...document.querySelectorAll('.news p')].map(({ textContent }) => textContent),
        decision: document.querySelector<HTMLElement>('.prompt')?.dataset.decision,
        who: document.querySelector('.prompt .who')?.textContent ?? '',
        what: document.querySelector('.prompt .what')?.textContent,
        counters: [...document.querySelectorAll<SVGElement>('[data-unit][data-at]')]
          .map(({ dataset }) => `${dataset.unit} ${dataset.at}`)
          .sort(),
      }));
    await expect.poll(read, { interval: 20, timeout: 15_000 }).toEqual(expected);
  }

  /** The app's export is the table's save, byte for byte. */
  async agreeExactly(): Promise<void> {
    if (await this.screen.has('dialog[open]')) await this.screen.page.keyboard.press('Escape');
    const [theirs, ours] = [await this.screen.export(), saveOf(this.table)];
    const [played, expected] = [theirs, ours].map((save): unknown[] => JSON.parse(save).entries);
    // Entry by entry first, for a failure that can be read.
    expected.forEach((entry, place) => expect(played[place]).toEqual(entry));
    expect(theirs === ours).toBe(true);
  }
}
