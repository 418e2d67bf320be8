import type { Side } from '../../battle/index.ts';
import { applyLegal, copyGame, type Action, type Chance, type Game } from '../../rules/index.ts';
import type { Stage } from '../evaluation/schedule.ts';
import type { Budget } from './budget.ts';
import { finishAttack, stageAtRest, stopAtRally } from './playout.ts';
import { luckOfTests } from './test-luck.ts';

/** A copy of the game once the attack or shot that an action belongs to is over, with the events since. */
export function outcomeOf(start: Game, side: Side, action: Action, dice: Chance): Game {
  const game = { ...stopAtRally(copyGame(start, dice.copy())), events: [] };
  applyLegal(game, side, action);
  finishAttack(game);
  return game;
}

/** By action: the mean worth of its outcome over the samples, with the luck of the tests taken out. */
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
    actions.forEach((action, index) => {
      let margin = certain[index];
      if (margin === undefined) {
        const game = outcomeOf(start, side, action, sample);
        margin = worth(game, stageAtRest(game)) - luckOfTests(start, game.events!, side);
        // With no die rolled, every sample would end alike.
        if (game.barrier === start.barrier) certain[index] = margin;
      }
      sums[index] += margin;
    });
  }
  return sums.map((sum) => sum / rounds);
}
