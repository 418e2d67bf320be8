import { files } from './cli/files.ts';
import { hosting } from './cli/hosting.ts';
import { lab } from './cli/lab.ts';
import { push } from './cli/push.ts';
import { replay } from './cli/replay.ts';

export const cli = {
  ...files,
  ...hosting,
  ...lab,
  ...replay,
  push,
  about: 'An unofficial digital edition of Les Quatre Bras, by Laurent Gary',
  example: 'Example: {{command}}',
  json: 'print one JSON value',
  wholeNumber: 'A whole number from {{least}} to {{most}} is needed.',
  review: {
    about: 'review a finished game: its turning points, its costliest decisions and its luck',
    file: 'the save of a finished game',
    unfinished:
      'This game is not over: it stands at turn {{turn}}. Play it to its end, or resign, and export it again.',
    heading: '{{scenario}} · {{result}} · {{frenchArmy}} {{french}}, {{alliedArmy}} {{allied}}',
    entry: 'entry {{entry}}',
    played: 'Played: {{course}}',
    better: 'Better: {{course}}',
  },
  parser: {
    help: 'show help',
    version: 'show the version',
    title: { Usage: 'Usage:', Arguments: 'Arguments:', Options: 'Options:', Commands: 'Commands:' },
    label: { default: 'default:', choices: 'choices:' },
    unknownOption: 'There is no option {{first}}.',
    unknownCommand: 'There is no command {{first}}.',
    missing: '{{first}} is missing.',
    noValue: 'The value of {{first}} is missing.',
    flagForValue: 'The value of {{option}} is missing. If it really is "{{next}}", write {{flag}}={{next}}',
    badValue: '{{first}} cannot be "{{second}}".',
    conflict: '{{first}} cannot be used with {{second}}.',
    tooMany: 'Too many arguments: {{second}} in place of {{first}}.',
    choices: 'Choose from: {{first}}.',
    didYouMean: 'Did you mean {{first}}?',
  },
};
