// Imagines one enemy formation's next activation, so that the engine itself can say what it may do then. It assumes
// that nothing moves first and that all its units are ordered. It uses only what is public, so a warning gives away
// neither side's orders, even to two people at one screen.
import type { Marker } from '../../battle/index.ts';
import { activate } from '../../rules/command/activation.ts';
import { markersDue } from '../../rules/command/markers.ts';
import {
  apply,
  copyGame,
  decisionOf,
  ORDERED,
  Random,
  UNORDERED,
  viewOf,
  type Action,
  type Game,
  type Situation,
} from '../../rules/index.ts';
import { Schedule } from '../evaluation/schedule.ts';

/** When a formation may next act. */
export type When = 'thisTurn' | 'nextTurn';

/**
 * What the units still need to move in full and attack with no test: nothing, a secret order, or a passed initiative
 * test.
 */
export type OrderCondition = 'ordered' | 'ifOrdered' | 'ifTested';

/** By formation; null for one that has no marker before the end of the next turn, or of the game. */
export function nextActivations(s: Situation): (When | null)[] {
  const { scenario, position } = s;
  const schedule = new Schedule(s);
  schedule.read(s, null, 'toRally');
  const left = decisionOf(s)?.kind === 'deploy' ? markersDue(s) : schedule.left;
  return markersDue({ ...s, position: { ...position, turn: position.turn + 1 } }).map((due, formation) => {
    if (left[formation] > 0) return 'thisTurn';
    return due > 0 && position.turn < scenario.data.lastTurn ? 'nextTurn' : null;
  });
}

export function conditionOf({ play }: Situation, units: readonly number[], when: When): OrderCondition {
  if (when === 'nextTurn') return 'ifOrdered';
  if (units.some((unit) => play.status[unit] === UNORDERED)) return 'ifTested';
  return units.every((unit) => play.status[unit] === ORDERED) ? 'ordered' : 'ifOrdered';
}

/** A copy to try moves on. It holds no secret, and its dice are not the game's. */
export function publicCopyOf(s: Situation): Game {
  return { ...viewOf(s, null), cup: [], chance: Random.from('sketch'), barrier: 0, events: null };
}

/** Sets a copy at the movement step of its activation. */
export function openMovement({ play }: Game): void {
  const { side } = play.activation!;
  play.stack.splice(0, Infinity, { kind: 'combat', side }, { kind: 'move', side });
  play.attack = null;
}

/** The movement step of a formation, all of it ordered, if nothing moved before then. */
export function imaginedActivation(s: Situation, formation: Marker, when: When): Game | null {
  const game = publicCopyOf(s);
  const { position, play } = game;
  if (when === 'nextTurn') position.turn++;
  play.status.fill(ORDERED);
  // 5.2: a marker that has been shown once stands in for no other.
  play.played = [formation];
  play.activation = null;
  activate(game, formation, 'drawn');
  if (!game.play.activation) return null;
  openMovement(game);
  return game;
}

/** A copy of the game after a move of its activation; null if the rules refuse the move. */
export function afterMove(game: Game, move: Action): Game | null {
  const after = copyGame(game, game.chance);
  return apply(after, game.play.activation!.side, move) ? null : after;
}
