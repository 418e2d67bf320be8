import { Brawler } from '../../src/ai/index.ts';
import { scenarioOf } from '../../src/battle/index.ts';
import { Random, seedFrom, type Game } from '../../src/rules/index.ts';
import { playNext, Table } from '../../src/table/index.ts';
import { STANDARD } from './field.ts';

export function newTable(seed: string, scenario = 'QB1') {
  return Table.start(STANDARD, scenarioOf(STANDARD, scenario)!, seedFrom(seed));
}

/** Lets two combat-seeking players play until `stop` holds or the game ends. */
export function playUntil(table: Table, seed: string, stop: (game: Game) => boolean = () => false) {
  const player = new Brawler(Random.from(seed));
  while (!stop(table.record.game) && playNext(table, [player, player]));
  return table;
}

/** The first seeded game that comes to such a moment, stopped there. */
export function tableWhere(stop: (game: Game) => boolean, scenario = 'QB1') {
  for (let number = 0; number < 200; number++) {
    const table = playUntil(newTable(`game ${number}`, scenario), `players ${number}`, stop);
    if (stop(table.record.game)) return table;
  }
  throw new Error('No game came to that moment');
}
