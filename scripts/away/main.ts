// Counts how often a game by correspondence passes from one player to the other, by what they leave when they go.
//
//   npm run hand-overs -- [--level captain] [--games 20] [--out out/hand-overs]      about 10 minutes
//
// Each column is the mean of the same seeds of the first scenario, under one of the habits of post.ts. A hand-over is each
// time that the game waits for the player who is not at the table; he then comes, and the other leaves. The level stands
// in for both players, and decides by hand all that comes to him while he is there. Every reaction has a standing order
// in every column. On leaving, a player writes the orders that he would give if the turn began then. No formation has a
// mission. People will attack at other rates than the computer, and so be called more or less.
//
// Games are kept in --out, so the same command goes on where it stopped. They are played afresh once the computer, the
// rules or the battle change.

import { appendFileSync } from 'node:fs';
import { LEVEL_NAMES } from '../../src/ai/index.ts';
import { standardBattle } from '../../src/battle/index.ts';
import { fingerprint } from '../fingerprint.ts';
import { oneOf, readFlags, wholeNumber } from '../flags.ts';
import { keptLines } from '../kept-lines.ts';
import { HABITS, playByPost, totalOf, type Counts } from './post.ts';

const { values } = readFlags({
  level: { type: 'string', default: 'captain' },
  games: { type: 'string', default: '20' },
  out: { type: 'string', default: 'out/hand-overs' },
});
const level = oneOf('level', values.level, LEVEL_NAMES);
const games = wholeNumber('games', values.games, 1);
const battle = standardBattle();

const rows = Object.entries(HABITS).map(([name, habit]) => {
  const file = `${values.out}/${level}-${name}-${fingerprint()}.jsonl`;
  const played = keptLines(file).map((line) => JSON.parse(line) as Counts);
  while (played.length < games) {
    played.push(playByPost(battle, `by post ${played.length}`, level, habit));
    appendFileSync(file, `${JSON.stringify(played.at(-1))}\n`);
  }
  return { name, played: played.slice(0, games) };
});

const mean = (played: readonly Counts[], figure: (counts: Counts) => number): number =>
  Number((played.reduce((sum, counts) => sum + figure(counts), 0) / games).toFixed(1));
const causes = [
  ...new Set(rows.flatMap(({ played }) => played.flatMap(({ handOvers }) => Object.keys(handOvers)))),
];
const columns = (figure: (played: readonly Counts[]) => number | string): object =>
  Object.fromEntries(rows.map(({ name, played }) => [name, figure(played)]));
const means = (figure: (counts: Counts) => number): object => columns((played) => mean(played, figure));
console.log(`${battle.scenarios[0].id}, ${level}: the mean of ${games} games`);
console.table({
  'hand-overs': means(totalOf),
  share: columns(
    (played) => `${((100 * mean(played, totalOf)) / mean(rows[0].played, totalOf)).toFixed(0)}%`,
  ),
  'attacks by players': means(({ attacks }) => attacks.byPlayers),
  'attacks by deputies': means(({ attacks }) => attacks.byDeputies),
  activations: means(({ activations }) => activations.all),
  'with a player in them': means(({ activations }) => activations.byPlayers),
  ...Object.fromEntries(
    causes.sort().map((cause) => [cause, means(({ handOvers }) => handOvers[cause] ?? 0)]),
  ),
});
