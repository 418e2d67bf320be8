import type { Side } from '../../battle/index.ts';
import {
  applyLegal,
  Random,
  sampleGame,
  statusOf,
  UNSHOWN,
  type Action,
  type Game,
  type View,
} from '../../rules/index.ts';

/** A legal action tried on a game made up from the view. Its dice are not the real game's. */
export function trial(view: View, side: Side, action: Action): Game {
  const game = sampleGame(view, Random.from('trial'));
  game.events = [];
  applyLegal(game, side, action);
  return game;
}

/** The public view with every secret status supposed alike, so that options drawn from it betray no order. */
export function supposing(shown: View, status: number): View {
  const statuses = shown.play.status.map((known, unit) =>
    statusOf(shown, unit) === UNSHOWN ? status : known,
  );
  return { ...shown, play: { ...shown.play, status: statuses } };
}
