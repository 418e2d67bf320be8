import { expect, test } from 'vitest';
import { PLAYERS } from '../../src/ai/index.ts';
import { evaluationCostOf } from '../../src/ai/search/evaluation-cost.ts';
import { FRENCH } from '../../src/battle/index.ts';
import { deciders, decisionOf, isSpecial, Random, seedFrom } from '../../src/rules/index.ts';
import { Table } from '../../src/table/index.ts';
import { EXTREMES } from '../support/extremes.ts';
import { newTable, playUntil } from '../support/games.ts';

test.each(['QB1', 'QB2'])('in %s, a search gets its whole budget', (scenario) => {
  const burdens = new Set<number>();
  for (const seed of ['one', 'two', 'three']) {
    playUntil(newTable(seed, scenario), seed, (game) => {
      if (game.play.activation || decisionOf(game)?.kind === 'pick')
        burdens.add(evaluationCostOf(game, deciders(game)[0]));
      return false;
    });
  }
  expect([...burdens]).toEqual([1]);
});

test('with hundreds of units to move, the veteran leaves the step to the scripts', () => {
  const battle = EXTREMES.loners(200);
  const table = Table.start(battle, battle.scenarios[0], seedFrom('large'));
  playUntil(table, 'large', (game) => decisionOf(game)!.kind === 'move' && !isSpecial(game));
  const [veteran, recruit] = [PLAYERS.veteran, PLAYERS.recruit].map((make) =>
    make(Random.from('large')).decide(table.view(FRENCH), FRENCH),
  );
  expect(veteran).toEqual(recruit);
});
