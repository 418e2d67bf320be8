import { createHash } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Level } from '../../src/ai/index.ts';
import type { Battle } from '../../src/battle/index.ts';
import type { JobResult } from '../../src/cli/job.ts';
import { inOrder } from '../../src/cli/pool.ts';
import { Progress } from '../../src/cli/progress.ts';
import { seedOfGame, type GameOutcome, type Match, type Observation } from '../../src/lab/index.ts';
import { createText } from '../../src/text/index.ts';
import { fingerprint } from '../fingerprint.ts';
import { keptLines } from '../kept-lines.ts';
import type { NumberName } from './numbers.ts';

export interface StudyOptions {
  readonly level: Level;
  readonly effort: number;
  readonly scenario: string;
  readonly games: number;
  readonly seed: string;
  readonly change: readonly NumberName[];
  readonly only: readonly NumberName[];
  readonly workers: number;
  readonly results: string;
}

/** A table, row by row as its games end. */
export type StudyRows = AsyncGenerator<string[]>;

export type Plans = NonNullable<Match['plans']>;

/** What is kept of a game. */
export interface StudiedGame extends Omit<Observation, 'control' | 'shocked' | 'shelled' | 'stepsLost'> {
  readonly summary: GameOutcome;
}

export const text = createText('en');

/** The file that keeps a set-up's games, a line each. */
function fileOf(folder: string, battle: Battle, match: Match, seed: string): string {
  const hash = createHash('sha256').update(JSON.stringify([fingerprint(), battle.data, match, seed]));
  return join(folder, `${hash.digest('hex').slice(0, 16)}.jsonl`);
}

function studied({ summary, observation }: JobResult): StudiedGame {
  const { snapshots, shocks, shocksOnLine, incidents, walkIns, openings } = observation!;
  return { summary, snapshots, shocks, shocksOnLine, incidents, walkIns, openings };
}

/** A set-up's first games. Only those not yet on file are played, so a study resumes, and can be made longer. */
export async function gamesOf(
  { level, effort, games, seed, workers, results }: StudyOptions,
  battle: Battle,
  scenario: string,
  plans: Plans = {},
): Promise<StudiedGame[]> {
  const match = { scenario, french: level, allied: level, effort, plans };
  const file = fileOf(results, battle, match, seed);
  const lines = keptLines(file).slice(0, games);
  const kept = lines.length;
  const progress = new Progress(text, games - kept);
  const played = inOrder({
    battles: [battle],
    workers,
    count: games - kept,
    task: (index, play) => play({ match, seed: seedOfGame(seed, kept + index), observe: true }),
  });
  for await (const result of played) {
    lines.push(JSON.stringify(studied(result)));
    appendFileSync(file, `${lines.at(-1)}\n`);
    progress.advance();
  }
  progress.end();
  return lines.map((line) => JSON.parse(line) as StudiedGame);
}
