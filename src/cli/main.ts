import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { createText, languageOf } from '../text/index.ts';
import { addArena } from './arena.ts';
import { addBattle } from './battle.ts';
import { codeOf, InputError } from './input.ts';
import { print } from './output.ts';
import { addReplay } from './replay.ts';
import { addServe } from './serve.ts';
import { addSimulate } from './simulate.ts';

const BAD_INPUT = 2;

const { LC_ALL, LC_MESSAGES, LANG } = process.env;
const text = createText(languageOf([LC_ALL || LC_MESSAGES || LANG || '']));
const { version } = createRequire(import.meta.url)('quatre-bras/package.json') as { version: string };

const program = new Command('quatre-bras').description(text.t('cli.about')).version(version).exitOverride();
for (const add of [addServe, addSimulate, addArena, addReplay, addBattle]) add(program, text);

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error) => {
  if (codeOf(error) !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof InputError) print(error.message, process.stderr);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT;
}
