import { LEVELS, type Level, type Player } from '../../src/ai/index.ts';
import type { Battle, BySide, Scenario, Side } from '../../src/battle/index.ts';
import { branchRecord, type GameRecord } from '../../src/record/index.ts';
import { replayEntries } from '../../src/review/replay-entries.ts';
import { Random, refusalOf, seedFrom, type Action } from '../../src/rules/index.ts';
import { playNext, playOut, Table } from '../../src/table/index.ts';
import { BLUNDERS, isStillBlunder, type Kind } from './blunders.ts';

/** A game with a blunder at one entry. */
interface Planted {
  readonly table: Table;
  readonly side: Side;
  readonly entry: number;
}

export function playersFor(level: Level, seed: string): BySide<Player> {
  return [LEVELS[level](Random.from(`${seed} french`)), LEVELS[level](Random.from(`${seed} allied`))];
}

function computerGame(battle: Battle, scenario: Scenario, level: Level, seed: string): GameRecord {
  const table = Table.start(battle, scenario, seedFrom(seed));
  playOut(table, playersFor(level, seed));
  return table.record;
}

/**
 * Yields each blunder of a kind that could be planted in a game, in a random order. The computer plays the rest of
 * the movement step, and a blunder that it mends there is left out.
 */
export function* plantings(
  record: GameRecord,
  kind: Kind,
  level: Level,
  seed: string,
): Generator<Planted, void, void> {
  const random = Random.from(`${seed} ${kind}`);
  const { lastTurn } = record.game.scenario.data;
  const chances: { side: Side; entry: number; action: Action }[] = [];
  for (const replayed of replayEntries(record)) {
    // On the last turn the enemy may never move again.
    if (!replayed.before || replayed.follows || replayed.before.position.turn >= lastTurn) continue;
    const { before, side, entry } = replayed;
    const actions = BLUNDERS[kind](before, side).filter((action) => !refusalOf(before, side, action));
    if (actions.length > 0) chances.push({ side, entry, action: random.pick(actions) });
  }
  for (const { side, entry, action } of random.shuffled(chances)) {
    const table = Table.resume(branchRecord(record, entry, seedFrom(`${seed} ${entry}`))!);
    const players = playersFor(level, seed);
    const hasPassed = (): boolean =>
      table.record.entries.slice(entry).some((each) => each.action.type === 'pass');
    table.act(side, action);
    while (action.type === 'move' && !hasPassed()) playNext(table, players);
    // A pass may follow the last move by itself, and the game has then gone on.
    const passed = table.record.entries.findIndex(
      (each, index) => index > entry && each.action.type === 'pass',
    );
    const ended = passed < 0 ? table.record.game : branchRecord(table.record, passed, record.seed)!.game;
    if (isStillBlunder(ended, side, kind, action)) yield { table, side, entry };
  }
}

/** A whole game with one blunder. If a game gives no chance for that kind, another is played. */
export function plantedGame(
  battle: Battle,
  scenario: Scenario,
  kind: Kind,
  level: Level,
  seed: string,
): Planted {
  for (let attempt = 0; ; attempt++) {
    const name = `${seed} ${attempt}`;
    for (const planted of plantings(computerGame(battle, scenario, level, name), kind, level, name)) {
      playOut(planted.table, playersFor(level, name));
      return planted;
    }
  }
}
