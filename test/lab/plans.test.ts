import { expect, test } from 'vitest';
import type { MarkerPlans } from '../../src/ai/index.ts';
import { impossibleTurn, playGame } from '../../src/lab/index.ts';
import { historyOf } from '../../src/record/index.ts';
import { STANDARD } from '../support/field.ts';

/** By marker: the turns on which it was put in. */
function turnsOf(plans: MarkerPlans, player: 'recruit' | 'random' = 'recruit') {
  const record = playGame(
    STANDARD,
    { scenario: 'QB1', french: player, allied: player, effort: 1, plans },
    'plan',
  );
  const turns: Record<string, number[]> = {};
  let turn = 0;
  for (const event of historyOf(record)) {
    if (event.type === 'turn') turn = event.turn;
    if (event.type !== 'planned') continue;
    const { reserves, specials, pair } = event.orders;
    for (const marker of [...reserves, ...specials, ...(pair === null ? [] : [pair])])
      (turns[STANDARD.markers[marker].id] ??= []).push(turn);
  }
  return turns;
}

test.each(['recruit', 'random'] as const)(
  'the %s player puts a marker in on its planned turns only',
  (player) => {
    const plans = { lheritier: [4, 7], 'lef-desn': [8, 8], 'tir-de-salve': [3], ney: [9], picton: [6, 9] };
    expect(turnsOf(plans, player)).toMatchObject(plans);
  },
);

test('a marker planned for no turn stays out, and the others are still the player’s to choose', () => {
  const free = Object.keys(turnsOf({}));
  const barred = ['lheritier', 'orange', 'perponcher'];
  expect(free).toEqual(expect.arrayContaining(barred));
  const used = Object.keys(turnsOf(Object.fromEntries(barred.map((id) => [id, []]))));
  expect(used.filter((id) => barred.includes(id))).toEqual([]);
  expect(used).toEqual(expect.arrayContaining(['lef-desn', 'ney', 'tir-de-salve']));
});

test.each<[MarkerPlans, number | undefined]>([
  [{ lheritier: [5, 4] }, undefined],
  [{ lheritier: [3] }, 3],
  [{ lheritier: [4, 4] }, 4],
  [{ lheritier: [6, 6, 7] }, 7],
  [{ ney: [5] }, 5],
  [{ ney: [6, 8] }, 8],
  [{ ney: [10] }, 10],
  [{ 'tir-de-salve': [4, 4] }, 4],
  [{ 'tir-de-salve': [4, 9] }, undefined],
  [{ picton: [5] }, 5],
  [{ picton: [6, 7], alten: [8] }, undefined],
  [{ picton: [6, 7], alten: [7] }, 7],
])('in QB1 the plan %j is ruled out on turn %s', (plans, turn) => {
  expect(impossibleTurn(STANDARD, STANDARD.scenarios[0], plans, Object.keys(plans)[0])).toBe(turn);
});
