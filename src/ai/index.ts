export { Brawler } from './brawler.ts';
export { Forecaster, type Forecast } from './forecast.ts';
export { LEVEL_NAMES, type Level } from './levels.ts';
export { followPlans, type MarkerPlans } from './marker-plans.ts';
export type { SeenEvents, Player } from './player.ts';
export { LEVELS, MOST_EFFORT, PLAYER_NAMES, PLAYERS, type PlayerName } from './players.ts';
export { RandomPlayer } from './random.ts';
export { rationaleOf } from './rationale.ts';
export { Recruit } from './recruit.ts';
