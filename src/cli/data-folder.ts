import { InvalidArgumentError } from 'commander';
import { DatabaseError } from '../server/data/errors.ts';
import type { Text } from '../text/index.ts';
import { InputError } from './input.ts';

export const DEFAULT_DATA = 'quatre-bras-data';

/** The options of a command that works on a server's folder. */
export interface DataOptions {
  readonly data: string;
  readonly json?: boolean;
}

/** Reads the address of a server's home screen, and gives it with its final slash. */
export function siteAddress({ t }: Text): (value: string) => string {
  return (value) => {
    if (!/^https?:/i.test(value) || !URL.canParse(value))
      throw new InvalidArgumentError(t('cli.serve.badOrigin'));
    const { origin, pathname } = new URL(value);
    return origin + pathname.replace(/\/(index\.html)?$|$/, '/');
  };
}

export function describeDatabaseError({ t }: Text, { fault, path, detail }: DatabaseError): string {
  return t(`cli.database.${fault}`, { path, detail });
}

/** For a `catch`: rethrows a `DatabaseError` as an `InputError` in the user's language. */
export function rethrowInWords(text: Text): (error: unknown) => never {
  return (error) => {
    throw error instanceof DatabaseError ? new InputError(describeDatabaseError(text, error)) : error;
  };
}
