// The package's root export. Whatever it offers is promised for good.
export type { Level } from './ai/index.ts';
export { BattleError, type BattleData, type SideName as Side } from './battle/index.ts';
export { computerPlayer, type ComputerOptions, type ComputerPlayer } from './library/computer.ts';
export { loadBattle, openGame, startGame, type Battle, type Game } from './library/game.ts';
export type { UnitView, View } from './library/view.ts';
export { SaveError, type NamedAction as Action, type NamedEvent as GameEvent } from './record/index.ts';
export type { Refusal } from './rules/index.ts';
