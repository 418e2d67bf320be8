import { expect, test } from 'vitest';
import { Battles } from '../../scripts/train/battles.ts';
import { readBattle, type Battle } from '../../src/battle/index.ts';
import { fixturesOf, printedBattle, matchScoreOf } from '../../src/lab/index.ts';
import { meanOf, shareOf } from '../../src/lab/statistics.ts';
import { STANDARD } from '../support/field.ts';

const rounded = ({ low, high }: { low: number; high: number }) =>
  [low, high].map((bound) => Number(bound.toFixed(2)));

test('each seed is played from both sides, and the scenarios take turns', () => {
  const fixtures = fixturesOf(STANDARD, {
    player: 'recruit',
    opponent: 'random',
    pairs: 2,
    seed: 's',
    effort: 1,
  });
  expect(fixtures.map(({ scenario, seed, side }) => `${scenario} ${seed} ${side}`)).toEqual([
    'QB1 s french',
    'QB1 s allied',
    'QB2 s-2 french',
    'QB2 s-2 allied',
  ]);
});

test('the pairs keep to the printed scenarios, unless one is named or the battle has none', () => {
  const contest = { player: 'recruit', opponent: 'random', pairs: 5, seed: 's', effort: 1 } as const;
  const played = (battle: Battle, scenario?: string) =>
    fixturesOf(battle, { ...contest, scenario }).flatMap((each) =>
      each.side === 'french' ? each.scenario : [],
    );
  expect(played(STANDARD)).toEqual(['QB1', 'QB2', 'QB1', 'QB2', 'QB1']);
  expect(played(STANDARD, 'Bossu')).toEqual(Array(5).fill('Bossu'));
  const unclaimed = readBattle({ ...STANDARD.data, standings: {} });
  expect(played(unclaimed)).toEqual(STANDARD.scenarios.map(({ id }) => id));
});

test('training and tuning see the printed scenarios alone', () => {
  expect(printedBattle().data.scenarios).toEqual(STANDARD.data.scenarios.slice(0, 2));
  const battles = new Battles();
  const met = Array.from({ length: 30 }, (_, game) => battles.of(2 * game).scenario.id);
  expect(new Set(met)).toEqual(new Set(['QB1', 'QB2']));
});

test('the better summed margin takes the pair, and a tie counts half', () => {
  expect(matchScoreOf([10, -3, -4, 4, -9, 1, 2, 3])).toMatchObject({
    won: 2,
    tied: 1,
    lost: 1,
    share: { value: 0.625 },
    margin: { value: 1 },
  });
});

test("shares take Wilson's interval", () => {
  expect([shareOf(45, 60), shareOf(100, 100), shareOf(0, 10)].map(rounded)).toEqual([
    [0.63, 0.84],
    [0.96, 1],
    [0, 0.28],
  ]);
});

test("means take Student's interval", () => {
  // The mean is 5.5, its standard error 0.9574, and t for nine degrees of freedom 2.262.
  expect(rounded(meanOf([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]))).toEqual([3.33, 7.67]);
  expect(rounded(meanOf([1, 3]))).toEqual([-10.71, 14.71]);
  expect(meanOf([4])).toEqual({ value: 4, low: -Infinity, high: Infinity });
});
