import { LEVELS, type Level, type Player } from '../../ai/index.ts';
import type { Side } from '../../battle/index.ts';
import { Random, seedFrom } from '../../rules/index.ts';

/** A hash of the game's seed: the same after a reload, and no way back to the dice. */
export function computerSeedOf(gameSeed: string): string {
  return seedFrom(`computer ${gameSeed}`);
}

export function playerFor(level: Level, side: Side, seed: string): Player {
  return LEVELS[level](Random.from(`${side} ${seed}`), { capped: true });
}
