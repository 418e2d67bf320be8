export { playGame, seedOfGame, summarise, type GameSummary, type Match } from './simulation.ts';
export { boutSchema, fixturesOf, keyOf, matchOf, standingsOf, type Bout, type Contest } from './arena.ts';
export type { Estimate } from './statistics.ts';
