import type { Random } from '../rules/index.ts';
import type { Player } from './player.ts';
import { RandomPlayer } from './random.ts';

export { Brawler } from './brawler.ts';
export type { Player } from './player.ts';
export { RandomPlayer } from './random.ts';

/** The players that a user can choose, each made with a random stream of its own. */
export const PLAYERS = {
  random: (random: Random): Player => new RandomPlayer(random),
};
export type PlayerName = keyof typeof PLAYERS;
