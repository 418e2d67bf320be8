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

/** After so many entries the game left the one that it was copied from, and took a new seed. */
export interface Branch {
  readonly after: number;
  readonly seed: string;
  /** No player chose it: the game's server went back to a backup. */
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

/** On coming to a branch, takes up its seed. That closes undo, which would bring the old one back. */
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

/** `branches` are those of a game that is to be played again. */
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

/** Plays an action that is known to be legal, and writes it down, after the note that tells why. */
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

/** How many entries or checkpoints have outlived the gestures since `before`. An undo leaves those the same objects. */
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
