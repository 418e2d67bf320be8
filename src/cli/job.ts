import type { Battle } from '../battle/index.ts';
import {
  observe,
  playGame,
  outcomeOfGame,
  type GameOutcome,
  type Match,
  type Observation,
} from '../lab/index.ts';
import { printSave, SaveError, writeSave, type GameRecord } from '../record/index.ts';

/** One game for a worker to play. */
export interface Job {
  /** Which of the pool's battles; by default the first. */
  readonly battle?: number;
  readonly match: Match;
  readonly seed: string;
  readonly save?: boolean;
  readonly observe?: boolean;
}

export interface JobResult {
  readonly summary: GameOutcome;
  readonly observation: Observation | null;
  /** The save's text, or why there is none, as plain data: an error loses its class on the way from a worker. */
  readonly save: string | Pick<SaveError, 'fault' | 'where'> | null;
  /** In milliseconds, on a clock that threads share. Null for a game read from its save. */
  readonly time: { readonly began: number; readonly ended: number } | null;
}

function now(): number {
  return performance.timeOrigin + performance.now();
}

export function resultOfRecord(record: GameRecord, job: Job): JobResult {
  const observation = job.observe ? observe(record) : null;
  return { summary: outcomeOfGame(record, job.seed), observation, save: null, time: null };
}

function saveOf(record: GameRecord): JobResult['save'] {
  try {
    return printSave(writeSave(record));
  } catch (error) {
    if (error instanceof SaveError) return { fault: error.fault, where: error.where };
    throw error;
  }
}

export function runJob(battles: readonly Battle[], job: Job): JobResult {
  const began = now();
  const record = playGame(battles[job.battle ?? 0], job.match, job.seed);
  const time = { began, ended: now() };
  return { ...resultOfRecord(record, job), save: job.save ? saveOf(record) : null, time };
}
