export { Brawler } from './brawler.ts';
export type { Player } from './player.ts';
export { LEVELS, PLAYERS, type Level, type PlayerName } from './players.ts';
export { RandomPlayer } from './random.ts';
export { rationaleOf, type Rationale } from './rationale.ts';
