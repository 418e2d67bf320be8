import { expect, test } from 'vitest';
import { isSameGame } from '../../src/record/index.ts';
import { apply, copyGame, newGame, SeededChance } from '../../src/rules/index.ts';
import { newTable, playUntil } from '../support/games.ts';

test.each(['QB1', 'QB2'])('%s goes the same way with recording off, and leaves its copies alone', (id) => {
  for (const seed of ['a', 'b', 'c', 'd']) {
    const { record } = playUntil(newTable(seed, id), seed);
    const { battle, scenario } = record.game;
    const game = newGame(battle, scenario, new SeededChance(record.seed));
    const copies = [];
    for (const [index, { side, action }] of record.entries.entries()) {
      if (apply(game, side, action)) expect.unreachable(`action ${index} was refused`);
      if (record.checkpoints.some(({ after }) => after === index + 1)) copies.push(copyGame(game));
    }
    expect(isSameGame(game, record.game)).toBe(true);
    expect(copies.map((copy, turn) => isSameGame(copy, record.checkpoints[turn].game))).not.toContain(false);
  }
});
