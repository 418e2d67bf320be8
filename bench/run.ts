// Measures the engine's speed beside a peer, boardgame.io, which has its own package.json to stay out of the main install.
//
//   npm run build && cd bench && npm ci && npm start -- [--warm-up 3] [--rounds 9]
//
// The trials take turns, round after round, so that they share any load. Each figure is the median of the rounds that count.
// - An action is a whole decision: chosen among the legal ones, checked and applied. Games are of the first scenario, from
//   the first orders to the score. Random and fighting games have recording off; in a fighting game both sides seek
//   contact, fire and charge.
// - `simulate` is timed over 100 random games from the set-up, with recording on, a view for each decision and SHA-256
//   dice: first as its worker's job in this process, then as `simulate --games 100 --workers 1 --json` in a new one. Its
//   start-up is the time of a run of one game, whose actions are taken off too. So short a run is slower, since V8 is
//   still compiling the engine as it plays.
// - The peer is its reducer in production mode, with undo off, setting one field of one of 75 units. It checks no rule.
// - The large battle is the first scenario's armies ten times over on its map tiled twelve times.

import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { readFlags, wholeNumber } from '../scripts/flags.ts';
import { Brawler, LEVELS, RandomPlayer, type Player } from '../src/ai/index.ts';
import { standardBattle, type Battle, type BySide, type Side } from '../src/battle/index.ts';
import { runJob } from '../src/cli/job.ts';
import { seedOfGame } from '../src/lab/index.ts';
import type { Entry } from '../src/record/index.ts';
import {
  apply,
  copyGame,
  deciders,
  decisionOf,
  isOver,
  newGame,
  PASS,
  Random,
  seedFrom,
  type Action,
  type Game,
} from '../src/rules/index.ts';
import { playOut, Table } from '../src/table/index.ts';
import { largeBattle } from './large-battle.ts';
import { peerMoves } from './peer.ts';

const { values } = readFlags({
  'warm-up': { type: 'string', default: '3' },
  rounds: { type: 'string', default: '9' },
});
const warmUp = wholeNumber('warm-up', values['warm-up'], 0);
const rounds = wholeNumber('rounds', values.rounds, 1);

const SIMULATED = 100;
const COMMAND = 'bin/quatre-bras.js';

const battle = standardBattle();
const large = largeBattle(battle);
const sum = (count: number, each: (index: number) => number): number =>
  Array.from({ length: count }, (_, i) => each(i)).reduce((a, b) => a + b);

/** Chooses, checks and applies actions with recording off, until `stop`. */
function play(
  on: Battle,
  Chooser: new (random: Random) => { decide: (game: Game, side: Side) => Action },
  seed: number,
  stop: (game: Game) => boolean = isOver,
): { game: Game; actions: number } {
  const game = newGame(on, on.scenarios[0], Random.from(`dice ${seed}`));
  const player = new Chooser(Random.from(`player ${seed}`));
  // Turning counters before the first turn is so cheap that it would flatter the figure.
  while (decisionOf(game)!.kind === 'deploy') apply(game, deciders(game)[0], PASS);
  let actions = 0;
  for (; !stop(game); actions++) {
    const [side] = deciders(game);
    if (apply(game, side, player.decide(game, side))) throw new Error('An action was refused');
  }
  return { game, actions };
}

/** A recorded game at the table, with so many entries already in its history. */
function recorded(players: BySide<Player>, seed: number, history: Entry[] = []): number {
  const table = Table.start(battle, battle.scenarios[0], seedFrom(`table ${seed}`));
  Object.assign(table.record, { entries: history });
  const before = history.length;
  playOut(table, players);
  return history.splice(before).length;
}

/** What a worker of `simulate` does with one game. Returns its actions. */
function simulated(index: number): number {
  const match = { scenario: 'QB1', french: 'random', allied: 'random', effort: 1 } as const;
  return runJob([battle], { match, seed: seedOfGame('bench', index) }).summary.actions;
}

/** The same games by the command, in a new process. Returns their actions. */
function command(games: number): number {
  const options = ['--games', String(games), '--workers', '1', '--seed', 'bench', '--json'];
  const output = execFileSync(process.execPath, [COMMAND, 'simulate', ...options], { stdio: 'pipe' });
  return (JSON.parse(String(output)) as { actions: number }).actions;
}

const brawlers = (seed: number): BySide<Player> => [
  new Brawler(Random.from(`0 ${seed}`)),
  new Brawler(Random.from(`1 ${seed}`)),
];
const longHistory = Array.from({ length: 100_000 }, (): Entry => ({
  side: 0,
  action: { type: 'pass' },
  follows: false,
  events: [],
}));
const midGame = play(
  battle,
  Brawler,
  0,
  (game) => game.position.turn === 8 && game.play.activation !== null,
).game;

/** Each returns how many things it did. */
const trials: Record<string, () => number> = {
  peer: () => peerMoves(4000),
  random: () => sum(30, (seed) => play(battle, RandomPlayer, seed).actions),
  fighting: () => sum(20, (seed) => play(battle, Brawler, seed).actions),
  simulate: () => sum(SIMULATED, simulated),
  command: () => command(SIMULATED),
  startUp: () => command(1),
  largeRandom: () => sum(3, (seed) => play(large, RandomPlayer, seed).actions),
  largeFighting: () => sum(2, (seed) => play(large, Brawler, seed).actions),
  shortHistory: () => sum(8, (seed) => recorded(brawlers(seed), seed)),
  longHistory: () => sum(8, (seed) => recorded(brawlers(seed), seed, longHistory)),
  copy: () => sum(50_000, () => Number(copyGame(midGame) !== midGame)),
  recruit: () =>
    sum(4, (seed) =>
      Math.sign(
        recorded([LEVELS.recruit(Random.from('recruit')), LEVELS.recruit(Random.from('recruit'))], seed),
      ),
    ),
};

const samples = Object.fromEntries(Object.keys(trials).map((name) => [name, [] as number[]]));
for (let round = -warmUp; round < rounds; round++) {
  for (const [name, trial] of Object.entries(trials)) {
    const start = performance.now();
    const count = trial();
    if (round >= 0) samples[name].push(((performance.now() - start) * 1000) / count);
  }
}

// The command's start-up is the time of a run of one game.
const [all, first] = [sum(SIMULATED, simulated), simulated(0)];
samples.started = samples.command.map(
  (each, round) => (each * all - samples.startUp[round] * first) / (all - first),
);

/** The median, in microseconds. */
const cost = (name: string): number => samples[name].toSorted((a, b) => a - b)[rounds >> 1];
const rate = (name: string): string => `${Math.round(1e6 / cost(name)).toLocaleString('en')} a second`;
const ratio = (a: string, b: string): string => `${(cost(a) / cost(b)).toFixed(2)} times`;
console.log(`Node ${process.version}, ${cpus()[0].model}
boardgame.io, one-field move   ${rate('peer')}
Random games, actions          ${rate('random')}, ${ratio('peer', 'random')} the peer
Fighting games, actions        ${rate('fighting')}, ${ratio('peer', 'fighting')} the peer
Simulate, recorded actions     ${rate('simulate')}, ${ratio('peer', 'simulate')} the peer
The command, less start-up     ${rate('started')}, ${ratio('peer', 'started')} the peer
The command, start to exit     ${rate('command')}, ${ratio('peer', 'command')} the peer
State copy                     ${cost('copy').toFixed(2)} µs
Recruit v recruit, whole game  ${(cost('recruit') / 1000).toFixed(0)} ms
Action after 100,000 others    ${ratio('longHistory', 'shortHistory')} the cost
Action in the large battle     ${ratio('largeRandom', 'random')} the cost at random, ${ratio('largeFighting', 'fighting')} fighting`);
