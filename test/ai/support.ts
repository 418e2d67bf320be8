import { LEVELS, type Level } from '../../src/ai/index.ts';
import { readBattle, SIDES, withEdition, type Battle } from '../../src/battle/index.ts';
import { copyGame, Random, seedFrom, type Game } from '../../src/rules/index.ts';
import { playNext, Table } from '../../src/table/index.ts';
import { STANDARD } from '../support/field.ts';

export const FIRST = readBattle(withEdition(STANDARD.data, 'first'));

export const playersOf = (level: Level, seed: string, effort = 1) =>
  SIDES.map((side) => LEVELS[level](Random.from(`${side} ${seed}`), { effort })) as Parameters<
    typeof playNext
  >[1];

export const tableOf = (battle: Battle, seed: string, scenario = 0) =>
  Table.start(battle, battle.scenarios[scenario], seedFrom(seed));

/** Every prompt of a game between recruits, and its table at the end. */
export function promptsOf(battle: Battle, seed: string) {
  const table = tableOf(battle, seed);
  const players = playersOf('recruit', seed);
  const prompts: Game[] = [];
  do prompts.push(copyGame(table.record.game));
  while (playNext(table, players));
  return { table, prompts: prompts.slice(0, -1) };
}
