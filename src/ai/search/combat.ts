import type { Side } from '../../battle/index.ts';
import {
  applyLegal,
  ascending,
  decisionOf,
  declaredAttack,
  firstOf,
  isUnrouted,
  legalActions,
  PASS,
  refusalOf,
  sameList,
  shockOptions,
  unitsAttacked,
  type Action,
  type ActionOf,
  type Game,
} from '../../rules/index.ts';
import type { Stage } from '../evaluation/schedule.ts';
import { gainBeforeReactions, totalOf } from '../judgement/worth.ts';
import { postureBonus, garrisonBonus, marginLessOpenFlanks } from '../plan/posture.ts';
import { answer } from '../scripts/answer.ts';
import { bestShocks } from '../scripts/combat.ts';
import { WEIGHTS } from '../weights.ts';
import type { SearchContext } from './context.ts';
import { BATCH, samplesOf } from './dice.ts';
import { weighActions } from './outcomes.ts';
import { finishAttack } from './playout.ts';
import { Rollouts, type RolloutChoice } from './rollouts.ts';
import { isChallengerBetter } from './sequential-test.ts';

/** One batch of dice for each `evaluations` of the budget, up to `most`. */
const BATCHES = { evaluations: 2000, most: 12 };
/** Only a crowded hex gives more answers than this. */
const MOST_ANSWERS = 48;
const MOST_SHOCKS = 6;
/**
 * How many answers go on after the first batch of dice, and how far behind the best, in points, one may be and still
 * get rollouts.
 */
const FINALISTS = 5;
const OUTCLASSED = 0.4;
/**
 * The share of an activation's evaluations that rollouts may spend, and the least that they need to look one, two and
 * three markers ahead.
 */
const AHEAD = { share: 0.12, least: [500, 2000, 6000] };
/**
 * The share of the scripts' expected loss that counts against an attack, so that an error of the evaluation cannot
 * launch a hopeless one.
 */
const SECOND_OPINION = 0.5;

interface Weighed {
  readonly action: Action;
  readonly margin: number;
}

function scriptedGain(game: Game, action: Action): number {
  const isDeclared = action.type === 'shock' && !game.play.attack;
  return isDeclared ? gainBeforeReactions(game, declaredAttack(game, action.units, action.target)) : 0;
}

/**
 * The candidate attacks: the evaluation's first choice, the scripts' on each hex, and each with all who may join.
 * Then the pass.
 */
function shocksOpen(game: Game, side: Side, { evaluation }: SearchContext): Action[] {
  evaluation.margin(game, side, 'toAttack');
  const shockOf = (units: readonly number[], target: number): ActionOf<'shock'> => ({
    type: 'shock',
    units,
    target,
  });
  const shocks: ActionOf<'shock'>[] = [];
  for (const shock of [
    ...evaluation.attacks.slice(0, 1).map(({ attack }) => shockOf(attack.attackers, attack.target)),
    ...bestShocks(game)
      .sort((a, b) => b.gain - a.gain)
      .map(({ action }) => action),
    ...shockOptions(game).map(({ able, target }) => shockOf(able, target)),
  ]) {
    const units = ascending(shock.units);
    const isKnown = shocks.some((other) => other.target === shock.target && sameList(other.units, units));
    if (!isKnown && !refusalOf(game, side, shock)) shocks.push({ ...shock, units });
  }
  const open = [...shocks.slice(0, MOST_SHOCKS), ...(refusalOf(game, side, PASS) ? [] : [PASS])];
  return open.length > 0 ? open : [answer(game, side)];
}

/** Ranks actions by their mean outcome over the same samples of the dice, the best first. */
function ranked(
  game: Game,
  side: Side,
  actions: readonly Action[],
  batches: number,
  context: SearchContext,
): Weighed[] {
  const { evaluation, budget, random } = context;
  const worth = (s: Game, stage: Stage): number => {
    const units =
      s.play.activation!.side === side ? s.play.activation!.units : unitsAttacked(game, game.play.attack!);
    const posture = totalOf(s, units, (_, unit) =>
      isUnrouted(s, unit) ? postureBonus(s, unit, s.position.hex[unit], s.position.facing[unit]) : 0,
    );
    return (
      marginLessOpenFlanks(evaluation, s, side, stage) +
      garrisonBonus(s, side, evaluation.analysis.keyPoint) +
      WEIGHTS.postureInCombat * posture
    );
  };
  return weighActions(game, side, actions, samplesOf(batches * BATCH, random), worth, budget)
    .map((margin, index) => ({
      action: actions[index],
      margin: margin + SECOND_OPINION * Math.min(0, scriptedGain(game, actions[index])),
    }))
    .sort((a, b) => b.margin - a.margin);
}

/** Chooses among the finalists by rollouts through the rest of the activation and the next markers. */
function bestAhead(game: Game, side: Side, rivals: readonly Weighed[], context: SearchContext): Action {
  const budget = context.budget.of(context.budget.evaluations * AHEAD.share);
  const depth = AHEAD.least.filter((least) => budget.evaluations >= least).length;
  if (depth === 0) return rivals[0].action;
  const { attack, activation } = game.play;
  const rollouts = new Rollouts(game, side, attack?.attackers ?? activation!.units, { ...context, budget });
  const choices = rivals.map((rival): Weighed & RolloutChoice => ({
    ...rival,
    from: game,
    play(copy) {
      applyLegal(copy, side, rival.action);
      finishAttack(copy);
    },
  }));
  const findingsOf = (choice: RolloutChoice, batches: number): number[] => {
    const before = rollouts.marginsOf(choice, 0, batches);
    return rollouts.marginsOf(choice, depth, batches).map((margin, world) => margin - before[world]);
  };
  const beats = (rival: Weighed & RolloutChoice, incumbent: Weighed & RolloutChoice): boolean =>
    isChallengerBetter(depth, budget, (batches) => {
      const [own, other] = [rival, incumbent].map((choice) => findingsOf(choice, batches));
      return {
        lead: rival.margin - incumbent.margin,
        findings: own.map((each, world) => each - other[world]),
      };
    });
  return choices.reduce((incumbent, rival) =>
    !budget.isSpent && beats(rival, incumbent) ? rival : incumbent,
  ).action;
}

/**
 * Any decision of an attack, for either side: to make it, to evade, form square or counter-charge, where to recoil
 * or advance, and whether to strike again.
 */
export function searchCombat(game: Game, side: Side, context: SearchContext): Action {
  const { kind } = decisionOf(game)!;
  const actions =
    kind === 'combat' ? shocksOpen(game, side, context) : firstOf(legalActions(game, side), MOST_ANSWERS);
  if (actions.length === 1) return actions[0];
  // Where to stand changes no die, so one batch is enough.
  const isPlacing = kind === 'recoil' || kind === 'advance';
  const batches = isPlacing
    ? 1
    : Math.min(BATCHES.most, Math.ceil(context.budget.evaluations / BATCHES.evaluations));
  const first = ranked(game, side, actions, 1, context).slice(0, FINALISTS);
  const finalists = first.map(({ action }) => action);
  const last = batches === 1 ? first : ranked(game, side, finalists, batches, context);
  const rivals = last.filter(({ margin }) => margin > last[0].margin - OUTCLASSED);
  return bestAhead(game, side, rivals, context);
}
