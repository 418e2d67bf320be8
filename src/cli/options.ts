import { availableParallelism } from 'node:os';
import { InvalidArgumentError, Option } from 'commander';
import { MOST_EFFORT, PLAYER_NAMES } from '../ai/index.ts';
import type { Text } from '../text/index.ts';
import { wholeNumber } from './input.ts';

const MOST_WORKERS = 64;
const MOST_GAMES = 1_000_000;

export interface RunOptions {
  readonly seed: string;
  readonly effort: number;
  readonly workers: number;
  readonly json?: boolean;
}

export function playerOption(flag: string, description: string): Option {
  return new Option(`--${flag} <P>`, description).choices(PLAYER_NAMES);
}

export function gamesOption(text: Text, games: number): Option {
  return new Option('--games <N>', text.t('cli.run.games'))
    .argParser(wholeNumber(text, 1, MOST_GAMES))
    .default(games);
}

export function effortOption({ t }: Text): Option {
  const effort = (value: string): number => {
    const share = Number(value.replace(',', '.'));
    if (!(share > 0 && share <= MOST_EFFORT)) throw new InvalidArgumentError(t('cli.run.badEffort'));
    return share;
  };
  return new Option('--effort <X>', t('cli.run.effort')).argParser(effort).default(1);
}

/** The options of every command that plays games. */
export function runOptions(text: Text): Option[] {
  const { t } = text;
  return [
    new Option('--seed <S>', t('cli.run.seed')).default('1'),
    effortOption(text),
    new Option('--workers <N>', t('cli.run.workers'))
      .argParser(wholeNumber(text, 1, MOST_WORKERS))
      .default(Math.min(availableParallelism(), MOST_WORKERS)),
    new Option('--json', t('cli.json')),
  ];
}
