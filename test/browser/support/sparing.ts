import type { Brawler } from '../../../src/ai/index.ts';
import type { Side } from '../../../src/battle/index.ts';
import {
  decisionOf,
  PASS,
  refusalOf,
  shockOptions,
  WAITING,
  type Action,
  type View,
} from '../../../src/rules/index.ts';

/** How many of a turn's activations are played out, in the turns that are fought. */
const FIGHTS_A_TURN = 5;
const LAST_TURN_FOUGHT = 4;

export type Gesture = Action | 'endActivation';

/** Seeks combat in the first turns, and afterwards does only what it must, to spare clicks. */
export function decide(player: Brawler, view: View, side: Side): Gesture {
  const { position, play } = view;
  const { kind } = decisionOf(view)!;
  const fighting = position.turn <= LAST_TURN_FOUGHT && play.played.length <= FIGHTS_A_TURN;
  if (kind === 'deploy') return PASS;
  if (!fighting && play.activation && !play.attack && kind !== 'salvo') {
    if (!refusalOf(view, side, PASS)) return shockOptions(view).length > 0 ? PASS : 'endActivation';
    const waiting = play.activation.units.filter((unit) => position.hex[unit] === WAITING);
    const activation = { ...play.activation, units: waiting };
    if (kind === 'move' && waiting.length > 0)
      return player.decide({ ...view, play: { ...play, activation } }, side);
  }
  return player.decide(view, side);
}
