// The enemy's next activation, imagined from what is public, so that the engine itself can say what he may do in it.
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

/** What full movement and an attack with no test still hang on: nothing, a secret order, or an initiative test. */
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

/** Leaves a sketch at its activation's movement step. */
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

/** The sketch after a move of its activation; null if the rules refuse it. */
export function afterMove(game: Game, move: Action): Game | null {
  const after = copyGame(game, game.chance);
  return apply(after, game.play.activation!.side, move) ? null : after;
}
