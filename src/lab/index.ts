// The laboratory: plays whole games between computer players, and measures them. Every interval is at 95%.
export { playGame, seedOfGame, outcomeOfGame, type GameOutcome, type Match } from './simulation.ts';
export {
  boutSchema,
  fixturesOf,
  fixtureKeyOf,
  matchOf,
  matchScoreOf,
  type Bout,
  type Contest,
} from './arena.ts';
export { Comparison, MEASURES, measuresOf, type Measures } from './comparison.ts';
export { estimated, figure, interval } from './figures.ts';
export { observe, type Observation } from './observation.ts';
export { marginOf, Outcomes, RESULTS } from './outcomes.ts';
export { impossibleTurn, optionalMarkers } from './plans.ts';
export { printedBattle } from './printed.ts';
export { reportPage } from './report/page.ts';
export { csvRow } from './rows.ts';
export type { Estimate } from './statistics.ts';
export { Survey } from './survey.ts';
