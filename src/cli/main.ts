import { CommanderError } from 'commander';
import { createText, languageOf } from '../text/index.ts';
import { codeOf, InputError } from './input.ts';
import { print } from './output.ts';
import { createProgram } from './program.ts';

const BAD_INPUT = 2;

const { LC_ALL, LC_MESSAGES, LANG } = process.env;
const text = createText(languageOf([LC_ALL || LC_MESSAGES || LANG || '']));

// A reader such as `head` may close the pipe early, or the terminal may be closed, which is no fault.
process.stdout.on('error', (error) => {
  if (codeOf(error) === 'EPIPE') process.exit();
  if (codeOf(error) !== 'EIO') throw error;
});
// A message that cannot be written, as to a log on a full disk, must not stop a server or cost a run its files.
process.stderr.on('error', () => {});

try {
  await createProgram(text).parseAsync();
} catch (error) {
  if (error instanceof InputError) print(error.message, process.stderr);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT;
}
