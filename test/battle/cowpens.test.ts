import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readBattleFiles } from '../../src/battle/files/index.ts';
import { differencesOf, enemyOf, SIDES } from '../../src/battle/index.ts';
import { pointsOf } from '../../src/rules/index.ts';
import { playThrough } from '../fuzz/odd-battle.ts';
import { STANDARD } from '../support/field.ts';

const FOLDER = 'battles/cowpens';
const { battle, faults } = readBattleFiles(
  readdirSync(FOLDER).map((name) => ({ name, bytes: readFileSync(`${FOLDER}/${name}`) })),
);

test('Cowpens has no fault or warning, and is no copy of the standard battle', () => {
  expect(faults).toEqual([]);
  expect(battle!.data.id).toBe('cowpens');
  expect(differencesOf(STANDARD.data, battle!.data)).toMatchObject([{ change: 'another' }]);
});

test.each(SIDES)('as side %i, the recruit beats random play at Cowpens, and takes an objective', (side) => {
  const [{ data }] = battle!.scenarios;
  const games = ['a', 'b', 'c'].map(
    (seed) =>
      playThrough(battle!, side === 0 ? ['recruit', 'random'] : ['random', 'recruit'], seed, 1).record.game,
  );
  for (const points of games.map(pointsOf))
    expect(points[side] - points[enemyOf(side)]).toBeGreaterThanOrEqual(data.victory.margin);
  const atStart = data.victory.objectives.filter(
    ({ holder }) => holder === ['french', 'allied'][side],
  ).length;
  const held = games.map(({ position }) => position.control.filter((holder) => holder === side).length);
  expect(Math.max(...held)).toBeGreaterThan(atStart);
});
