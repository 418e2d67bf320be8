import { InvalidArgumentError } from 'commander';
import type { Text } from '../text/index.ts';

/** A fault in what the user gave. Its message is all that is printed, and the command exits with 2. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

export function wholeNumber({ t }: Text, least: number, most: number): (value: string) => number {
  return (value) => {
    const number = /^\d+$/.test(value) ? Number(value) : NaN;
    if (!(number >= least && number <= most))
      throw new InvalidArgumentError(t('cli.wholeNumber', { least, most }));
    return number;
  };
}

/** A system error's code, such as `ENOENT`. */
export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? String(error);
}
