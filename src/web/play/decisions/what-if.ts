import type { Side } from '../../../battle/index.ts';
import {
  applyLegal,
  MOVED,
  place,
  Random,
  sampleGame,
  setSquare,
  statusOf,
  UNSHOWN,
  viewOf,
  type Action,
  type ActionOf,
  type Game,
  type Situation,
  type View,
} from '../../../rules/index.ts';

/** Plays a legal action on a game sampled from the view. Its dice are not the real game's. */
export function tryAction(view: View, side: Side, action: Action): Game {
  const game = sampleGame(view, Random.from('trial'));
  game.events = [];
  applyLegal(game, side, action);
  return game;
}

/** The combat step as it would open after this move, from what is public. The move may be the one just made. */
export function combatAfter(s: Situation, { units, to, facing }: ActionOf<'move'>): View {
  const after = viewOf(s, null);
  const { battle, position, play } = after;
  for (const unit of units) {
    if (position.square[unit]) setSquare(battle, position, position.hex[unit], false);
    play.activation!.marks[unit] |= MOVED;
  }
  place(battle, position, units, to, facing);
  play.stack.length = play.stack.findLastIndex(({ kind }) => kind === 'combat') + 1;
  return after;
}

/** The public view with every secret status set to `status`, so that options drawn from it reveal no order. */
export function withSecretStatusesAs(shown: View, status: number): View {
  const statuses = shown.play.status.map((known, unit) =>
    statusOf(shown, unit) === UNSHOWN ? status : known,
  );
  return { ...shown, play: { ...shown.play, status: statuses } };
}
