// Plays invented battles that pass `battle check`. Each that fails is written as a file that `--battle` reads.
import { mkdirSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { writeBattleFile } from '../src/battle/files/index.ts';
import { oddBattle, tryBattle } from '../test/fuzz/odd-battle.ts';
import { wholeNumber } from './flags.ts';

const { values } = parseArgs({
  options: { battles: { type: 'string', default: '1000' }, first: { type: 'string', default: '0' } },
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
