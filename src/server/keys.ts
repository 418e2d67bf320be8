// A key is 128 random bits: a seat's token, an invitation, or a game's id, which lets anyone watch. Tokens and
// invitations are stored only as hashes.

import { createHash, randomBytes } from 'node:crypto';
import { freshSeed } from '../rules/index.ts';

/** The server's clock and randomness, injected so that a test can fix them. */
export interface System {
  readonly key: () => string;
  readonly seed: () => string;
  readonly now: () => number;
}

const KEY_BYTES = 16;

export const REAL_SYSTEM: System = {
  key: () => randomBytes(KEY_BYTES).toString('hex'),
  seed: freshSeed,
  now: () => Date.now(),
};

/** Plain SHA-256: a key is too long to be guessed, so it needs neither a salt nor a slow hash. */
export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** A key derived from others, so that the server can give it again to their holder though it stores only hashes. */
export function derivedKey(purpose: 'invitation' | 'seat' | 'rematch', ...keys: string[]): string {
  return hashOf([purpose, ...keys].join(':')).slice(0, 2 * KEY_BYTES);
}
