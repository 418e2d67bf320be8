// Holds the chances that the evaluation foretells against the results of games that it was not trained on.
// Each game is kept as it ends; empty the folder after training again.
import { appendFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Piscina } from 'piscina';
import { estimated, figure } from '../../src/lab/index.ts';
import { Ratio } from '../../src/lab/statistics.ts';
import { createText } from '../../src/text/index.ts';
import { keptLines } from '../kept-lines.ts';
import type { Foretold, Job } from './forecasts.ts';

const BANDS = 5;
const { values } = parseArgs({
  options: {
    battles: { type: 'string', default: 'standard' },
    level: { type: 'string', default: 'captain' },
    effort: { type: 'string', default: '1' },
    games: { type: 'string', default: '300' },
    workers: { type: 'string', default: String(availableParallelism()) },
    folder: { type: 'string', default: 'out/calibrate' },
  },
});
const file = join(values.folder, `${values.battles}-${values.level}-${values.effort}.jsonl`);
const kept = new Map<number, Foretold[]>(keptLines(file).map((line) => JSON.parse(line)));
const filename = new URL('forecasts.js', import.meta.url).href;
const pool = new Piscina<Job, Foretold[]>({ filename, maxThreads: Number(values.workers) });
const games = await Promise.all(
  Array.from({ length: Number(values.games) }, async (_, number) => {
    const job = { number, kind: values.battles, level: values.level, effort: Number(values.effort) } as Job;
    const made = kept.get(number) ?? (await pool.run(job));
    if (!kept.has(number)) appendFileSync(file, `${JSON.stringify([number, made])}\n`);
    return made;
  }),
);
await pool.destroy();

const text = createText('en');
const PERCENT = { percent: true };
// One side's loss is the other's win, so both count as a win foretold.
for (const results of [['win', 'loss'], ['draw']] as const) {
  for (let band = 0; band < BANDS; band++) {
    // The forecasts of one game share its result, so the interval is over games.
    const [foretold, came] = [new Ratio(), new Ratio()];
    let count = 0;
    for (const game of games) {
      const cases = game
        .flatMap((made) => results.map((result) => ({ chance: made[result], came: made.result === result })))
        .filter(({ chance }) => Math.min(BANDS - 1, Math.floor(chance * BANDS)) === band);
      foretold.add(
        cases.reduce((sum, { chance }) => sum + chance, 0),
        cases.length,
      );
      came.add(cases.filter((each) => each.came).length, cases.length);
      count += cases.length;
    }
    if (!foretold.estimate || !came.estimate) continue;
    const name = `${results[0]}, ${(100 * band) / BANDS} to ${(100 * (band + 1)) / BANDS}%`;
    console.log(
      `| ${name} | ${count} | ${figure(text, foretold.estimate.value, PERCENT)} | ${estimated(text, came.estimate, PERCENT)} |`,
    );
  }
}
