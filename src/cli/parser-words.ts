// The argument parser speaks only English, so what it writes is put into the user's language on the way out.
import { Help, type Command } from 'commander';
import type { Text, TextKey } from '../text/index.ts';

const PHRASES: readonly (readonly [RegExp, TextKey])[] = [
  [/^error: unknown option '(.*)'/, 'cli.parser.unknownOption'],
  [/^error: unknown command '(.*)'/, 'cli.parser.unknownCommand'],
  [/^error: missing required argument '(.*)'/, 'cli.parser.missing'],
  [/^error: required option '(.*)' not specified/, 'cli.parser.missing'],
  [/^error: option '(.*)' argument missing/, 'cli.parser.noValue'],
  [/^error: option '(.*?)' argument '(.*)' is invalid\./, 'cli.parser.badValue'],
  [/^error: command-argument value '(.*)' is invalid for argument '(.*?)'\./, 'cli.games.badArgument'],
  [/^error: option '(.*)' cannot be used with option '(.*)'/, 'cli.parser.conflict'],
  [/^error: too many arguments.*Expected (\d+).* got (\d+)\./, 'cli.parser.tooMany'],
  [/Allowed choices are (.*)\./, 'cli.parser.choices'],
  [/\(Did you mean (?:one of )?(.*)\?\)/, 'cli.parser.didYouMean'],
];

const TITLES = ['Usage', 'Arguments', 'Options', 'Commands'] as const;

/** `-5` may be a seed, and `-` a name. */
const FLAG = /^-[^\d.]/;

/** The parser takes whatever follows an option for its value, so a forgotten value would swallow the next flag. */
function refuseFlagsAsValues(parent: Command, text: Text): Command {
  return parent.hook('preSubcommand', ({ args }, command) => {
    const words = args.slice(0, args.includes('--') ? args.indexOf('--') + 1 : undefined);
    words.forEach((word, i) => {
      const option = command.options.find(({ long, short }) => word === long || word === short);
      const next = words[i + 1] ?? '';
      if (option?.required && FLAG.test(next))
        command.error(text.t('cli.parser.flagForValue', { option: option.flags, next, flag: option.long! }));
    });
    // Unlike settings, hooks are not inherited.
    refuseFlagsAsValues(command, text);
  });
}

/** To be called before any command is added, since each inherits these settings. */
export function translateParser(program: Command, text: Text): Command {
  const { t } = text;
  const reword = (message: string): string =>
    PHRASES.reduce(
      (reworded, [phrase, key]) =>
        reworded.replace(phrase, (_, first: string, second: string) => t(key, { first, second })),
      message,
    );
  return refuseFlagsAsValues(program, text)
    .helpOption('-h, --help', t('cli.parser.help'))
    .configureOutput({ outputError: (message, write) => write(reword(message)) })
    .configureHelp({
      styleTitle: (title) => {
        const known = TITLES.find((each) => title === `${each}:`);
        return known ? t(`cli.parser.title.${known}`) : title;
      },
      subcommandDescription: (command) =>
        command.name() === 'help' ? t('cli.parser.help') : command.description(),
      optionDescription: (option) =>
        new Help()
          .optionDescription(option)
          .replace(/(?<=\(|, )(default|choices):/g, (_, word: 'default' | 'choices') =>
            t(`cli.parser.label.${word}`),
          ),
    });
}
