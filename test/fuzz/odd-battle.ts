import assert from 'node:assert/strict';
import { PLAYER_NAMES, PLAYERS, type PlayerName } from '../../src/ai/index.ts';
import { checkBattle, type Battle } from '../../src/battle/index.ts';
import { openSave, printSave, verifyRecord, writeSave } from '../../src/record/index.ts';
import { Random, seedFrom } from '../../src/rules/index.ts';
import { playOut, Table } from '../../src/table/index.ts';
import { Coverage } from './coverage.ts';
import { FuzzGame } from './fuzz.ts';
import { Inventor, SMALL } from './inventor.ts';

/** The first battle invented from this number that passes every check. */
export function oddBattle(number: number, size = SMALL): Battle {
  const inventor = new Inventor(Random.from(`odd battle ${number}`), size);
  for (;;) {
    const { battle } = checkBattle(inventor.battle());
    if (battle) return battle;
  }
}

/** Plays a battle's first scenario to its end. It throws if the engine or a player fails. */
export function playThrough(
  battle: Battle,
  names: readonly PlayerName[],
  seed: string,
  effort: number,
): Table {
  const table = Table.start(battle, battle.scenarios[0], seedFrom(seed));
  const [french, allied] = names.map((name, side) =>
    PLAYERS[name](Random.from(`${seed} ${side}`), { effort }),
  );
  playOut(table, [french, allied]);
  return table;
}

/** One game under the fuzzer's checks, and two between computer players, which are saved and opened. */
export function tryBattle(battle: Battle, number: number): void {
  new FuzzGame(battle, battle.scenarios[0], number).play(new Coverage());
  const other = PLAYER_NAMES[number % PLAYER_NAMES.length];
  for (const players of [
    ['veteran', other],
    [other, 'recruit'],
  ] as const) {
    const { record } = playThrough(battle, players, `odd ${number}`, 0.01);
    assert.equal(verifyRecord(openSave(printSave(writeSave(record)))), null);
  }
}
