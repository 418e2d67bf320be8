import { expect, test } from 'vitest';
import { LEVELS } from '../../src/ai/index.ts';
import { SIDES, standardBattle, type Side } from '../../src/battle/index.ts';
import { readBattleAt } from '../../src/cli/battle-folder.ts';
import { deciders, isOver, Random, seedFrom, winnerOf } from '../../src/rules/index.ts';
import { Table } from '../../src/table/index.ts';
import { createText } from '../../src/text/index.ts';
import { allHexes, boxAround } from '../../src/web/board/geometry.ts';
import { traceRoadsAndStreams } from '../../src/web/board/map/roads-and-streams.ts';
import { readLesson } from '../../src/web/tutorial/lesson.ts';

const { battle, scenario } = readLesson();

test('the folder, as --battle reads it, is the battle of the app, with the standard charts', async () => {
  const folder = await readBattleAt(createText('en'), 'battles/tutorial');
  expect(folder.data).toEqual(battle.data);
  expect(folder.charts).toEqual(standardBattle().charts);
});

test('nothing in it passes for printed, and it claims for the series and its parent only what the standard battle does', () => {
  const borrowed = Object.entries(standardBattle().data.standings).filter(
    ([, standing]) => standing === 'series' || standing === 'parent',
  );
  expect(battle.data.standings).toEqual(Object.fromEntries(borrowed));
});

test('the brook, which crosses the whole map, is drawn out past both its edges', () => {
  const { x, width } = boxAround(battle.grid, allHexes(battle.grid));
  const [{ line }] = traceRoadsAndStreams(battle).waters;
  const across = line.map((point) => point.x);
  expect(Math.min(...across)).toBeLessThan(x);
  expect(Math.max(...across)).toBeGreaterThan(x + width);
});

test('between two recruits, each side wins some games', () => {
  const winners = new Set<Side | null>();
  // As many games as it takes, so that no one choice of the recruit's decides the test.
  for (let game = 0; game < 200 && !SIDES.every((side) => winners.has(side)); game++) {
    const table = Table.start(battle, scenario, seedFrom(`exercise-${game}`));
    const players = [LEVELS.recruit(Random.from('recruit')), LEVELS.recruit(Random.from('recruit'))];
    while (!isOver(table.record.game)) {
      const [side] = deciders(table.record.game);
      expect(table.act(side, players[side].decide(table.view(side), side))).toBeNull();
    }
    winners.add(winnerOf(table.record.game));
  }
  expect([...winners]).toEqual(expect.arrayContaining([...SIDES]));
});
