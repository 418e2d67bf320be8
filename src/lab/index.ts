export { playGame, seedOfGame, summarise, type GameSummary, type Match } from './simulation.ts';
