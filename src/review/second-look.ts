import type { Evaluation } from '../ai/evaluation/evaluation.ts';
import { average } from '../ai/judgement/average.ts';
import { Budget } from '../ai/search/budget.ts';
import { evaluationCostOf } from '../ai/search/evaluation-cost.ts';
import { finishAttack, playAttacks } from '../ai/search/playout.ts';
import { Rollouts, type RolloutChoice } from '../ai/search/rollouts.ts';
import { applyLegal, decisionOf, Random, type Action, type Game } from '../rules/index.ts';
import { endOfStep, unitsOf, type Suspect } from './suspect.ts';
import { backTurnedPenalty } from './worth.ts';

/** How many markers a rollout looks ahead, and in how many batches of ten worlds. */
const DEPTH = 2;
const BATCHES = 4;
/** The share that counts of a gain that only a search finds, since the best of many tries is overrated. */
const SEARCH_DISCOUNT = 0.4;

/** Plays the activation's attacks, as the evaluation would choose them. */
function finishActivation(evaluation: Evaluation, game: Game): void {
  const { side } = game.play.activation!;
  evaluation.margin(game, side, 'toAttack');
  playAttacks(game, side, evaluation.attacks);
}

function choiceOf(evaluation: Evaluation, suspect: Suspect, action: Action | null): RolloutChoice {
  const { start, side } = suspect;
  if (!action || decisionOf(start)!.kind === 'move')
    return { from: endOfStep(suspect, action), play: (game) => finishActivation(evaluation, game) };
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
function gainAhead(evaluation: Evaluation, suspect: Suspect, effort: number): number {
  const { start, side, entry, played, better } = suspect;
  const choices = [played, better].map((action) => choiceOf(evaluation, suspect, action));
  const context = { evaluation, budget: new Budget(Infinity), random: Random.from(`second look ${entry}`) };
  const rollouts = new Rollouts(
    choices[0].from,
    side,
    start.play.attack?.attackers ?? unitsOf(suspect),
    context,
  );
  const batches = Math.ceil((effort * BATCHES) / evaluationCostOf(start, side));
  const [own, other] = choices.map(
    (choice) => average(rollouts.marginsOf(choice, DEPTH, batches)) - backTurnedPenalty(choice.from, side),
  );
  return other - own;
}

/** In points: a suspect's cost by the first look. */
export function firstCostOf({ gain, plainGain }: Suspect): number {
  return plainGain + SEARCH_DISCOUNT * (gain - plainGain);
}

/**
 * In points: the mean of a suspect's cost by the first look and by rollouts. Orders, picks and shots have only the
 * first look.
 */
export function costOf(evaluation: Evaluation, suspect: Suspect, effort: number): number {
  const { kind } = decisionOf(suspect.start)!;
  const first = firstCostOf(suspect);
  if (['orders', 'pick', 'fire', 'salvo'].includes(kind)) return first;
  const ahead = gainAhead(evaluation, suspect, effort);
  const cost = (first * (1 + ahead / suspect.gain)) / 2;
  // The same attacks in another order differ to the first look but end alike, so the rollouts cap the cost.
  return kind === 'combat' ? Math.min(cost, 2 * ahead) : cost;
}
