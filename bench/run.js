// Measures the built engine beside a peer. The trials take turns, round after round, so that they share any load.
import { execFileSync } from 'node:child_process';
import console from 'node:console';
import { cpus } from 'node:os';
import { performance } from 'node:perf_hooks';
import process from 'node:process';
import { fileURLToPath, URL } from 'node:url';
import { Brawler, LEVELS, RandomPlayer } from '../dist/src/ai/index.js';
import { standardBattle } from '../dist/src/battle/index.js';
import { runJob } from '../dist/src/cli/job.js';
import { seedOfGame } from '../dist/src/lab/index.js';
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
} from '../dist/src/rules/index.js';
import { playOut, Table } from '../dist/src/table/index.js';
import { largeBattle } from './large-battle.js';
import { peerMoves } from './peer.js';

const WARM_UP = 3;
const ROUNDS = 9;
const SIMULATED = 100;
const COMMAND = fileURLToPath(new URL('../bin/quatre-bras.js', import.meta.url));

const battle = standardBattle();
const large = largeBattle(battle);
const sum = (count, each) => Array.from({ length: count }, (_, i) => each(i)).reduce((a, b) => a + b);

/** Chooses, checks and applies actions with recording off, until `stop`. */
function play(on, Player, seed, stop = isOver) {
  const game = newGame(on, on.scenarios[0], Random.from(`dice ${seed}`));
  const player = new Player(Random.from(`player ${seed}`));
  // Turning counters before the first turn is so cheap that it would flatter the figure.
  while (decisionOf(game).kind === 'deploy') apply(game, deciders(game)[0], PASS);
  let actions = 0;
  for (; !stop(game); actions++) {
    const [side] = deciders(game);
    if (apply(game, side, player.decide(game, side))) throw new Error('An action was refused');
  }
  return { game, actions };
}

/** A recorded game at the table, with so many entries already in its history. */
function recorded(players, seed, history = []) {
  const table = Table.start(battle, battle.scenarios[0], seedFrom(`table ${seed}`));
  Object.assign(table.record, { entries: history });
  const before = history.length;
  playOut(table, players);
  return history.splice(before).length;
}

/** What a worker of `simulate` does with one game. Returns its actions. */
function simulated(index) {
  const match = { scenario: 'QB1', french: 'random', allied: 'random', effort: 1 };
  return runJob([battle], { match, seed: seedOfGame('bench', index) }).summary.actions;
}

/** The same games by the command, in a new process. Returns their actions. */
function command(games) {
  const options = ['--games', String(games), '--workers', '1', '--seed', 'bench', '--json'];
  return JSON.parse(execFileSync(process.execPath, [COMMAND, 'simulate', ...options], { stdio: 'pipe' }))
    .actions;
}

const brawlers = (seed) => [0, 1].map((side) => new Brawler(Random.from(`${side} ${seed}`)));
const longHistory = Array.from({ length: 100_000 }, () => ({
  side: 0,
  action: { type: 'pass' },
  follows: false,
  events: [],
}));
const midGame = play(battle, Brawler, 0, (game) => game.position.turn === 8 && game.play.activation).game;

/** Each returns how many things it did. */
const trials = {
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

const samples = Object.fromEntries(Object.keys(trials).map((name) => [name, []]));
for (let round = -WARM_UP; round < ROUNDS; round++) {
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
const cost = (name) => samples[name].toSorted((a, b) => a - b)[ROUNDS >> 1];
const rate = (name) => `${Math.round(1e6 / cost(name)).toLocaleString('en')} a second`;
const ratio = (a, b) => `${(cost(a) / cost(b)).toFixed(2)} times`;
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
