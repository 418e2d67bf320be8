// Prints the tables of docs/laboratory.md. It reads the built engine.
import console from 'node:console';
import { availableParallelism } from 'node:os';
import process from 'node:process';
import { Argument, Command, Option } from 'commander';
import { LEVELS } from '../../dist/src/ai/index.js';
import { standardBattle } from '../../dist/src/battle/index.js';
import { wholeNumber } from '../../dist/src/cli/input.js';
import { effortOption } from '../../dist/src/cli/options.js';
import { check } from './check.js';
import { text } from './games.js';
import { changed, NUMBERS } from './numbers.js';
import * as questions from './questions.js';

const STUDIES = { check, ...questions };
const names = Object.keys(NUMBERS);

const program = new Command('study')
  .addArgument(new Argument('<study>').choices(Object.keys(STUDIES)))
  .addOption(
    new Option('--level <L>', 'the player of both sides').choices(Object.keys(LEVELS)).default('recruit'),
  )
  .addOption(effortOption(text))
  .addOption(new Option('--scenario <ID>').choices(['QB1', 'QB2']).default('QB1'))
  .option('--games <N>', 'for each row', wholeNumber(text, 2, 100_000), 400)
  .option('--seed <S>', 'any text', 'study')
  .addOption(
    new Option('--change <NUMBER...>', 'move these numbers first').choices(names).default([], 'none'),
  )
  .addOption(new Option('--only <NUMBER...>', 'the rows of "numbers"').choices(names).default(names, 'all'))
  .option('--workers <N>', 'threads', wholeNumber(text, 1, 64), availableParallelism())
  .option(
    '--results <DIR>',
    'where games are kept; empty it after changing the rules or a player',
    'out/study',
  )
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .parse();

const options = program.opts();
const battle = options.change.reduce(changed, standardBattle());
for await (const row of STUDIES[program.args[0]](options, battle)) console.log(`| ${row.join(' | ')} |`);
