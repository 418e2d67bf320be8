import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inOrder } from '../../dist/src/cli/pool.js';
import { Progress } from '../../dist/src/cli/progress.js';
import { seedOfGame } from '../../dist/src/lab/index.js';
import { createText } from '../../dist/src/text/index.js';

export const text = createText('en');

/** The file that keeps a set-up's games, a line each. It does not know the code that played them. */
export function fileOf(folder, battle, match, seed) {
  const hash = createHash('sha256').update(JSON.stringify([battle.data, match, seed]));
  return join(folder, `${hash.digest('hex').slice(0, 16)}.jsonl`);
}

export function lineOf({
  summary,
  observation: { snapshots, shocks, shocksOnLine, incidents, walkIns, openings },
}) {
  return `${JSON.stringify({ summary, snapshots, shocks, shocksOnLine, incidents, walkIns, openings })}\n`;
}

/** A set-up's first games. Only those not yet on file are played, so a study resumes, and can be made longer. */
export async function gamesOf(
  { level, effort, games, seed, workers, results },
  battle,
  scenario,
  plans = {},
) {
  const match = { scenario, french: level, allied: level, effort, plans };
  const file = fileOf(results, battle, match, seed);
  mkdirSync(results, { recursive: true });
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1).slice(0, games) : [];
  const kept = lines.length;
  const progress = new Progress(text, games - kept);
  const task = (index, play) => play({ match, seed: seedOfGame(seed, kept + index), observe: true });
  for await (const played of inOrder({ battles: [battle], workers, count: games - kept, task })) {
    lines.push(lineOf(played));
    appendFileSync(file, lines.at(-1));
    progress.advance();
  }
  progress.end();
  return lines.map((line) => JSON.parse(line));
}
