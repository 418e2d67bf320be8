// Fits the computer's weights by self-play (SPSA), and prints them. It reads the built engine.
import console from 'node:console';
import process from 'node:process';
import { URL } from 'node:url';
import { parseArgs } from 'node:util';
import { Piscina } from 'piscina';
import { LEVELS } from '../../dist/src/ai/index.js';
import { WEIGHTS } from '../../dist/src/ai/weights.js';
import { Random } from '../../dist/src/rules/index.js';
import { LuckModel } from './luck.js';

/** Each trial moves every weight up or down by this much, in its logarithm. */
const NUDGE = 0.35;
/** How far noise alone would carry a weight over the whole run, likewise. */
const WANDER = 0.45;

const { values } = parseArgs({
  options: {
    level: { type: 'string', default: 'recruit' },
    effort: { type: 'string', default: '0.1' },
    pairs: { type: 'string', default: '5000' },
    seed: { type: 'string', default: 'tune' },
    weights: { type: 'string', default: Object.keys(WEIGHTS).join() },
  },
});
const { level, seed } = values;
const [effort, pairs] = [Number(values.effort), Number(values.pairs)];
const names = values.weights.split(',');
if (!(level in LEVELS && effort > 0 && pairs > 0 && names.every((name) => name in WEIGHTS))) {
  console.error('Usage: npm run tune -- [--level L] [--effort E] [--pairs N] [--seed S] [--weights a,b,…]');
  process.exit(2);
}

const weightsAt = (logs) =>
  Object.fromEntries(names.map((name, i) => [name, WEIGHTS[name] * Math.exp(logs[i])]));
const print = (logs) =>
  Object.entries(weightsAt(logs))
    .map(([name, value]) => `${name}: ${Number(value.toPrecision(2))}`)
    .join(', ');

const pool = new Piscina({ filename: new URL('pair.js', import.meta.url).href, atomics: 'disabled' });
const random = Random.from(seed);
const luck = new LuckModel();
const logs = names.map(() => 0);
const settled = names.map(() => 0);
let [begun, done, squares] = [0, 0, 400];

async function lane() {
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
