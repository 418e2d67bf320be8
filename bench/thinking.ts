// Times each level's decisions at full effort and with no clock, in a game of the first scenario against the recruit from
// each side. The mean includes activations far from the enemy, which need no search.
//
//   npm run thinking -- [LEVEL…]      all the levels by default; the marshal takes some ten minutes

import { oneOf, readFlags } from '../scripts/flags.ts';
import { LEVEL_NAMES, LEVELS, type Player } from '../src/ai/index.ts';
import { SIDES, standardBattle } from '../src/battle/index.ts';
import { Random, seedFrom } from '../src/rules/index.ts';
import { playOut, Table } from '../src/table/index.ts';

const asked = readFlags({}, true).positionals.map((name) => oneOf('level', name, LEVEL_NAMES));
const levels = asked.length > 0 ? asked : LEVEL_NAMES;
const battle = standardBattle();

for (const level of levels) {
  const activations = new Map<string, number>();
  let slowestReaction = 0;
  for (const side of SIDES) {
    const player = LEVELS[level](Random.from(`thinking ${side}`));
    const timed: Player = {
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
    const recruit = LEVELS.recruit(Random.from('recruit'));
    playOut(table, side === 0 ? [timed, recruit] : [recruit, timed]);
  }
  const times = [...activations.values()].sort((a, b) => a - b);
  const mean = times.reduce((a, b) => a + b) / times.length;
  const [median, longest] = [times[times.length >> 1], times.at(-1)!];
  console.log(
    `${level}: an activation takes ${mean.toFixed(1)} ms on average (median ${median.toFixed(1)}, longest ${longest.toFixed(1)}); ` +
      `the slowest reaction ${slowestReaction.toFixed(1)} ms`,
  );
}
