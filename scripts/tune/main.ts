// Fits the weights of the computer's scripts (src/ai/weights.ts) by self-play, and prints them to be copied there.
//
//   npm run tune -- [--level recruit] [--effort 0.1] [--pairs 5000] [--seed tune] [--weights power,flight,…]
//
// Each trial nudges all the chosen weights up or down at random, and plays the two versions from both sides on one seed
// of a printed scenario (SPSA). The luck of the dice is taken out of the margin. The answer is the mean of the run's
// second half. Nothing is kept on disk: a run that is stopped starts again, from the weights in the source.
//
// Leave out of --weights those that are set by hand:
// - garrison, unescorted, gunsLeft and gunsPull, since fitted values leave guns alone and the crossroads empty;
// - poise and cavalryPull, so that cavalry is held for a charge;
// - pursuit, squareCaution and squareCost, which tell too seldom to be fitted;
// - the plan's and the search's own, set by matches of one value against another. openFlank and straggling keep lines
//   and brigades together, and cost strength if raised.

import { Piscina } from 'piscina';
import { LEVEL_NAMES } from '../../src/ai/index.ts';
import { WEIGHTS } from '../../src/ai/weights.ts';
import { Random } from '../../src/rules/index.ts';
import { aboveZero, oneOf, readFlags, wholeNumber } from '../flags.ts';
import { LuckModel } from './luck.ts';
import type { Duel, DuelResult, Weights } from './pair.ts';

/** Each trial moves every weight up or down by this much, in its logarithm. */
const NUDGE = 0.35;
/** How far noise alone would carry a weight over the whole run, likewise. */
const WANDER = 0.45;

const ALL = Object.keys(WEIGHTS) as (keyof Weights)[];

const { values } = readFlags({
  level: { type: 'string', default: 'recruit' },
  effort: { type: 'string', default: '0.1' },
  pairs: { type: 'string', default: '5000' },
  seed: { type: 'string', default: 'tune' },
  weights: { type: 'string', default: ALL.join() },
});
const { seed } = values;
const level = oneOf('level', values.level, LEVEL_NAMES);
const effort = aboveZero('effort', values.effort);
const pairs = wholeNumber('pairs', values.pairs, 1);
const names = values.weights.split(',').map((name) => oneOf('weights', name, ALL));

const weightsAt = (logs: readonly number[]): Weights =>
  Object.fromEntries(names.map((name, i) => [name, WEIGHTS[name] * Math.exp(logs[i])]));
const print = (logs: readonly number[]): string =>
  Object.entries(weightsAt(logs))
    .map(([name, value]) => `${name}: ${Number(value.toPrecision(2))}`)
    .join(', ');

const pool = new Piscina<Duel, DuelResult>({
  filename: new URL('pair.js', import.meta.url).href,
  atomics: 'disabled',
});
const random = Random.from(seed);
const luck = new LuckModel();
const logs = names.map(() => 0);
const settled = names.map(() => 0);
let [begun, done, squares] = [0, 0, 400];

async function lane(): Promise<void> {
  while (begun < pairs) {
    const signs = names.map(() => 2 * random.below(2) - 1);
    const [up, down] = [NUDGE, -NUDGE].map((nudge) =>
      weightsAt(logs.map((log, i) => log + nudge * signs[i])),
    );
    const { margin, dice } = await pool.run({ level, effort, up, down, seed, pair: begun++ });
    const merit = luck.discount(margin, dice);
    squares += merit ** 2;
    done++;
    const rate = WANDER / Math.sqrt((squares / (done + 1)) * pairs);
    signs.forEach((sign, i) => {
      logs[i] += rate * merit * sign;
      // The mean of the second half is steadier than the last value.
      if (done > pairs / 2) settled[i] += logs[i] / Math.ceil(pairs / 2);
    });
    if (done % Math.ceil(pairs / 10) === 0)
      console.error(`${done} pairs, spread ${Math.sqrt(squares / done).toFixed(1)}: ${print(logs)}`);
  }
}

await Promise.all(Array.from({ length: pool.maxThreads + 1 }, lane));
await pool.destroy();
console.log(print(settled));
