import type { Side } from '../../../battle/index.ts';
import { Random, seedFrom } from '../../../rules/index.ts';

/** A hash of the game's seed: the same after a reload, but the dice cannot be derived from it. */
export function computerSeedOf(gameSeed: string): string {
  return seedFrom(`computer ${gameSeed}`);
}

/** The same on the page as in the worker, so that both make one plan. */
export function randomFor(side: Side, seed: string): Random {
  return Random.from(`${side} ${seed}`);
}
