import { SIDES, type Side } from '../../../battle/index.ts';
import { decisionOf, deployedHexes, isOver, type GameEvent, type Situation } from '../../../rules/index.ts';

/** Whether a side has made its first decision, and so has had its briefing. */
export function hasBegun(shown: Situation, events: readonly GameEvent[], side: Side): boolean {
  const decision = decisionOf(shown);
  if (decision?.kind === 'deploy')
    return SIDES.indexOf(side) < SIDES.indexOf(decision.side) && deployedHexes(shown, side).length > 0;
  if (isOver(shown) || deployedHexes(shown, side).length > 0) return true;
  // A side that starts off the map has no facings to choose, and begins with its orders.
  return events.some((event) => event.type === 'sealed' && event.side === side);
}
