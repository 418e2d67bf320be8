import { copyGame, SeededChance } from '../rules/index.ts';
import { startRecord, type Checkpoint, type GameRecord } from './record.ts';
import { catchUp } from './verify.ts';

/** The checkpoint of the turn under way after so many entries; during the set-up, the first turn's. */
export function turnStartOf({ checkpoints }: GameRecord, after: number): Checkpoint | undefined {
  return checkpoints.findLast((checkpoint) => checkpoint.after <= after) ?? checkpoints.at(0);
}

/** A copy of a record, as it was at its last checkpoint up to `after`, or else at its start. */
function copyBefore(record: GameRecord, after: number): GameRecord {
  const { seed, branches, game } = record;
  const checkpoints = record.checkpoints.filter((checkpoint) => checkpoint.after <= after);
  const last = checkpoints.at(-1);
  if (!last) return startRecord(game.battle, game.scenario, seed, branches);
  return { ...record, entries: record.entries.slice(0, last.after), checkpoints, game: copyGame(last.game) };
}

/**
 * A new record with the first `after` entries of this one, which takes every later die and draw from `seed`.
 * Null if the turn's actions no longer come out as recorded, as they may not after a fix to the rules. The
 * start of a turn runs no action, so it never fails.
 */
export function branchRecord(record: GameRecord, after: number, seed: string): GameRecord | null {
  const copy = copyBefore(record, after);
  if (catchUp(copy, record, after)) return null;
  const game = copyGame(copy.game, new SeededChance(seed));
  return {
    ...copy,
    branches: [...record.branches.filter((branch) => branch.after < after), { after, seed }],
    checkpoints: copy.checkpoints.map((checkpoint) =>
      checkpoint.after === after ? { after, game: copyGame(game) } : checkpoint,
    ),
    game,
  };
}
