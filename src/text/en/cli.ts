import { files } from './cli/files.ts';
import { hosting } from './cli/hosting.ts';
import { lab } from './cli/lab.ts';
import { replay } from './cli/replay.ts';

export const cli = {
  ...files,
  ...hosting,
  ...lab,
  ...replay,
  about: 'An unofficial digital edition of Les Quatre Bras, by Laurent Gary',
  example: 'Example: {{command}}',
  json: 'print one JSON value',
  wholeNumber: 'A whole number from {{least}} to {{most}} is needed.',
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
