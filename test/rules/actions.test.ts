import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Brawler } from '../../src/ai/index.ts';
import { SIDES } from '../../src/battle/index.ts';
import { isSameGame } from '../../src/record/index.ts';
import {
  apply,
  copyGame,
  deciders,
  decisionOf,
  isOver,
  PASS,
  Random,
  SeededChance,
  seedFrom,
  type Action,
} from '../../src/rules/index.ts';
import { newTable, playUntil, tableWhere } from '../support/games.ts';

describe('bad actions', () => {
  const { game } = tableWhere((each) => decisionOf(each)?.kind === 'move').record;
  const [side] = deciders(game);
  const move = { type: 'move', units: [0], to: 0, facing: 0 };

  test.each([
    null,
    undefined,
    'pass',
    {},
    { type: 'parley' },
    { ...move, units: [] },
    { ...move, units: [0, 0] },
    { ...move, units: [76] },
    { ...move, units: 0 },
    { ...move, to: 540 },
    { ...move, to: -1 },
    { ...move, to: 1.5 },
    { ...move, to: '1212' },
    { ...move, facing: 6 },
    { ...move, type: 'charge' },
    { type: 'orders', groups: [] },
    { type: 'recoil', path: [NaN] },
  ])('%j is refused as malformed', (action) => {
    const before = copyGame(game);
    expect(apply(game, side, action as Action)).toEqual({ reason: 'malformed', rule: null });
    expect(isSameGame(game, before)).toBe(true);
  });

  test('an action out of turn, out of step or after the end is refused with its rule', () => {
    expect(apply(game, side === 0 ? 1 : 0, PASS)).toEqual({ reason: 'notYourDecision', rule: '1' });
    expect(apply(game, side, { type: 'counterCharge' })).toEqual({ reason: 'wrongStep', rule: '1' });
    expect(apply(tableWhere(isOver).record.game, side, PASS)).toEqual({ reason: 'gameOver', rule: '12' });
  });

  test('at any prompt, an action from another moment is played, or refused with nothing changed', () => {
    const actions = playUntil(newTable('strays'), 'strays').record.entries.map(({ action }) => action);
    const types = new Set(actions.map(({ type }) => type));
    const kinds = [...types].map((type) => actions.filter((action) => action.type === type));
    const table = newTable('strays');
    const player = new Brawler(Random.from('strays'));
    const random = Random.from('picks');
    let refused = 0;
    while (!isOver(table.record.game)) {
      const { game: now } = table.record;
      for (const stray of kinds) {
        const trial = copyGame(now);
        if (!apply(trial, random.pick(SIDES), random.pick(stray))) continue;
        refused++;
        if (!isSameGame(trial, now)) expect.unreachable('a refused action changed the game');
      }
      const [actor] = deciders(now);
      table.act(actor, player.decide(table.view(actor), actor));
    }
    expect(refused).toBeGreaterThan(5000);
  });

  test('any value at all is refused without a crash', () => {
    const type = fc.constantFrom('move', 'orders', 'shock', 'fire', 'recoil', 'charge', 'salvo');
    const fields = fc.dictionary(
      fc.constantFrom('units', 'unit', 'to', 'target', 'facing', 'path', 'pair'),
      fc.anything(),
    );
    const action = fc.oneof(
      fc.anything(),
      fc.tuple(type, fields).map(([name, rest]) => ({ ...rest, type: name })),
    );
    fc.assert(
      fc.property(action, (value) => apply(game, side, value as Action) !== null),
      { seed: 1815, numRuns: 2000 },
    );
  });
});

describe('0.4 recorded chance', () => {
  test('each face of the die comes up about as often', () => {
    const chance = new SeededChance(seedFrom('fair'));
    const counts = Array(10).fill(0);
    for (let roll = 0; roll < 20_000; roll++) counts[chance.roll()]++;
    const chiSquare = counts.reduce((sum, count) => sum + (count - 2000) ** 2 / 2000, 0);
    // The 99.9th centile for nine degrees of freedom.
    expect(chiSquare).toBeLessThan(27.88);
  });

  test('the nth roll is fixed by the seed, whatever was drawn', () => {
    const [plain, drawing] = [new SeededChance('00'.repeat(32)), new SeededChance('00'.repeat(32))];
    const rolls = Array.from({ length: 6 }, () => plain.roll());
    expect(rolls.map(() => (drawing.draw([1, 2, 3]), drawing.roll()))).toEqual(rolls);
    // Worked out apart from the engine, as the first 48 bits of SHA-256(seed, 0, n) modulo 10.
    expect(rolls).toEqual([0, 9, 1, 4, 0, 1]);
  });
});
