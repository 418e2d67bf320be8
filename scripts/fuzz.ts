// Plays seeded games on mixes of the options, under the checks of test/fuzz. Each failure is written as a save that opens.
import { mkdirSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { scenarioOf, standardBattle } from '../src/battle/index.ts';
import { printSave, writeSave } from '../src/record/index.ts';
import { Coverage } from '../test/fuzz/coverage.ts';
import { FuzzGame } from '../test/fuzz/fuzz.ts';
import { Mixer, mixOf } from '../test/fuzz/mixes.ts';
import { oneOf, wholeNumber } from './flags.ts';

const { values } = parseArgs({
  options: {
    scenario: { type: 'string' },
    games: { type: 'string', default: '5000' },
    first: { type: 'string', default: '0' },
  },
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
