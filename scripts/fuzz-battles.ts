// Invents small battles that pass `battle check`, with random grids, charts, options, profiles, ratings and scenarios. Each
// is played once under the checks of `npm run fuzz`, and twice between computer players, whose saves are verified.
//
//   npm run fuzz-battles -- [--battles 1000] [--first 0]
//
// Battles are numbered, so --first goes on from a stopped run. One that fails is written to out/fuzz/, as a file that
// `--battle` reads.

import { mkdirSync, writeFileSync } from 'node:fs';
import { writeBattleFile } from '../src/battle/files/index.ts';
import { oddBattle, tryBattle } from '../test/fuzz/odd-battle.ts';
import { readFlags, wholeNumber } from './flags.ts';

const { values } = readFlags({
  battles: { type: 'string', default: '1000' },
  first: { type: 'string', default: '0' },
});
const [first, battles] = [wholeNumber('first', values.first, 0), wholeNumber('battles', values.battles, 1)];

let failures = 0;
for (let number = first; number < first + battles; number++) {
  const battle = oddBattle(number);
  try {
    tryBattle(battle, number);
  } catch (error) {
    const file = `out/fuzz/odd-${number}.battle.json`;
    mkdirSync('out/fuzz', { recursive: true });
    writeFileSync(file, writeBattleFile(battle.data).bytes);
    console.error(`${file}:`, error);
    failures++;
  }
}
console.log(`${battles} battles, ${failures} failures`);
if (failures > 0) process.exitCode = 1;
