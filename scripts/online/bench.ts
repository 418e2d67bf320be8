// Measures the built server on loopback: many games at once, then start-up and the list with many stored.
//
//   npm run bench-online -- [--games 500] [--rate 200] [--seconds 60] [--stored 10000] [--away 50]
//
// It needs Linux, about 5 minutes and 3 GB of temporary disk. The players are on the same machine.
// - The --stored games are copies of ten real ones at every stage, and are in the system's cache. Start-up and a list of
//   ten games are timed in turns with a database of only those ten; each figure is a median.
// - --games are connected, and get --rate actions a second between them for --seconds. Actions come at random instants.
//   Each is timed from when it was due until both seats have the update, its write to disk included.
// - The games are left until they are out of memory, and the first action of each is timed.
// - The load is run again while --away more games are left wholly to deputies. No seat asks for alerts.

import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '../../src/rules/index.ts';
import { DATABASE_FILE } from '../../src/server/index.ts';
import { gameLeftToDeputies, progressOf } from '../../test/online/support/away.ts';
import { ask } from '../../test/online/support/client.ts';
import { addressOf, serve, type Served } from '../../test/online/support/farm.ts';
import { aboveZero, FlagError, readFlags, wholeNumber } from '../flags.ts';
import { drive, Pair } from './load.ts';
import { fill, playOriginals, tokenOf } from './stock.ts';

const MAIN = 'bin/quatre-bras.js';
const ORIGINALS = 10;
/** Longer than it takes to connect every game. */
const IDLE_SECONDS = 50;
const ROUNDS = 9;

/** The most actions that an original game is sure to have left. */
const MOST_ACTIONS = 399;

const { values } = readFlags({
  games: { type: 'string', default: '500' },
  rate: { type: 'string', default: '200' },
  seconds: { type: 'string', default: '60' },
  stored: { type: 'string', default: '10000' },
  away: { type: 'string', default: '50' },
});
const games = wholeNumber('games', values.games, ORIGINALS);
const [rate, seconds] = [aboveZero('rate', values.rate), aboveZero('seconds', values.seconds)];
const stored = wholeNumber('stored', values.stored, games);
const away = wholeNumber('away', values.away, 1);
const each = 2 * Math.ceil((rate * seconds) / games) + 1;
if (each > MOST_ACTIONS)
  throw new FlagError(`Each game would need ${each} actions: raise --games, or lower --rate or --seconds`);
setTimeout(
  () => {
    throw new Error('The benchmark has hung');
  },
  (seconds + 1200) * 1000,
).unref();

const quantile = (sorted: number[], share: number): number => sorted[Math.ceil(share * sorted.length) - 1];
const median = (values: number[]): number =>
  quantile(
    values.toSorted((a, b) => a - b),
    0.5,
  );
const spread = (waits: number[]): string =>
  [0.5, 0.99, 1].map((share) => `p${100 * share} ${quantile(waits, share).toFixed(1)} ms`).join(', ');
const health = async ({ url }: Served): Promise<string> =>
  JSON.stringify(await (await fetch(`${url}api/health`)).json());
/** The most that the server has held in memory, as Linux counts it. */
const peak = ({ child }: Served): string =>
  `${Math.round(Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))![1]) / 1024)} MB`;

/** Start-up and a list of ten games, in turns on each folder so that both meet the same machine. */
async function compareSizes(folders: string[]): Promise<void> {
  const measures = folders.map(() => ({ starts: [] as number[], lists: [] as number[] }));
  const tokens = Array.from({ length: ORIGINALS }, (_, game) => tokenOf(game, 0));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [place, folder] of folders.entries()) {
      const server = await serve(MAIN, folder);
      measures[place].starts.push(server.milliseconds);
      for (let asked = 0; asked < 50; asked++) {
        const began = performance.now();
        await ask(server.url, 'list', { tokens }, addressOf(asked));
        measures[place].lists.push(performance.now() - began);
      }
      await server.stop('SIGTERM');
    }
  }
  for (const what of ['starts', 'lists'] as const) {
    const [few, many] = measures.map((measure) => median(measure[what]));
    console.log(
      `Median of ${what}: ${few.toFixed(1)} ms with ${ORIGINALS} games, ${many.toFixed(1)} ms with ${stored}; ratio ${(many / few).toFixed(2)}`,
    );
  }
}

const scratch = mkdtempSync(join(tmpdir(), 'quatre-bras-'));
process.once('exit', () => rmSync(scratch, { recursive: true }));
process.once('SIGINT', () => process.exit(130));
const [small, large] = ['small', 'large'].map((name) => join(scratch, name));
const stock = await playOriginals(ORIGINALS, each);
fill(stock, small, ORIGINALS);
fill(stock, large, stored);
await stock.host.close();
console.log(`${stored} games take ${(statSync(join(large, DATABASE_FILE)).size / 1e6).toFixed(0)} MB`);
await compareSizes([small, large]);

const server = await serve(MAIN, large, [
  '--limit',
  `idleSeconds=${IDLE_SECONDS}`,
  '--limit',
  `connections=${2 * games + 10}`,
]);
console.log(`Empty: ${peak(server)}`);
const pairs = Array.from({ length: games }, (_, game) => new Pair(stock.rests[game % ORIGINALS]));
for (const [game, pair] of pairs.entries()) await pair.connect(server.url, game);
const stream = Random.from('load');
const random = (): number => stream.below(1e9) / 1e9;

const busy = await drive(pairs, rate * seconds, rate, random);
console.log(
  `${games} games, ${busy.perSecond.toFixed(0)} actions a second: ${spread(busy.waits)}; peak ${peak(server)}`,
  await health(server),
);
await sleep((IDLE_SECONDS + 2) * 1000);
console.log('Left idle:', await health(server));
const cold = await drive(pairs, games, 25, random);
console.log(`The first action of an idle game, 25 a second: ${spread(cold.waits)}; peak ${peak(server)}`);

// More games than the thread can serve, so that it thinks all the time.
const left: string[] = [];
for (let game = 0; game < away; game++) left.push((await gameLeftToDeputies(server.url, addressOf(game)))[0]);
const gesturesLeft = async (): Promise<number> =>
  (await progressOf(server.url, left, addressOf(0))).reduce((sum, { revision }) => sum + revision, 0);
const before = await gesturesLeft();
const shared = await drive(pairs, rate * seconds, rate, random);
const deputed = (await gesturesLeft()) - before;
console.log(
  `The same, while the deputies of ${away} more games made ${deputed} gestures: ${spread(shared.waits)}; peak ${peak(server)}`,
  `Ratio of p99: ${(quantile(shared.waits, 0.99) / quantile(busy.waits, 0.99)).toFixed(2)}`,
);
for (const pair of pairs) pair.close();
await server.stop('SIGTERM');
