import type { Side } from '../../battle/index.ts';
import {
  applyLegal,
  decisionOf,
  forcedAction,
  isDeciding,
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

/** Whether a legal action rolls, draws or reveals, so that it cannot be undone. */
export function isFinal(view: View, side: Side, action: Action): boolean {
  return trial(view, side, action).barrier > 0;
}

/** Whether its side will still be free to take a legal action back, with nobody else asked meanwhile. */
export function staysOpen(view: View, side: Side, action: Action): boolean {
  const game = trial(view, side, action);
  if (game.barrier > 0 || decisionOf(game)?.kind !== decisionOf(view)?.kind) return false;
  // The table plays forced steps up to a die, so the last unit's charge may put its question to the enemy.
  for (let forced; (forced = forcedAction(game, side));) {
    applyLegal(game, side, forced);
    if (game.barrier > 0) return true;
  }
  return isDeciding(game, side);
}

/** The public view with every secret status supposed alike, so that options drawn from it betray no order. */
export function supposing(shown: View, status: number): View {
  const statuses = shown.play.status.map((known, unit) =>
    statusOf(shown, unit) === UNSHOWN ? status : known,
  );
  return { ...shown, play: { ...shown.play, status: statuses } };
}
