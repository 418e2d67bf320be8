import { FACING_NAMES, type Facing, type Hex, type Unit } from '../../../src/battle/index.ts';
import {
  countOf,
  decisionOf,
  formationsOfPair,
  groupOf,
  testOptions,
  WAITING,
  type Action,
  type ActionOf,
  type View,
} from '../../../src/rules/index.ts';
import type { Screen } from './screen.ts';

/** A mouse, or a thumb. */
export type Pointing = Pick<Screen, 'page' | 'has' | 'click'>;

/** Turns an action into the clicks that a player would make, at the prompt of this view. */
export class Hands {
  private readonly screen: Pointing;
  private readonly view: View;

  constructor(screen: Pointing, view: View) {
    this.screen = screen;
    this.view = view;
  }

  async play(action: Action): Promise<void> {
    const { battle, position } = this.view;
    const { kind } = decisionOf(this.view)!;
    switch (action.type) {
      case 'pass':
        return this.end('pass');
      case 'face':
        await this.hex(action.hex);
        return this.face(action.facing);
      case 'orders':
        return this.orders(action);
      case 'pick': {
        const covered =
          battle.markers[action.marker].kind === 'division'
            ? formationsOfPair(this.view, action.marker)
            : [action.marker];
        return this.choose(
          `pick-${battle.markers[covered.find((each) => this.view.play.due[each] > 0)!].id}`,
        );
      }
      case 'test': {
        if (kind !== 'status') await this.counter(action.unit);
        const [leader] = testOptions(this.view).find((group) => group.includes(action.unit))!;
        return this.choose(`test-${battle.units[leader].id}`);
      }
      case 'fire':
        if (kind === 'reactionFire') return this.choose(`fire-${battle.grid.name(action.target)}`);
        await this.counter(action.unit);
        await this.hex(action.target);
        return this.choose('roll');
      case 'move':
      case 'charge':
        return this.move(action);
      case 'square':
        if (kind === 'move')
          await this.counter(
            position.hex.findIndex(
              (hex, unit) => hex === action.hex && battle.units[unit].type === 'infantry',
            ),
          );
        return this.choose('square');
      case 'shock':
      case 'salvo':
        if (action.type === 'shock') await this.hex(action.target);
        await this.tray(action.units);
        return this.choose('roll');
      case 'evade':
        await this.choose('facing');
        await this.hex(action.to);
        return this.face(action.facing);
      case 'counterCharge':
        return this.choose('counter-charge');
      case 'recoil': {
        const way = `recoil-${action.path.map((hex) => battle.grid.name(hex)).join('-')}`;
        const end = action.path.at(-1)!;
        await this.hex(end);
        if (await this.isChosen(end)) await this.choose(way);
        return;
      }
      case 'advance':
        if (!(await this.isChosen(action.to))) await this.hex(action.to);
        await this.tray(action.units, true);
        return this.face(action.facing);
      case 'commander':
        return this.hex(action.to);
    }
  }

  /** Ends a step or the activation, whatever the warning that nothing has been done. */
  async end(control: 'pass' | 'end'): Promise<void> {
    await this.screen.click(`[data-control=${control}]`);
    if (await this.screen.has('.prompt .alert:not(:has([data-rule]))'))
      await this.screen.click(`[data-control=${control}]`);
  }

  /** A click on a counter counts as one on its hex. */
  hex(hex: Hex): Promise<void> {
    const name = this.view.battle.grid.name(hex);
    return this.screen.click(`[data-hex="${name}"], [data-at="${name}"], [data-post="${name}"]`);
  }

  counter(unit: Unit): Promise<void> {
    return this.screen.click(`[data-unit="${this.view.battle.units[unit].id}"]`);
  }

  face(facing: Facing): Promise<void> {
    return this.screen.click(`[data-facing=${FACING_NAMES[facing]}]`);
  }

  choose(id: string): Promise<void> {
    return this.screen.click(`[data-choice="${id}"]`);
  }

  private isChosen(hex: Hex): Promise<boolean> {
    return this.screen.has(`[data-hex="${this.view.battle.grid.name(hex)}"][data-highlight=chosen]`);
  }

  /** Presses the tray's counters until these units, and no others, are in hand. */
  private async tray(units: readonly Unit[], namingFirst = false): Promise<void> {
    const wanted = units.map((unit) => this.view.battle.units[unit].id);
    for (let presses = 0; presses < 12; presses++) {
      const pressed = await this.screen.page.evaluate(() =>
        [...document.querySelectorAll<HTMLElement>('[data-counter][aria-pressed=true]')].map(
          ({ dataset }) => dataset.counter!,
        ),
      );
      const surplus = pressed.find((id) => !wanted.includes(id));
      const missing = wanted.find((id) => !pressed.includes(id));
      // An advance always has a party in hand: dropping one takes up another, so it is quicker to name one.
      const next = namingFirst && presses === 0 ? (missing ?? surplus) : (surplus ?? missing);
      if (!next) return;
      await this.screen.click(`[data-counter="${next}"]`);
    }
    throw new Error(`The tray does not settle on ${wanted.join()}`);
  }

  private async move(action: ActionOf<'move' | 'charge'>): Promise<void> {
    const { battle, position } = this.view;
    const { units, to, facing } = action;
    const from = position.hex[units[0]];
    if (from !== WAITING) await this.counter(units[0]);
    await this.tray(units);
    if (action.type === 'charge') await this.hex(action.target);
    if (to !== from) await this.hex(to);
    const arrived =
      to !== from &&
      (await this.screen.has(
        `.map-area:has([data-unit="${battle.units[units[0]].id}"][data-at="${battle.grid.name(to)}"])` +
          ` [data-facing=${FACING_NAMES[facing]}][data-suggested]`,
      ));
    if (!arrived) await this.face(facing);
  }

  private async orders({ reserves, specials, pair, groups }: ActionOf<'orders'>): Promise<void> {
    const { battle } = this.view;
    const tick = (id: string): Promise<void> => this.screen.click(`[data-order="${id}"]`);
    if (await this.screen.has('.hand-over')) await this.screen.click('.hand-over button');
    for (const formation of new Set(reserves))
      await tick(`reserve-${battle.markers[formation].id}-${countOf(reserves, formation)}`);
    for (const marker of specials) await tick(`special-${battle.markers[marker].id}`);
    if (pair !== null) await tick(`pair-${battle.markers[pair].id}`);
    for (const unit of groups) await tick(`group-${battle.units[groupOf(this.view, unit, pair)].id}`);
    await this.choose('seal');
    if (await this.screen.has('[data-choice=seal-anyway]')) await this.choose('seal-anyway');
  }
}
