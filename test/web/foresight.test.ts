import { expect, test } from 'vitest';
import { Brawler } from '../../src/ai/index.ts';
import { SIDES } from '../../src/battle/index.ts';
import { deciders, Random } from '../../src/rules/index.ts';
import { undoAfter } from '../../src/web/decisions/foresight.ts';
import { STANDARD } from '../support/field.ts';
import { newTable } from '../support/games.ts';

const ALWAYS = {
  square: 'always',
  evade: 'always',
  counterCharge: 'always',
  reactionFire: 'automatic',
  recoil: 'automatic',
} as const;

test.each([false, true])(
  'what the screen says of undo is what the table does (standing orders: %s)',
  (standing) => {
    const met = new Set<string>();
    for (const scenario of ['QB1', 'QB2']) {
      const table = newTable(`undo ${scenario}`, scenario);
      const player = new Brawler(Random.from(scenario));
      for (const side of standing ? SIDES : []) {
        const own = STANDARD.formations.filter((formation) => formation.side === side);
        const formations = Object.fromEntries(own.map(({ id }) => [id, ALWAYS]));
        table.standingOrders[side] = { formations, units: {} };
      }
      for (let side; (side = deciders(table.record.game).at(0)) !== undefined;) {
        const view = table.view(side);
        const action = player.decide(view, side);
        const foreseen = undoAfter(view, side, action);
        expect(table.act(side, action)).toBeNull();
        met.add(`${foreseen}, ${table.undoer === side ? 'undoable' : 'final'}`);
      }
    }
    expect([...met].sort()).toEqual([
      'closed, final',
      'open, undoable',
      'untilAnswered, final',
      'untilAnswered, undoable',
    ]);
  },
);
