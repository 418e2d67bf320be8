import type { Battle } from './battle.ts';
import { childOf } from './faults.ts';
import type { Scenario } from './scenario.ts';
import type { BattleData } from './schema/battle.ts';
import type { BriefingData } from './schema/briefing.ts';
import type { Wording } from './schema/values.ts';

/** The briefing that the battle's author wrote for a scenario; empty if there is none. */
export function briefingOf({ briefings }: BattleData, id: string): BriefingData {
  return childOf(briefings, id) ?? {};
}

/** The scenario in one line. */
export function storyOf({ data }: Battle, { id }: Scenario): Wording | undefined {
  return briefingOf(data, id).story;
}

/** What happened in history during a turn's hour. */
export function dispatchOf({ dispatches }: BattleData, turn: number): Wording | undefined {
  return dispatches?.find((dispatch) => dispatch.turn === turn)?.text;
}
