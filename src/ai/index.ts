// The computer players. Each is given one side's view and events, samples what it cannot know, and gets no bonus.
//
// Once a turn, plan/ gives each formation a mission. The recruit plays those missions by the rules of thumb in
// scripts/ and judgement/. From the captain up, search/ improves on the scripts, scoring positions with the learned
// evaluation/. subordinates/ and warnings/ put the same parts at the service of a human player.
export { Brawler } from './brawler.ts';
export { Forecaster, type Forecast } from './forecast.ts';
export { LEVEL_NAMES, type Level } from './levels.ts';
export { followPlans, type MarkerPlans } from './marker-plans.ts';
export type { SeenEvents, Player } from './player.ts';
export { LEVELS, MOST_EFFORT, PLAYER_NAMES, PLAYERS, type PlayerName } from './players.ts';
export { RandomPlayer } from './random.ts';
export { rationaleOf } from './rationale.ts';
export { Recruit } from './recruit.ts';
