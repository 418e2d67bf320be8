import type { Evaluation } from '../ai/evaluation/evaluation.ts';
import { Budget } from '../ai/search/budget.ts';
import { burdenOf } from '../ai/search/burden.ts';
import { finishAttack, playAttacks } from '../ai/search/playout.ts';
import { Rollouts, type RolloutChoice } from '../ai/search/rollouts.ts';
import { meanOf } from '../ai/search/verdict.ts';
import { applyLegal, decisionOf, Random, type Action, type Game } from '../rules/index.ts';
import { endOfStep, unitsOf, type Doubt } from './doubt.ts';
import { backsOf } from './worth.ts';

/** How many markers a rollout looks ahead, and in how many batches of ten worlds. */
const DEPTH = 2;
const BATCHES = 4;
/** The share that counts of a gain that only a search finds. The best of many tries flatters the judge that chose it. */
const FOUND = 0.4;

/** Plays the activation's attacks, as the evaluation would choose them. */
function finishActivation(evaluation: Evaluation, game: Game): void {
  const { side } = game.play.activation!;
  evaluation.margin(game, side, 'toAttack');
  playAttacks(game, side, evaluation.attacks);
}

function choiceOf(evaluation: Evaluation, doubt: Doubt, action: Action | null): RolloutChoice {
  const { start, side } = doubt;
  if (!action || decisionOf(start)!.kind === 'move')
    return { from: endOfStep(doubt, action), play: (game) => finishActivation(evaluation, game) };
  return {
    from: start,
    play(game) {
      const { activation } = game.play;
      applyLegal(game, side, action);
      finishAttack(game);
      if (game.play.activation === activation && decisionOf(game)) finishActivation(evaluation, game);
    },
  };
}

/** What the better decision gains when both are played on, with the enemy's replies, against the same dice and draws. */
function gainAhead(evaluation: Evaluation, doubt: Doubt, effort: number): number {
  const { start, side, entry, played, better } = doubt;
  const choices = [played, better].map((action) => choiceOf(evaluation, doubt, action));
  const context = { evaluation, budget: new Budget(Infinity), random: Random.from(`second look ${entry}`) };
  const rollouts = new Rollouts(
    choices[0].from,
    side,
    start.play.attack?.attackers ?? unitsOf(doubt),
    context,
  );
  const batches = Math.ceil((effort * BATCHES) / burdenOf(start, side));
  const [own, other] = choices.map(
    (choice) => meanOf(rollouts.marginsOf(choice, DEPTH, batches)) - backsOf(choice.from, side),
  );
  return other - own;
}

/** In points: what a doubt costs at first sight. */
export function firstCostOf({ gain, harm }: Doubt): number {
  return harm + FOUND * (gain - harm);
}

/** In points: what a doubt costs once it has been played out. */
export function costOf(evaluation: Evaluation, doubt: Doubt, effort: number): number {
  const { kind } = decisionOf(doubt.start)!;
  const first = firstCostOf(doubt);
  if (['orders', 'pick', 'fire', 'salvo'].includes(kind)) return first;
  const ahead = gainAhead(evaluation, doubt, effort);
  const cost = (first * (1 + ahead / doubt.gain)) / 2;
  // The same attacks in another order look different at first sight, and come to the same.
  return kind === 'combat' ? Math.min(cost, 2 * ahead) : cost;
}
