import { expect, test } from 'vitest';
import { Comparison, type Measures } from '../../src/lab/index.ts';
import { changeOfShare, Ratio, type Estimate } from '../../src/lab/statistics.ts';
import { Random } from '../../src/rules/index.ts';

const rounded = ({ value, low, high }: Estimate) => [value, low, high].map((each) => Number(each.toFixed(3)));

test("a change of share takes Agresti and Min's interval, which never shrinks to nothing", () => {
  // 20 / 102, give or take 1.96 × √(41 − 400 / 102) / 102.
  expect(rounded(changeOfShare(30, 10, 100))).toEqual([0.2, 0.079, 0.313]);
  expect(rounded(changeOfShare(0, 0, 8))).toEqual([0, -0.196, 0.196]);
});

test('the interval of a ratio holds the truth 19 times in 20, though the events of a game are alike', () => {
  const random = Random.from('ratio');
  const holds = Array.from({ length: 1000 }, () => {
    const ratio = new Ratio();
    for (let game = 0; game < 60; game++) {
      const events = 1 + random.below(9);
      ratio.add(random.below(2) * events, events);
    }
    const { low, high } = ratio.estimate!;
    return low < 0.5 && high > 0.5;
  });
  expect(holds.filter(Boolean).length).toBeGreaterThan(925);
  expect(holds.filter(Boolean).length).toBeLessThan(975);
  expect(new Ratio().estimate).toBeNull();
});

test('a comparison takes out what the two games of a seed share', () => {
  const game = (margin: number): Measures => ({
    frenchWins: Number(margin >= 7),
    draws: Number(Math.abs(margin) < 7),
    alliedWins: Number(margin <= -7),
    margin,
    frenchLosses: 0,
    alliedLosses: 0,
  });
  const comparison = new Comparison();
  for (const margin of [-40, -8, 5, 31]) comparison.add(game(margin), game(margin + 3));
  expect(comparison.contrast('margin')).toEqual({
    base: -3,
    variant: 0,
    difference: { value: 3, low: 3, high: 3 },
  });
  expect(comparison.contrast('frenchWins')).toEqual({
    base: 0.25,
    variant: 0.5,
    difference: changeOfShare(1, 0, 4),
  });
  expect(comparison.contrast('draws').difference).toEqual(changeOfShare(1, 1, 4));
});
