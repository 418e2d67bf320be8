// Plays this tree's computer against an earlier commit's, in pairs of games from both sides, and times them both.
// Each game is kept as it ends, so a match that is stopped goes on where it was.
import { appendFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { Piscina } from 'piscina';
import { PLAYER_NAMES } from '../../src/ai/index.ts';
import { standardBattle } from '../../src/battle/index.ts';
import { estimated, fixturesOf, fixtureKeyOf, matchScoreOf } from '../../src/lab/index.ts';
import { createText } from '../../src/text/index.ts';
import { fingerprint } from '../fingerprint.ts';
import { aboveZero, oneOf, wholeNumber } from '../flags.ts';
import { keptLines } from '../kept-lines.ts';
import { buildCommit } from './engines.ts';
import type { Job, Result } from './worker.ts';

const { values } = parseArgs({
  options: {
    against: { type: 'string', default: 'HEAD' },
    player: { type: 'string', default: 'veteran' },
    opponent: { type: 'string', default: 'veteran' },
    effort: { type: 'string', default: '1' },
    pairs: { type: 'string', default: '60' },
    seed: { type: 'string', default: 'match' },
    workers: { type: 'string', default: String(availableParallelism()) },
    results: { type: 'string', default: 'out/match.jsonl' },
  },
});
const fixtures = fixturesOf(standardBattle(), {
  player: oneOf('player', values.player, PLAYER_NAMES),
  opponent: oneOf('opponent', values.opponent, PLAYER_NAMES),
  pairs: wholeNumber('pairs', values.pairs, 1),
  seed: values.seed,
  effort: aboveZero('effort', values.effort),
});
const folder = buildCommit(values.against);
const engines = `${fingerprint()} ${basename(folder)}`;

const kept = new Map(keptLines(values.results).map((line) => JSON.parse(line) as [string, Result]));
const filename = new URL('worker.js', import.meta.url).href;
const pool = new Piscina<Job, Result>({ filename, maxThreads: wholeNumber('workers', values.workers, 1) });
const results = await Promise.all(
  fixtures.map(async (fixture) => {
    const key = `${engines} ${fixtureKeyOf(fixture)}`;
    const result = kept.get(key) ?? (await pool.run({ ...fixture, folder }));
    if (!kept.has(key)) appendFileSync(values.results, `${JSON.stringify([key, result])}\n`);
    return result;
  }),
);
await pool.destroy();

const text = createText('en');
const { won, tied, lost, share, margin } = matchScoreOf(results.map((result) => result.margin));
const merit = matchScoreOf(results.map((result) => result.margin - result.luck)).margin;
const total = (of: 'milliseconds' | 'activations', index: number): number =>
  results.reduce((sum, result) => sum + result[of][index], 0);
const [own, theirs] = [0, 1].map((index) =>
  Math.round(total('milliseconds', index) / total('activations', index)),
);
console.log(`Pairs won ${won}, tied ${tied}, lost ${lost}: ${estimated(text, share, { percent: true })}
Mean margin of a pair: ${estimated(text, margin, { signed: true })}
The same, less the luck of the dice and the cup: ${estimated(text, merit, { signed: true })}
Thinking for an activation: ${own} ms, against ${theirs} ms`);
