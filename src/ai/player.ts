import type { Side } from '../battle/index.ts';
import type { Action, View } from '../rules/index.ts';

/** A computer player. It is given one side's view, never the game. */
export interface Player {
  decide(view: View, side: Side): Action;
}
