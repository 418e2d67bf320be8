import type { Side } from '../battle/index.ts';
import type { Action, EventOf, GameEvent, View } from '../rules/index.ts';

/** Gives the events that a side has seen. It is a function because the list is long and seldom needed. */
export type SeenEvents = () => readonly GameEvent[];

/** A computer player. It is given one side's view and events, never the game. */
export interface Player {
  /** With no history, it plans as if the game began here. */
  decide(view: View, side: Side, history?: SeenEvents): Action;
  /** The plan that it plays this turn by, if it keeps one. */
  planAt?(view: View, side: Side, history: SeenEvents): EventOf<'armyPlan'> | undefined;
}
