import { expect, test } from 'vitest';
import { Brawler } from '../../src/ai/index.ts';
import { SIDES } from '../../src/battle/index.ts';
import { deciders, isDeciding, Random } from '../../src/rules/index.ts';
import { finalityOf, type Finality } from '../../src/web/play/decisions/finality.ts';
import { act, NOTHING } from '../../src/web/play/decisions/offer.ts';
import { battle, english, tableFor } from '../browser/support/mirror.ts';

test.each(['QB1', 'QB2'])('what is foreseen of Undo is what the table then allows, in %s', (scenario) => {
  const met = new Set<Finality>();
  for (const seed of ['one', 'two', 'three']) {
    const table = tableFor(scenario, seed);
    const player = new Brawler(Random.from(seed));
    for (let side; (side = deciders(table.record.game).at(0)) !== undefined;) {
      const view = table.view(side);
      const action = player.decide(view, side);
      const context = { side, view, shown: table.view(null), selection: NOTHING, text: english };
      const foreseen = finalityOf(context, act(action));
      table.act(side, action);
      const goesOn = isDeciding(table.record.game, side);
      const found = table.undoer !== side ? 'final' : goesOn ? 'open' : 'untilEnemy';
      expect({ action, finality: foreseen }).toEqual({ action, finality: found });
      met.add(found);
    }
  }
  expect(met.size).toBe(3);
});

test('an action shown as open to Undo stays so, whatever the enemy’s standing orders', () => {
  const always = { square: 'always', evade: 'always', counterCharge: 'always' } as const;
  const answers = { ...always, reactionFire: 'automatic', recoil: 'automatic' } as const;
  const met = new Set<string>();
  for (const scenario of ['QB1', 'QB2']) {
    const table = tableFor(scenario, 'standing orders');
    const player = new Brawler(Random.from(scenario));
    for (const side of SIDES) {
      const own = battle.formations.filter((formation) => formation.side === side);
      table.standingOrders[side] = {
        formations: Object.fromEntries(own.map(({ id }) => [id, answers])),
        units: {},
      };
    }
    for (let side; (side = deciders(table.record.game).at(0)) !== undefined;) {
      const view = table.view(side);
      const action = player.decide(view, side);
      const context = { side, view, shown: table.view(null), selection: NOTHING, text: english };
      const foreseen = finalityOf(context, act(action), table.standingOrders[side]);
      table.act(side, action);
      met.add(`${foreseen}, ${table.undoer === side ? 'undoable' : 'closed'}`);
    }
  }
  expect([...met].sort()).toEqual([
    'final, closed',
    'open, undoable',
    'untilEnemy, closed',
    'untilEnemy, undoable',
  ]);
});
