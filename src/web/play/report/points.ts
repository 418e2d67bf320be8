import type { BySide } from '../../../battle/index.ts';
import { foldEvent, pointsOf, startingPosition, type GameEvent, type View } from '../../../rules/index.ts';

/** The points at the start, then at the end of each turn. The last are those of `shown`, whose turn may not be over. */
export function pointsByTurn(shown: View, events: readonly GameEvent[]): BySide<number>[] {
  const { battle, scenario } = shown;
  const position = startingPosition(battle, scenario);
  const scores: BySide<number>[] = [];
  for (const event of events) {
    if (event.type === 'turn') {
      // The computer may be ahead of the screen.
      if (event.turn > shown.position.turn) break;
      scores.push(pointsOf({ battle, scenario, position }));
    }
    foldEvent(battle, scenario, position, event);
  }
  return [...scores, pointsOf(shown)];
}
