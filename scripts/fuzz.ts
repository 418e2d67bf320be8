// Plays seeded games under the checks of test/fuzz, and writes each failure to out/fuzz/ as a save that opens.
//
//   npm run fuzz -- [--scenario ID] [--games 5000] [--first 0]      half an hour for each printed scenario
//
// Games are numbered, so --first goes on from a stopped run, or plays a failure again. A quarter are between random
// players; in the rest one side or both seek combat. They take turns, four at a time: the second edition, the first, mixed
// options, and mixed options with six invented markers. The checks:
// - Every action is accepted, and the game ends. No counter is lost or doubled. Each stack is one side's, with one facing.
//   Zones and front zones equal those worked out from nothing.
// - At every event, an umpire written apart from the engine checks movement costs, forced marches, who attacks, the hexes
//   owed, modifiers, rallies and the marker's profile. Every path is continuous and legal, and ends within the stacking limits.
// - At every step under a special marker, and 1% of the others, other sealed orders give the same prompts and events.
// - At every prompt within an attack, and 1% of the others, there is an answer and every option offered is accepted (one
//   in 97 of the moves and orders, which run to thousands). At 1% of moves, the hexes offered are those of a plain search.
// - At 1% of steps, undo restores exactly; the game is saved, opened and played on beside the original; folding the events
//   gives the position; and a game sampled from each view has that view.
// It counts every type of decision, answer, event and modifier, and names any that it never met.

import { mkdirSync, writeFileSync } from 'node:fs';
import { scenarioOf, standardBattle } from '../src/battle/index.ts';
import { printSave, writeSave } from '../src/record/index.ts';
import { Coverage } from '../test/fuzz/coverage.ts';
import { FuzzGame } from '../test/fuzz/fuzz.ts';
import { Mixer, mixOf } from '../test/fuzz/mixes.ts';
import { oneOf, readFlags, wholeNumber } from './flags.ts';

const { values } = readFlags({
  scenario: { type: 'string' },
  games: { type: 'string', default: '5000' },
  first: { type: 'string', default: '0' },
});
const battle = standardBattle();
const mixer = new Mixer(battle);
const ids = battle.scenarios.map(({ id }) => id);
const chosen = values.scenario === undefined ? ids : [oneOf('scenario', values.scenario, ids)];
const [first, games] = [wholeNumber('first', values.first, 0), wholeNumber('games', values.games, 1)];

for (const id of chosen) {
  const coverage = new Coverage();
  let [actions, probes, failures] = [0, 0, 0];
  for (let number = first; number < first + games; number++) {
    const variant = mixer.battleFor(number);
    const game = new FuzzGame(variant, scenarioOf(variant, id)!, number);
    try {
      game.play(coverage);
    } catch (error) {
      const file = `out/fuzz/${id}-${number}.json`;
      mkdirSync('out/fuzz', { recursive: true });
      writeFileSync(file, printSave(writeSave(game.table.record)));
      console.error(`${file} (${mixOf(number)}):`, error);
      failures++;
    }
    actions += game.table.record.entries.length;
    probes += game.probes;
    if ((number + 1) % 500 === 0) console.error(`${id}: ${number + 1 - first} of ${games} games`);
  }
  console.log(Object.fromEntries(coverage.counts));
  console.log(`${id}: ${games} games, ${actions} actions, ${probes} probed steps, ${failures} failures`);
  console.log(`Never met: ${coverage.missing.join(', ') || 'nothing'}`);
  if (failures > 0) process.exitCode = 1;
}
