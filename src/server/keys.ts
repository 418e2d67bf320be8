import { createHash, randomBytes } from 'node:crypto';
import { freshSeed } from '../rules/index.ts';

/** All that makes one run of a server differ from another, so that a test can fix it. */
export interface Sources {
  readonly key: () => string;
  readonly seed: () => string;
  readonly now: () => number;
}

const KEY_BYTES = 16;

export const REAL_SOURCES: Sources = {
  key: () => randomBytes(KEY_BYTES).toString('hex'),
  seed: freshSeed,
  now: () => Date.now(),
};

/** A key has too many bits to be searched for, so it needs neither salt nor a slow hash. */
export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** A key that the holder of others can be given again, though the server keeps only hashes. */
export function derivedKey(purpose: 'invitation' | 'seat' | 'rematch', ...keys: string[]): string {
  return hashOf([purpose, ...keys].join(':')).slice(0, 2 * KEY_BYTES);
}
