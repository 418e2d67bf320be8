// Lets a computer player resume in the middle of a movement step, after a reload, and make the moves that it had
// planned.
import type { Side } from '../battle/index.ts';
import {
  applyLegal,
  foldEvent,
  isMarked,
  MOVED,
  sameList,
  startingPosition,
  type Game,
  type GameEvent,
  type Situation,
} from '../rules/index.ts';
import type { SeenEvents } from './player.ts';
import type { Moves } from './search/moves.ts';

function isMove(s: Situation, event: GameEvent): boolean {
  if (event.type === 'moved') return ['move', 'enter', 'charge'].includes(event.how);
  // A square broken by fire is no move, but it comes with a `step` event, and only later events are searched.
  return (
    (event.type === 'faced' || event.type === 'square') &&
    event.units.some((unit) => isMarked(s, unit, MOVED))
  );
}

/** The situation before the first move of the movement step under way; null if the history has none. */
export function startOfMovement(s: Situation, history: SeenEvents): Situation | null {
  const { battle, scenario, play } = s;
  const activation = play.activation!;
  if (!activation.units.some((unit) => isMarked(s, unit, MOVED))) return null;
  const events = history();
  const since = events.findLastIndex(({ type }) => type === 'marker' || type === 'step');
  const first = events.findIndex((event, index) => index > since && isMove(s, event));
  if (first < 0) return null;
  const position = startingPosition(battle, scenario);
  for (const event of events.slice(0, first)) foldEvent(battle, scenario, position, event);
  const marks = activation.marks.map((marked) => marked & ~MOVED);
  return {
    ...s,
    position,
    play: { ...play, activation: { ...activation, marks, charges: [], entries: [] } },
  };
}

/** Whether the same moves have been made in two situations of one movement step. */
export function haveMovedAlike(one: Situation, other: Situation): boolean {
  return (
    sameList(one.position.hex, other.position.hex) &&
    sameList(one.position.facing, other.position.facing) &&
    sameList(one.position.square, other.position.square) &&
    sameList(one.play.activation?.marks ?? [], other.play.activation?.marks ?? [])
  );
}

/** The planned moves that are still to make; null if no prefix of the plan leads to this situation. */
export function movesLeft(
  s: Situation,
  side: Side,
  { start, moves }: { start: Game; moves: Moves },
): Moves | null {
  for (const [index, action] of moves.entries()) {
    applyLegal(start, side, action);
    if (haveMovedAlike(start, s)) return moves.slice(index + 1);
  }
  return null;
}
