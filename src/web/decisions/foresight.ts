import type { Side } from '../../battle/index.ts';
import {
  applyLegal,
  decisionOf,
  forcedAction,
  isDeciding,
  Random,
  REACTIONS,
  sampleGame,
  statusOf,
  UNSHOWN,
  type Action,
  type Game,
  type View,
} from '../../rules/index.ts';
import { isMove } from '../../table/index.ts';

/** A legal action tried on a game made up from the view. Its dice are not the real game's. */
export function trial(view: View, side: Side, action: Action): Game {
  const game = sampleGame(view, Random.from('trial'));
  game.events = [];
  applyLegal(game, side, action);
  return game;
}

/**
 * Whether a legal action can be undone once the table has played the forced steps after it. It is `untilAnswered`
 * if it leads to a question that the enemy, or a standing order, may answer at once.
 */
export function undoAfter(view: View, side: Side, action: Action): 'open' | 'untilAnswered' | 'closed' {
  const game = trial(view, side, action);
  for (;;) {
    if (game.barrier > 0) return 'closed';
    const kind = decisionOf(game)?.kind;
    if (!isDeciding(game, side) || REACTIONS.some((reaction) => reaction === kind)) return 'untilAnswered';
    const forced = isMove(action) ? null : forcedAction(game, side);
    if (!forced) return 'open';
    applyLegal(game, side, forced);
  }
}

/** Whether a legal action may be beyond undo as soon as it is played. */
export function isFinal(view: View, side: Side, action: Action): boolean {
  return undoAfter(view, side, action) !== 'open';
}

/** The public view with every secret status supposed alike, so that options drawn from it betray no order. */
export function supposing(shown: View, status: number): View {
  const statuses = shown.play.status.map((known, unit) =>
    statusOf(shown, unit) === UNSHOWN ? status : known,
  );
  return { ...shown, play: { ...shown.play, status: statuses } };
}
