import { expect, test } from 'vitest';
import { LEVELS, type Level } from '../../src/ai/index.ts';
import { enemyOf } from '../../src/battle/index.ts';
import { copyGame, deciders, isOver, Random, sampleGame, type Game } from '../../src/rules/index.ts';
import { playNext, Table } from '../../src/table/index.ts';
import { newTable } from '../support/games.ts';

/** One moment in so many of a game between recruits. */
const STRIDE = 23;

function moments() {
  const table = newTable('honesty');
  const found: { game: Game; after: number }[] = [];
  const players = [LEVELS.recruit(Random.from('recruit')), LEVELS.recruit(Random.from('recruit'))] as const;
  for (let step = 0; !isOver(table.record.game); step++) {
    if (step % STRIDE === 0)
      found.push({ game: copyGame(table.record.game), after: table.record.entries.length });
    playNext(table, [...players]);
  }
  return { record: table.record, found };
}

const { record, found } = moments();

test.each(Object.keys(LEVELS) as Level[])(
  "the %s's choice is the same whatever the enemy's secrets, the cup and the dice to come",
  (level) => {
    const choiceIn = (game: Game, after: number) => {
      const table = Table.resume({
        ...record,
        entries: record.entries.slice(0, after),
        checkpoints: [
          { after: 0, game },
          { after, game: copyGame(game) },
        ],
        game,
      });
      const player = LEVELS[level](Random.from('its own'), { effort: level === 'marshal' ? 0.035 : 0.01 });
      playNext(table, [player, player]);
      return table.record.entries[after].action;
    };
    let differing = 0;
    for (const [moment, { game, after }] of found.entries()) {
      const [side] = deciders(game);
      const secrets = game.secrets.map((orders, owner) =>
        owner === side ? orders : null,
      ) as Game['secrets'];
      const other = sampleGame({ ...game, secrets }, Random.from(`another world ${moment}`));
      if (JSON.stringify(other.secrets[enemyOf(side)]) !== JSON.stringify(game.secrets[enemyOf(side)]))
        differing++;
      expect(choiceIn(other, after)).toEqual(choiceIn(copyGame(game), after));
    }
    // Late in a turn, what has been shown often leaves the enemy no other secrets to have.
    expect(differing).toBeGreaterThan(10);
  },
);
