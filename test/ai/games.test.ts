import { expect, test } from 'vitest';
import { PLAYERS, type PlayerName } from '../../src/ai/index.ts';
import { Searcher } from '../../src/ai/searcher.ts';
import { fixturesOf, matchOf, playGame, standingsOf, summarise, type Contest } from '../../src/lab/index.ts';
import { deciders, decisionOf, isOver, Random, refusalOf } from '../../src/rules/index.ts';
import { STANDARD } from '../support/field.ts';
import { tableWhere } from '../support/games.ts';

function standings(contest: Contest) {
  const margins = fixturesOf(STANDARD, contest).map((fixture) => {
    const { points } = summarise(playGame(STANDARD, matchOf(contest, fixture), fixture.seed), fixture.seed);
    return (points.french - points.allied) * (fixture.side === 'french' ? 1 : -1);
  });
  return standingsOf(margins);
}

test.each(Object.keys(PLAYERS) as PlayerName[])(
  '%s plays a whole game with no action refused, and the same one again',
  (name) => {
    // The marshal is the veteran with a larger budget, so one side of the shorter scenario does for it.
    const match =
      name === 'marshal'
        ? { scenario: 'QB1', french: name, allied: 'recruit' as const, effort: 0.003 }
        : { scenario: 'QB2', french: name, allied: name, effort: 0.003 };
    const [once, again] = [0, 1].map(() => playGame(STANDARD, match, 'again'));
    expect(isOver(once.game)).toBe(true);
    expect(again.entries).toEqual(once.entries);
  },
);

test('the recruit takes every pair from the random player', () => {
  expect(standings({ player: 'recruit', opponent: 'random', pairs: 6, seed: 'slice', effort: 1 }).won).toBe(
    6,
  );
});

test('the veteran outscores the recruit, even at a twentieth of its effort', () => {
  const { margin } = standings({
    player: 'veteran',
    opponent: 'recruit',
    pairs: 2,
    seed: 'slice',
    effort: 0.05,
  });
  expect(margin.value).toBeGreaterThan(0);
});

test('a search whose time is up still gives a legal move', () => {
  const table = tableWhere((game) => game.position.turn === 6 && decisionOf(game)!.kind === 'move');
  const [side] = deciders(table.record.game);
  const action = new Searcher(Random.from('late'), Number.MAX_SAFE_INTEGER, -1).decide(
    table.view(side),
    side,
  );
  expect(refusalOf(table.record.game, side, action)).toBeNull();
});
