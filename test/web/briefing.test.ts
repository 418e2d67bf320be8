import { expect, test } from 'vitest';
import { ALLIED, FRENCH, readBattle, SIDES } from '../../src/battle/index.ts';
import { decisionOf, NO_ORDERS, PASS, WAITING } from '../../src/rules/index.ts';
import type { Table } from '../../src/table/index.ts';
import { arrivalNoticesOf, reinforcementsOf } from '../../src/web/play/briefing/arrivals.ts';
import { hasBegun } from '../../src/web/play/briefing/begun.ts';
import { placeName } from '../../src/web/play/briefing/places.ts';
import { edited, TEXTS } from '../battle/edits.ts';
import { STANDARD } from '../support/field.ts';
import { newTable, playUntil } from '../support/games.ts';

const begun = (table: Table) => SIDES.map((side) => hasBegun(table.view(null), table.events(null), side));
const announced = (table: Table) =>
  arrivalNoticesOf(table.view(null)).map(
    ({ kind, reinforcement }) => `${kind} ${reinforcement.name} ${STANDARD.grid.name(reinforcement.hex)}`,
  );

test('a side has begun once it has deployed', () => {
  const table = newTable('begun');
  expect(begun(table)).toEqual([false, false]);
  table.act(FRENCH, PASS);
  expect(begun(table)).toEqual([true, false]);
  table.act(ALLIED, PASS);
  expect(begun(table)).toEqual([true, true]);
});

test('a side that starts off the map has begun once it has sealed its first orders', () => {
  const table = newTable('begun', 'QB2');
  expect(begun(table)).toEqual([false, false]);
  table.act(ALLIED, PASS);
  expect(begun(table)).toEqual([false, true]);
  expect(table.act(FRENCH, { type: 'orders', ...NO_ORDERS })).toBeNull();
  expect(begun(table)).toEqual([true, true]);
});

test('a turn announces who is due, and a reserve as such until it is committed', () => {
  const table = playUntil(newTable('due'), 'due', ({ position }) => position.turn === 4);
  expect(decisionOf(table.record.game)!.kind).toBe('orders');
  expect(announced(table)).toEqual([
    'commander Wellington 1701',
    'troops Jérôme 2712',
    'reserve Lef-Desn 2712',
    "reserve L'Héritier 2712",
    'troops van Merlen 0420',
    'troops Kempt 0112',
  ]);

  const { position } = table.record.game;
  const lancers = STANDARD.markerById.get('lef-desn')!;
  position.turn = 9;
  expect(announced(table)).toEqual([]);
  position.committed[lancers] = 1;
  expect(announced(table)).toEqual(['committed Lef-Desn 2712']);
  position.hex.forEach((hex, unit) => hex === WAITING && (position.hex[unit] = 0));
  expect(announced(table)).toEqual([]);
});

test('what is due before the first turn comes on it, and what is due after the last is left out', () => {
  const battle = readBattle(edited((_, qb1) => ((qb1.arrivals[0].turn = 1), (qb1.lastTurn = 4))));
  const turns = reinforcementsOf(battle, battle.scenarios[0]).map(({ name, turn }) => `${turn} ${name}`);
  expect([turns[0], turns.at(-1), turns.length]).toEqual(['3 Jérôme', '4 Kempt', 6]);
});

test.each([
  ['0912', 'Quatre Bras'],
  ['1512', 'Near Gémioncourt'],
  ['1115', 'Woods'],
  ['1212', 'On the road'],
  ['0505', 'Open ground'],
])('%s is called %s', (hex, name) =>
  expect(placeName(TEXTS.en, STANDARD, STANDARD.grid.parse(hex))).toBe(name),
);
