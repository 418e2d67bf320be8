// A mistyped flag stops a script at once, before it spends hours on the wrong games.
import { readFileSync } from 'node:fs';
import { parseArgs, type ParseArgsConfig } from 'node:util';

export class FlagError extends RangeError {}

type Options = NonNullable<ParseArgsConfig['options']>;
type Parsed<O extends Options> = ReturnType<typeof parseArgs<{ options: O; allowPositionals: boolean }>>;

/** The first comment of the script that is running, which holds its method and its flags. */
export function helpOfScript(): string {
  const [comment = ''] = /^(\/\/.*\n)+/.exec(readFileSync(process.argv[1], 'utf8')) ?? [];
  return comment.replace(/^\/\/ ?/gm, '');
}

/** Reads the command line, and answers `--help`. From here on, a bad flag ends the script with its reason and 2. */
export function readFlags<const O extends Options>(options: O, allowPositionals = false): Parsed<O> {
  if (process.argv.includes('--help')) {
    process.stdout.write(helpOfScript());
    process.exit();
  }
  process.on('uncaughtExceptionMonitor', (error: NodeJS.ErrnoException) => {
    if (!(error instanceof FlagError || String(error.code).startsWith('ERR_PARSE_ARGS'))) return;
    console.error(`${error.message}\nSee --help.`);
    process.exit(2);
  });
  return parseArgs({ options, allowPositionals });
}

export function oneOf<Name extends string>(flag: string, given: string, names: readonly Name[]): Name {
  const name = names.find((each) => each === given);
  if (name === undefined) throw new FlagError(`--${flag} takes one of ${names.join(', ')}, not "${given}"`);
  return name;
}

export function aboveZero(flag: string, given: string): number {
  const number = Number(given);
  if (!(number > 0 && number < Infinity))
    throw new FlagError(`--${flag} takes a number above 0, not "${given}"`);
  return number;
}

export function wholeNumber(flag: string, given: string, least: number): number {
  if (!(/^\d+$/.test(given) && Number(given) >= least))
    throw new FlagError(`--${flag} takes a whole number of ${least} or more, not "${given}"`);
  return Number(given);
}
