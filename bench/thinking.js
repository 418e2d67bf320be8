// Times each level's decisions at full effort, in a game of the first scenario against the recruit from each side.
import console from 'node:console';
import { performance } from 'node:perf_hooks';
import process from 'node:process';
import { LEVELS } from '../dist/src/ai/index.js';
import { standardBattle } from '../dist/src/battle/index.js';
import { Random, seedFrom } from '../dist/src/rules/index.js';
import { playOut, Table } from '../dist/src/table/index.js';

const battle = standardBattle();
const levels = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(LEVELS);

for (const level of levels) {
  const activations = new Map();
  let slowestReaction = 0;
  for (const side of [0, 1]) {
    const player = LEVELS[level](Random.from(`thinking ${side}`));
    const timed = {
      decide(view, _, history) {
        const { activation, played } = view.play;
        const start = performance.now();
        const action = player.decide(view, side, history);
        const time = performance.now() - start;
        const key = [side, view.position.turn, played.length].join();
        if (activation?.side === side) activations.set(key, (activations.get(key) ?? 0) + time);
        else if (activation) slowestReaction = Math.max(slowestReaction, time);
        return action;
      },
    };
    const table = Table.start(battle, battle.scenarios[0], seedFrom(`thinking ${side}`));
    playOut(
      table,
      [LEVELS.recruit(Random.from('recruit')), LEVELS.recruit(Random.from('recruit'))].with(side, timed),
    );
  }
  const times = [...activations.values()].sort((a, b) => a - b);
  const mean = times.reduce((a, b) => a + b) / times.length;
  const [median, longest] = [times[times.length >> 1], times.at(-1)];
  console.log(
    `${level}: an activation takes ${mean.toFixed(1)} ms on average (median ${median.toFixed(1)}, longest ${longest.toFixed(1)}); ` +
      `the slowest reaction ${slowestReaction.toFixed(1)} ms`,
  );
}
