import type { Side } from '../../battle/index.ts';
import { applyLegal, copyGame, type Action, type Chance, type Game } from '../../rules/index.ts';
import type { Stage } from '../evaluation/tempo.ts';
import type { Budget } from './budget.ts';
import { finishAttack, stageAtRest, stopAtRally } from './playout.ts';

/** By action: what the game is worth on average, once the attack or shot that it belongs to is over. */
export function weighActions(
  start: Game,
  side: Side,
  actions: readonly Action[],
  samples: readonly Chance[],
  worth: (game: Game, stage: Stage) => number,
  budget: Budget,
): number[] {
  const sums = actions.map(() => 0);
  const certain: (number | undefined)[] = [];
  let rounds = 0;
  for (const sample of samples) {
    if (rounds > 0 && budget.isOutOfTime) break;
    rounds++;
    actions.forEach((action, place) => {
      let margin = certain[place];
      if (margin === undefined) {
        const game = stopAtRally(copyGame(start, sample.copy()));
        applyLegal(game, side, action);
        finishAttack(game);
        margin = worth(game, stageAtRest(game));
        // With no die rolled, every sample would end alike.
        if (game.barrier === start.barrier) certain[place] = margin;
      }
      sums[place] += margin;
    });
  }
  return sums.map((sum) => sum / rounds);
}
