import type { Battle } from '../battle/index.ts';
import { playGame, summarise, type GameSummary, type Match } from '../lab/index.ts';
import { printSave, writeSave } from '../record/index.ts';

/** One game to play, in this thread or a worker. */
export interface Job {
  readonly match: Match;
  readonly seed: string;
  readonly save: boolean;
}

export interface Played {
  readonly summary: GameSummary;
  readonly save: string | null;
  /** In milliseconds, on a clock that threads share. */
  readonly began: number;
  readonly ended: number;
}

function now(): number {
  return performance.timeOrigin + performance.now();
}

export function runJob(battle: Battle, { match, seed, save }: Job): Played {
  const began = now();
  const record = playGame(battle, match, seed);
  const ended = now();
  return { summary: summarise(record, seed), save: save ? printSave(writeSave(record)) : null, began, ended };
}
