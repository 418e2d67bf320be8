import type { Battle, Scenario, Side } from '../battle/index.ts';
import {
  applyLegal,
  copyGame,
  newGame,
  SeededChance,
  type Action,
  type Game,
  type GameEvent,
  type Note,
} from '../rules/index.ts';

/** An action with all that followed from it. */
export interface Entry {
  readonly side: Side;
  readonly action: Action;
  /** It belongs to the same gesture as the entry before, and is undone with it. */
  readonly follows: boolean;
  readonly events: readonly GameEvent[];
}

/** The game as it stood after so many entries. */
export interface Checkpoint {
  readonly after: number;
  readonly game: Game;
}

/**
 * A change of seed: after `after` entries, every roll and draw comes from `seed`, counted from 0 again. A player makes
 * one by playing on from a replay.
 */
export interface Branch {
  readonly after: number;
  readonly seed: string;
  /** Made by a server that was restored from a backup, not by a player. */
  readonly restored?: true;
}

/** A game with its whole history. */
export interface GameRecord {
  readonly seed: string;
  /** In order. A game with none follows from `seed` alone. */
  readonly branches: readonly Branch[];
  /** The events before the first decision. */
  readonly opening: readonly GameEvent[];
  readonly entries: Entry[];
  /** One at the first decision of each turn. */
  readonly checkpoints: Checkpoint[];
  game: Game;
}

/** Switches to a branch's seed on reaching it. That closes undo, which would bring the old seed back. */
function followBranch({ branches, entries, game }: GameRecord): void {
  const branch = branches.find(({ after }) => after === entries.length);
  if (!branch) return;
  game.chance = new SeededChance(branch.seed);
  game.barrier++;
}

/** Takes a checkpoint if these, the latest events, began a turn. */
function noteTurn({ entries, checkpoints, game }: GameRecord, events: readonly GameEvent[]): void {
  if (events.some(({ type }) => type === 'turn'))
    checkpoints.push({ after: entries.length, game: copyGame(game) });
}

/** A record with no entries. Pass `branches` to play a branched game again. */
export function startRecord(
  battle: Battle,
  scenario: Scenario,
  seed: string,
  branches: readonly Branch[] = [],
): GameRecord {
  const opening: GameEvent[] = [];
  const game = newGame(battle, scenario, new SeededChance(seed), opening);
  game.events = null;
  const record = { seed, branches, opening, entries: [], checkpoints: [], game };
  followBranch(record);
  // With nobody to deploy, the first turn begins before any entry.
  noteTurn(record, opening);
  return record;
}

/** Plays an action that is known to be legal, and adds its entry. A `note` becomes the entry's first event. */
export function append(record: GameRecord, side: Side, action: Action, follows: boolean, note?: Note): Entry {
  const { game, entries } = record;
  const entry: Entry = { side, action, follows, events: (game.events = note ? [note] : []) };
  applyLegal(game, side, action);
  game.events = null;
  entries.push(entry);
  followBranch(record);
  noteTurn(record, entry.events);
  return entry;
}

/** Takes a record back to an earlier moment. */
export function rewind(record: GameRecord, { after, game }: Checkpoint): void {
  record.entries.length = after;
  while ((record.checkpoints.at(-1)?.after ?? 0) > after) record.checkpoints.pop();
  record.game = game;
}

/** The length of the prefix that two lists of entries or checkpoints share. They are compared by identity. */
export function keptOf<T>(before: readonly T[], now: readonly T[]): number {
  let kept = Math.min(before.length, now.length);
  while (kept > 0 && before[kept - 1] !== now[kept - 1]) kept--;
  return kept;
}

/** Every event so far, secret ones included. */
export function historyOf(record: GameRecord): GameEvent[] {
  const history = record.opening.slice();
  for (const { events } of record.entries) for (const event of events) history.push(event);
  return history;
}
