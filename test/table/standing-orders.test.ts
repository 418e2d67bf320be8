import { describe, expect, test } from 'vitest';
import { ALLIED, FRENCH } from '../../src/battle/index.ts';
import { formsOf, historyOf, verifyRecord } from '../../src/record/index.ts';
import { decisionOf, isOver, REACTIONS } from '../../src/rules/index.ts';
import {
  fitsBattle,
  openSeating,
  printSeating,
  answerByStandingOrders,
  type Instructions,
  type StandingOrders,
} from '../../src/table/index.ts';
import { createText, describeEvent } from '../../src/text/index.ts';
import {
  BIJLEVELD,
  charged,
  CUIRASSIERS,
  DRAGOONS,
  fight,
  HEISE,
  HUSSARS,
  JAGERS,
  LIGNE,
  NASSAU,
  SCOTS,
  type Counters,
} from '../support/cast.ts';
import type { Drill } from '../support/drill.ts';
import { STANDARD } from '../support/field.ts';
import { newTable, playUntil } from '../support/games.ts';

const struck = (defenders: Counters) => charged(defenders).shock(CUIRASSIERS, '1212');

function answer(d: Drill, orders: Partial<StandingOrders>) {
  const given = answerByStandingOrders(d.game, ALLIED, { formations: {}, units: {}, ...orders });
  if (given === null || given === 'atOdds') return given;
  const { battle } = d.game;
  const { text, detail } = describeEvent(createText('en'), battle, given.order);
  return { ...formsOf(battle).action.write(given.action), log: `${text} ${detail}`.trim() };
}

describe('a standing order to form square', () => {
  // Cohesion 5, at no penalty: 60%.
  const nassau = (square: Instructions['square']) =>
    answer(struck({ [NASSAU]: '1212 S' }), { formations: { weimar: { square } } });

  test.each([
    ['always', 'square'],
    ['never', 'pass'],
    [50, 'square'],
    [60, 'pass'],
    ['ask', undefined],
    [undefined, undefined],
  ] as const)('of %s gives %s', (order, type) => {
    expect((nassau(order) as { type: string } | null)?.type).toBe(type);
  });

  test('is named in the log, with the odds that it went by', () => {
    expect(nassau(50)).toMatchObject({
      log: 'Standing order for Weimar. Form square: above 50% the odds were 60%',
    });
  });

  test('yields to a unit’s exception, which may be to ask', () => {
    const d = struck({ [NASSAU]: '1212 S' });
    const formations = { weimar: { square: 'always' } } as const;
    expect(answer(d, { formations, units: { [NASSAU]: { square: 'never' } } })).toMatchObject({
      type: 'pass',
      log: 'Standing order for 1/2 Nassau. Form square: never',
    });
    expect(answer(d, { formations, units: { [NASSAU]: { square: 'ask' } } })).toBeNull();
    expect(answer(d, { formations, units: { [NASSAU]: { recoil: 'automatic' } } })).toMatchObject({
      type: 'square',
    });
  });

  test('asks when the orders of a stack no longer agree', () => {
    const d = struck({ [NASSAU]: '1212 S', [JAGERS]: '1212 S' });
    const both = (square: Instructions['square']) =>
      answer(d, { formations: { weimar: { square: 'always' }, bijlandt: { square } } });
    expect([both('never'), both(90), both(undefined)]).toEqual(['atOdds', 'atOdds', 'atOdds']);
    expect(both(10)).toMatchObject({ type: 'square' });
  });
});

test('an evasion goes by the enemy’s odds, and by the cavalry’s orders alone', () => {
  const d = fight({ [LIGNE]: '1312 N', [DRAGOONS]: '1212 S', [BIJLEVELD]: '1212 S' }).shock(LIGNE, '1212');
  const above = (evade: number) => answer(d, { formations: { 'van-merlen': { evade } } });
  expect(above(90)).toMatchObject({ type: 'pass' });
  const { type, to } = above(10) as { type: string; to: string };
  expect([type, d.game.battle.grid.distance(d.hex(to), d.hex('1312'))]).toEqual(['evade', 3]);
});

test('a counter-charge and reaction fire follow their orders', () => {
  const horse = struck({ [HUSSARS]: '1212 S' });
  expect(answer(horse, { units: { [HUSSARS]: { counterCharge: 'always' } } })).toMatchObject({
    type: 'counterCharge',
  });
  const guns = fight({ [LIGNE]: '1312 N', [SCOTS]: '1212 S', [HEISE]: '1212 S' }).shock(LIGNE, '1212');
  expect(answer(guns, { formations: { pack: { reactionFire: 'automatic' } } })).toMatchObject({
    type: 'fire',
    target: '1312',
  });
});

test('orders fit only their own side', () => {
  const fits = (orders: Partial<StandingOrders>) =>
    fitsBattle(STANDARD, ALLIED, { formations: {}, units: {}, ...orders });
  expect(
    [{ formations: { pack: {} } }, { formations: { foy: {} } }, { units: { [LIGNE]: {} } }].map(fits),
  ).toEqual([true, false, false]);
});

test('with orders for everything a side is asked no reaction, and its game saves and verifies', () => {
  const all = {
    square: 'always',
    evade: 30,
    counterCharge: 'never',
    reactionFire: 'automatic',
    recoil: 'automatic',
  } as const;
  const table = newTable('standing');
  const formations = STANDARD.formations.filter(({ side }) => side === ALLIED).map(({ id }) => [id, all]);
  table.standingOrders[ALLIED] = { formations: Object.fromEntries(formations), units: {} };
  playUntil(table, 'standing', (game) => {
    const step = decisionOf(game);
    return REACTIONS.some((kind) => step?.kind === kind && step.side === ALLIED);
  });
  expect(isOver(table.record.game)).toBe(true);
  const fired = historyOf(table.record).filter(({ type }) => type === 'standingOrder');
  expect(fired.length).toBeGreaterThan(10);
  expect(table.events(FRENCH).filter((event) => fired.includes(event))).toEqual([]);

  const opened = openSeating(printSeating({ table, seats: { french: 'recruit', allied: 'person' } })).table;
  expect(opened.standingOrders).toEqual(table.standingOrders);
  expect(opened.events(ALLIED)).toEqual(table.events(ALLIED));
  expect(verifyRecord(opened.record)).toBeNull();
});
