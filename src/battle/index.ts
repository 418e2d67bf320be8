export type { MarkerInfo, Ratings, UnitInfo } from './armies.ts';
export {
  checkBattle,
  hourOf,
  MAX_BATTLE_BYTES,
  readBattle,
  scenarioOf,
  type Battle,
  type Checked,
} from './battle.ts';
export { briefingOf, dispatchOf, storyOf } from './briefing.ts';
export { costField, type Goal } from './cost-field.ts';
export { differencesOf, isEditedCopy, withCountersFor } from './differences/battle.ts';
export { PARTS, type Difference, type Part } from './differences/compare.ts';
export {
  isFirstEdition,
  mergeEdition,
  ownSettingsOf,
  settingOf,
  withChartStandings,
} from './edition-change.ts';
export { editionOf, RULE_NAMES, RULE_OPTIONS, withEdition, type Edition, type RuleName } from './editions.ts';
export {
  BattleError,
  FAULT_CODES,
  isBlocking,
  isRecord,
  type Fault,
  type FaultStep,
  type FaultLocation,
  type PathName,
} from './faults.ts';
export { Grid, opposite } from './grid.ts';
export type { Bounds } from './bounds.ts';
export { mayWalkInto, type Walk } from './pathfinder.ts';
export type { Profile } from './profile.ts';
export { resolvedCharts, type Rules } from './rules.ts';
export { NEVER, turnsOf, type Scenario } from './scenario.ts';
export { armySchema, namedArmiesSchema, type ArmyData } from './schema/armies.ts';
export type { BattleData } from './schema/battle.ts';
export type { Charts } from './schema/charts.ts';
export type { Wording } from './schema/values.ts';
export { fillOf, inkOf, lightened, luminanceOf } from './shades.ts';
export { ownArmiesOf, USUAL_ARMIES, USUAL_COLOURS, type NamedArmies } from './sides.ts';
export { joinParts, standardBattle } from './standard.ts';
export { isDerived, shownStandingOf, standingOf, valueNamed } from './standing.ts';
export * from './vocabulary.ts';
