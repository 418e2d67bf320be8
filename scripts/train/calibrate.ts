// Checks the evaluation's calibration: sorts its forecasts into bands, and compares each band with the results of
// games that it was not trained on. The aim is a gap of 7 points at most. Each game is kept as it ends, so a run that
// is stopped goes on where it was.
import { appendFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Piscina } from 'piscina';
import { LEVEL_NAMES } from '../../src/ai/index.ts';
import { estimated, figure } from '../../src/lab/index.ts';
import { Ratio } from '../../src/lab/statistics.ts';
import { createText } from '../../src/text/index.ts';
import { fingerprint } from '../fingerprint.ts';
import { aboveZero, oneOf, wholeNumber } from '../flags.ts';
import { keptLines } from '../kept-lines.ts';
import { KINDS } from './battles.ts';
import type { CheckedForecast, Job } from './forecasts.ts';

const BANDS = 5;
const { values } = parseArgs({
  options: {
    battles: { type: 'string', default: 'standard' },
    level: { type: 'string', default: 'captain' },
    effort: { type: 'string', default: '1' },
    games: { type: 'string', default: '600' },
    workers: { type: 'string', default: String(availableParallelism()) },
    folder: { type: 'string', default: 'out/calibrate' },
  },
});
const kind = oneOf('battles', values.battles, KINDS);
const level = oneOf('level', values.level, LEVEL_NAMES);
const effort = aboveZero('effort', values.effort);
const length = wholeNumber('games', values.games, 1);
const file = join(values.folder, `${kind}-${level}-${effort}-${fingerprint()}.jsonl`);
const kept = new Map(keptLines(file).map((line) => JSON.parse(line) as [number, CheckedForecast[]]));
const filename = new URL('forecasts.js', import.meta.url).href;
const pool = new Piscina<Job, CheckedForecast[]>({
  filename,
  maxThreads: wholeNumber('workers', values.workers, 1),
});
const games = await Promise.all(
  Array.from({ length }, async (_, number) => {
    const made = kept.get(number) ?? (await pool.run({ number, kind, level, effort }));
    if (!kept.has(number)) appendFileSync(file, `${JSON.stringify([number, made])}\n`);
    return made;
  }),
);
await pool.destroy();

const text = createText('en');
const PERCENT = { percent: true };
// One side's loss is the other's win, so both count as a forecast of a win.
for (const results of [['win', 'loss'], ['draw']] as const) {
  for (let band = 0; band < BANDS; band++) {
    // The forecasts of one game share its result, so the interval is over games.
    const [predicted, came] = [new Ratio(), new Ratio()];
    let count = 0;
    for (const game of games) {
      const cases = game
        .flatMap((made) => results.map((result) => ({ chance: made[result], came: made.result === result })))
        .filter(({ chance }) => Math.min(BANDS - 1, Math.floor(chance * BANDS)) === band);
      predicted.add(
        cases.reduce((sum, { chance }) => sum + chance, 0),
        cases.length,
      );
      came.add(cases.filter((each) => each.came).length, cases.length);
      count += cases.length;
    }
    if (!predicted.estimate || !came.estimate) continue;
    const name = `${results[0]}, ${(100 * band) / BANDS} to ${(100 * (band + 1)) / BANDS}%`;
    console.log(
      `| ${name} | ${count} | ${figure(text, predicted.estimate.value, PERCENT)} | ${estimated(text, came.estimate, PERCENT)} |`,
    );
  }
}
