import { expect, test } from 'vitest';
import { PLAYER_NAMES } from '../../src/ai/index.ts';
import { Searcher } from '../../src/ai/searcher.ts';
import {
  fixturesOf,
  matchOf,
  playGame,
  matchScoreOf,
  outcomeOfGame,
  type Contest,
} from '../../src/lab/index.ts';
import { isOver, Random } from '../../src/rules/index.ts';
import { playOut } from '../../src/table/index.ts';
import { STANDARD } from '../support/field.ts';
import { tableOf } from './support.ts';

function matchScore(contest: Contest) {
  const margins = fixturesOf(STANDARD, contest).map((fixture) => {
    const { points } = outcomeOfGame(
      playGame(STANDARD, matchOf(contest, fixture), fixture.seed),
      fixture.seed,
    );
    return (points.french - points.allied) * (fixture.side === 'french' ? 1 : -1);
  });
  return matchScoreOf(margins);
}

test.each(PLAYER_NAMES)('%s plays a whole game with no action refused, and the same one again', (name) => {
  // The marshal is the veteran with a larger budget, so one side of the shorter scenario does for it.
  const match =
    name === 'marshal'
      ? { scenario: 'QB1', french: name, allied: 'recruit' as const, effort: 0.003 }
      : { scenario: 'QB2', french: name, allied: name, effort: 0.003 };
  const [once, again] = [0, 1].map(() => playGame(STANDARD, match, 'again'));
  expect(isOver(once.game)).toBe(true);
  expect(again.entries).toEqual(once.entries);
});

test('the recruit takes every pair from the random player', () => {
  expect(matchScore({ player: 'recruit', opponent: 'random', pairs: 6, seed: 'slice', effort: 1 }).won).toBe(
    6,
  );
});

test('the captain outscores the recruit', () => {
  const { margin } = matchScore({
    player: 'captain',
    opponent: 'recruit',
    pairs: 6,
    seed: 'slice',
    effort: 1,
  });
  expect(margin.value).toBeGreaterThan(0);
}, 360_000);

test('the recruit outscores the cadet, which still takes every pair from the random player', () => {
  const contest = { pairs: 6, seed: 'slice', effort: 1 };
  expect(matchScore({ ...contest, player: 'recruit', opponent: 'cadet' }).margin.low).toBeGreaterThan(0);
  expect(matchScore({ ...contest, player: 'cadet', opponent: 'random' }).won).toBe(6);
});

test('with no end to its evaluations, the clock alone stops every kind of search, and each gives a legal action', () => {
  const table = tableOf(STANDARD, 'late');
  const player = new Searcher(Random.from('late'), { evaluations: 1e12, milliseconds: 2 });
  playOut(table, [player, player]);
  const types = new Set(table.record.entries.map(({ action }) => action.type));
  expect([...types]).toEqual(expect.arrayContaining(['orders', 'pick', 'move', 'shock', 'advance']));
});
