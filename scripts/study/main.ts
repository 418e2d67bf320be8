// Studies the standard battle through games between computer players, and prints each study as rows of a table.
//
//   npm run study -- STUDY [flags]
//
//   check      Each side's wins and the French lead, then the measures by which QB1 is held against 1815
//   scenarios  QB2 less QB1
//   reserves   Each reserve committed on set turns, with its price paid, against committing neither
//   pairs      Each division pair on every turn allowed, then as the computer chooses, against no pair
//   specials   Doing without each special marker, against the computer's choice
//   numbers    Each reconstructed number moved one step (numbers.ts), on both sides of every counter named
//
// All but `check` give the change in the French lead (their points less the Allies'), then in their share of wins.
// Brackets hold 95% intervals: Wilson's for a share, Student's for a mean. A difference is taken seed by seed, and one of
// shares has Agresti and Min's interval. The rows of a table share their base's games, so their errors lean the same way.
//
// The measures of `check`:
// - A side holds an objective if it last occupied it, and any other hex if it has the nearest unrouted unit. Ground is in
//   hundredths of the map.
// - Strength eliminated is a share of all that the scenario gives a side, and counts units that flee the map.
// - A shock is frontal if it gets no modifier for the defender's rear. Flanks are guarded if, when the enemy's marker is
//   drawn, the hex on each side of the front holds friendly troops or is impassable.
// - A battalion is with its formation if it is within 2 hexes of another of it, at the end of each of the last four
//   turns. One that is the last of its formation is left out.
//
// Games are kept in --results, so the same command goes on where it stopped. They are played afresh once the computer,
// the rules or the battle change. A game between veterans costs as much as some 650 between recruits.

import { availableParallelism } from 'node:os';
import { Argument, Command, Option } from 'commander';
import { LEVEL_NAMES } from '../../src/ai/index.ts';
import { standardBattle } from '../../src/battle/index.ts';
import { wholeNumber } from '../../src/cli/input.ts';
import { effortOption } from '../../src/cli/options.ts';
import { helpOfScript } from '../flags.ts';
import { check } from './check.ts';
import { text, type StudyOptions } from './games.ts';
import { changed, NUMBERS } from './numbers.ts';
import * as questions from './questions.ts';

const STUDIES = { check, ...questions };
const names = Object.keys(NUMBERS);

const program = new Command('study')
  .addHelpText('before', helpOfScript())
  .addArgument(new Argument('<study>').choices(Object.keys(STUDIES)))
  .addOption(new Option('--level <L>', 'the player of both sides').choices(LEVEL_NAMES).default('recruit'))
  .addOption(effortOption(text))
  .addOption(new Option('--scenario <ID>').choices(['QB1', 'QB2']).default('QB1'))
  .option('--games <N>', 'for each row', wholeNumber(text, 2, 100_000), 400)
  .option('--seed <S>', 'any text', 'study')
  .addOption(
    new Option('--change <NUMBER...>', 'move these numbers first').choices(names).default([], 'none'),
  )
  .addOption(new Option('--only <NUMBER...>', 'the rows of "numbers"').choices(names).default(names, 'all'))
  .option('--workers <N>', 'threads', wholeNumber(text, 1, 64), availableParallelism())
  .option('--results <DIR>', 'where games are kept', 'out/study')
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .parse();

const options = program.opts<StudyOptions>();
const battle = options.change.reduce(changed, standardBattle());
const study = STUDIES[program.args[0] as keyof typeof STUDIES];
for await (const row of study(options, battle)) console.log(`| ${row.join(' | ')} |`);
