// Trains the evaluation by self-play. Each round plays some games with the networks so far, with slips on purpose,
// then fits them to the latest games by TD(λ). The folder keeps the networks and every game, as its actions, so a run
// that is stopped goes on where it was, and inputs can change without playing again; a new input starts at 0.
//
// To ship the result, copy the folder's learned.json to src/ai/evaluation/. Then fit the doubt once more, alone, on
// games with no slips, copy the file again, and check it with `npm run calibrate`:
//
// npm run train -- --doubt-only --level captain --folder out/doubt --rounds 1 --games 600 --rate 0.003
import { appendFileSync, existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { Piscina } from 'piscina';
import shipped from '../../src/ai/evaluation/learned.json' with { type: 'json' };
import type { Learned } from '../../src/ai/evaluation/networks.ts';
import { LEVEL_NAMES } from '../../src/ai/index.ts';
import { Random } from '../../src/rules/index.ts';
import { oneOf } from '../flags.ts';
import { keptLines } from '../kept-lines.ts';
import { Fit, type Errors } from './fit.ts';
import type { Played, Trace } from './trace.ts';
import type run from './worker.ts';

const DEFAULTS = {
  rounds: 20,
  games: 200,
  evaluations: 150,
  window: 4000,
  lessons: 2000,
  rate: 0.0005,
  lambda: 0.85,
  decay: 0.02,
  workers: availableParallelism(),
};
const { values } = parseArgs({
  options: {
    folder: { type: 'string', default: 'out/train' },
    level: { type: 'string' },
    'doubt-only': { type: 'boolean', default: false },
    ...Object.fromEntries(Object.keys(DEFAULTS).map((name) => [name, { type: 'string' } as const])),
  },
});
const settings = Object.fromEntries(
  Object.entries(DEFAULTS).map(([name, usual]) => [
    name,
    Number((values as Record<string, unknown>)[name] ?? usual),
  ]),
) as typeof DEFAULTS;
for (const [name, value] of Object.entries(settings))
  if (!(value >= 0)) throw new RangeError(`--${name} takes a number of 0 or more`);
const level = values.level === undefined ? undefined : oneOf('level', values.level, LEVEL_NAMES);

const [gamesFile, learnedFile] = ['games.jsonl', 'learned.json'].map((name) => join(values.folder, name));
let learned: Learned = existsSync(learnedFile)
  ? (JSON.parse(readFileSync(learnedFile, 'utf8')) as Learned)
  : shipped;
const kept = keptLines(gamesFile);

const pool = new Piscina({
  filename: new URL('worker.js', import.meta.url).href,
  maxThreads: settings.workers,
  atomics: 'disabled',
});
const work = (number: number, played?: Played): Promise<ReturnType<typeof run>> =>
  pool.run({ number, learned, evaluations: settings.evaluations, level, played });

const numbers = new Set(kept.map((line) => parseInt(line.slice(1))));
const retraced = await Promise.all(
  kept
    .splice(0)
    .slice(Math.max(0, numbers.size - settings.window))
    .map(async (line) => (await work(...(JSON.parse(line) as [number, Played]))).trace),
);
const traces: Trace[] = retraced.filter((trace) => trace !== null);
const astray = retraced.splice(0).length - traces.length;
if (astray > 0)
  console.log(`${astray} kept games no longer follow the rules or the battle, and are left out`);
const random = Random.from(`training ${numbers.size}`);
const fit = new Fit(learned, random);

async function playAndKeep(number: number): Promise<Trace> {
  const { played, trace } = await work(number);
  appendFileSync(gamesFile, `${JSON.stringify([number, played])}\n`);
  return trace!;
}

async function fitLatestGames(): Promise<void> {
  const errors: Errors = { final: 0, target: 0, moments: 0 };
  for (let lesson = 0; lesson < settings.lessons && traces.length > 0; lesson++) {
    fit.learn(random.pick(traces), { ...settings, doubtOnly: values['doubt-only'] }, errors);
    // Yields to the event loop, so that the workers' games can come in.
    await setImmediate();
  }
  if (errors.moments === 0) return;
  learned = fit.learned;
  writeFileSync(`${learnedFile}.new`, JSON.stringify(learned));
  renameSync(`${learnedFile}.new`, learnedFile);
  const [final, target] = [errors.final, errors.target].map((sum) =>
    Math.sqrt(sum / errors.moments).toFixed(3),
  );
  console.log(
    `${numbers.size} games, ${Math.round(process.uptime())} s: off by ${final} from the end, ${target} from the target`,
  );
}

for (let round = 0; round < settings.rounds; round++) {
  const next: number[] = [];
  for (let number = 0; next.length < settings.games; number++) if (!numbers.has(number)) next.push(number);
  const playing = Promise.all(next.map(playAndKeep));
  await fitLatestGames();
  traces.push(...(await playing));
  traces.splice(0, traces.length - settings.window);
  for (const number of next) numbers.add(number);
}
await fitLatestGames();
await pool.destroy();
