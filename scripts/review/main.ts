// Plants one blunder in each of some computer games, and counts those that the review puts among their side's worst
// three. The aim is 16 of 20 between captains. Recruits make worse mistakes of their own, which outrank the planted
// one. Each game is kept as it ends, so a run that is stopped goes on where it was.
import { createHash } from 'node:crypto';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { LEVEL_NAMES } from '../../src/ai/index.ts';
import { scenarioOf, standardBattle, type Side } from '../../src/battle/index.ts';
import { readSave, writeSave, type Save } from '../../src/record/index.ts';
import { reviewOf } from '../../src/review/index.ts';
import { fingerprint } from '../fingerprint.ts';
import { oneOf, wholeNumber } from '../flags.ts';
import { keptLines } from '../kept-lines.ts';
import { KINDS } from './blunders.ts';
import { plantedGame } from './plant.ts';

const SCENARIOS = ['QB1', 'QB2'];
const WORST = 3;

/** A game with a blunder at one entry, as its file keeps it. */
interface KeptGame {
  readonly side: Side;
  readonly entry: number;
  readonly save: Save;
}

interface Trial {
  readonly number: number;
  /** The blunder's rank among its side's mistakes, from 1; 0 if it is not listed. */
  readonly rank: number;
  readonly line: string;
}

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '20' },
    level: { type: 'string', default: 'captain' },
    seed: { type: 'string', default: 'trial' },
    folder: { type: 'string', default: 'out/blunders' },
  },
});
const games = wholeNumber('games', values.games, 1);
const level = oneOf('level', values.level, LEVEL_NAMES);
const battle = standardBattle();
const folder = join(values.folder, `${encodeURIComponent(values.seed)}-${level}-${fingerprint()}`);
mkdirSync(folder, { recursive: true });

/**
 * A game is kept on disk through changes to the review. The findings are kept apart, under a hash of the review's
 * code.
 */
function gameOf(number: number): KeptGame {
  const file = join(folder, `${number}.json`);
  if (!existsSync(file)) {
    const scenario = scenarioOf(battle, SCENARIOS[number % SCENARIOS.length])!;
    const { table, side, entry } = plantedGame(
      battle,
      scenario,
      KINDS[number % KINDS.length],
      level,
      `${values.seed} ${number}`,
    );
    writeFileSync(`${file}.part`, JSON.stringify({ side, entry, save: writeSave(table.record) }));
    renameSync(`${file}.part`, file);
  }
  return JSON.parse(readFileSync(file, 'utf8')) as KeptGame;
}

function trialOf(number: number): Trial {
  const { side, entry, save } = gameOf(number);
  const began = process.cpuUsage();
  const own = reviewOf(readSave(save)).mistakes.filter((mistake) => mistake.side === side);
  const { user, system } = process.cpuUsage(began);
  const rank = 1 + own.findIndex((mistake) => mistake.entry === entry);
  const told = own.map(
    ({ cost, reason }, index) => `${index + 1 === rank ? '*' : ''}${cost.toFixed(2)} ${reason.kind}`,
  );
  const seconds = ((user + system) / 1e6).toFixed(1);
  return {
    number,
    rank,
    line: `${save.scenario} | ${KINDS[number % KINDS.length]} at ${entry} | ${seconds} s | ${told.join(', ')}`,
  };
}

const room = new URL('../../src/review/', import.meta.url);
const reviewHash = createHash('sha256');
for (const file of readdirSync(room).sort()) reviewHash.update(readFileSync(new URL(file, room)));
const findings = join(folder, `findings-${reviewHash.digest('hex').slice(0, 8)}.jsonl`);
const kept = keptLines(findings).map((line) => JSON.parse(line) as Trial);
let found = 0;
for (let number = 0; number < games; number++) {
  let trial = kept.find((each) => each.number === number);
  if (!trial) appendFileSync(findings, `${JSON.stringify((trial = trialOf(number)))}\n`);
  const isFound = trial.rank > 0 && trial.rank <= WORST;
  found += Number(isFound);
  console.log(`${number} | ${isFound ? 'found' : 'missed'} | ${trial.line}`);
}
console.log(`${found} of ${games} blunders are among their side's worst ${WORST}.`);
