import type { Side } from '../../battle/index.ts';
import {
  ascending,
  decisionOf,
  declaredAttack,
  firstOf,
  isStanding,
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
import type { Stage } from '../evaluation/tempo.ts';
import { gainBeforeReactions, totalOf } from '../judgement/worth.ts';
import { drillOf, garrisonOf } from '../plan/drill.ts';
import { WEIGHTS } from '../weights.ts';
import { best } from '../judgement/best.ts';
import { answer } from '../scripts/answer.ts';
import { strikesOpen } from '../scripts/combat.ts';
import { samplesOf } from './dice.ts';
import { weighActions } from './outcomes.ts';
import type { Thought } from './thought.ts';

/** With fewer samples, luck would tell more than the evaluation does. */
const LEAST_SAMPLES = 10;
/** Only a crowded hex gives more answers than this. */
const MOST_ANSWERS = 48;
const MOST_SHOCKS = 6;
/** How many answers the first few samples leave for the rest. */
const FINALISTS = 3;

/** The share of the scripts' expected loss that counts against an attack, so that no slip of the evaluation launches a hopeless one. */
const SECOND_OPINION = 0.4;

function scriptedGain(game: Game, action: Action): number {
  const isDeclared = action.type === 'shock' && !game.play.attack;
  return isDeclared ? gainBeforeReactions(game, declaredAttack(game, action.units, action.target)) : 0;
}

/** The attack that the evaluation foresees, else the one that the script would make if one is owed. */
function foreseenShock(game: Game, side: Side, { evaluation }: Thought): Action {
  evaluation.margin(game, side, 'toAttack');
  const [first] = evaluation.attacks;
  const action: Action = first
    ? { type: 'shock', units: first.attack.attackers, target: first.attack.target }
    : PASS;
  return refusalOf(game, side, action) ? answer(game, side) : action;
}

/** Each open attack with all who may join it, and as the script would muster it. */
function shocksOpen(game: Game, side: Side, first: Action): Action[] {
  const strikes = strikesOpen(game).sort((a, b) => b.gain - a.gain);
  const whole = shockOptions(game).map(({ target, able }): ActionOf<'shock'> => ({
    type: 'shock',
    units: able,
    target,
  }));
  const shocks: ActionOf<'shock'>[] = [];
  for (const shock of [
    ...(first.type === 'shock' ? [first] : []),
    ...strikes.map(({ action }) => action),
    ...whole,
  ]) {
    const units = ascending(shock.units);
    const isKnown = shocks.some((other) => other.target === shock.target && sameList(other.units, units));
    if (!isKnown && !refusalOf(game, side, shock)) shocks.push({ ...shock, units });
  }
  return [...shocks.slice(0, MOST_SHOCKS), ...(refusalOf(game, side, PASS) ? [] : [PASS])];
}

function choose(
  game: Game,
  side: Side,
  actions: readonly Action[],
  samples: number,
  thought: Thought,
): Action {
  const { evaluation, budget, random } = thought;
  const worth = (s: Game, stage: Stage): number => {
    const units =
      s.play.activation!.side === side ? s.play.activation!.units : unitsAttacked(game, game.play.attack!);
    const drill = totalOf(s, units, (_, unit) =>
      isStanding(s, unit) ? drillOf(s, unit, s.position.hex[unit], s.position.facing[unit]) : 0,
    );
    return (
      evaluation.margin(s, side, stage) +
      garrisonOf(s, side, evaluation.field.keyPoint) +
      WEIGHTS.drillInCombat * drill
    );
  };
  const weighed = (among: readonly Action[], count: number): { action: Action; margin: number }[] =>
    weighActions(game, side, among, samplesOf(count, random), worth, budget).map((margin, place) => ({
      action: among[place],
      margin: margin + SECOND_OPINION * Math.min(0, scriptedGain(game, among[place])),
    }));
  if (actions.length === 1) return actions[0];
  const isWide = actions.length > 2 * FINALISTS && samples >= 2 * LEAST_SAMPLES;
  const finalists = isWide
    ? weighed(actions, LEAST_SAMPLES)
        .sort((a, b) => b.margin - a.margin)
        .slice(0, FINALISTS)
        .map(({ action }) => action)
    : actions;
  return best(weighed(finalists, samples), ({ margin }) => margin)!.action;
}

/**
 * Any decision of an attack, for either side: to make it, to evade, form square or counter-charge, where to recoil
 * or advance, and whether to strike again. Each answer is tried against the same samples of the dice.
 */
export function searchCombat(game: Game, side: Side, samples: number, thought: Thought): Action {
  const { kind } = decisionOf(game)!;
  const hasSamples = samples >= LEAST_SAMPLES;
  if (kind === 'combat') {
    const foreseen = foreseenShock(game, side, thought);
    return hasSamples ? choose(game, side, shocksOpen(game, side, foreseen), samples, thought) : foreseen;
  }
  // Where to stand changes no die, so even one sample is fair to all the answers.
  const isPlacing = kind === 'recoil' || kind === 'advance';
  const isSentry = kind === 'breakthrough' && game.play.attack!.target === thought.evaluation.field.keyPoint;
  if (!hasSamples && !isPlacing) return isSentry && !refusalOf(game, side, PASS) ? PASS : answer(game, side);
  const actions = firstOf(legalActions(game, side), MOST_ANSWERS);
  return choose(game, side, actions, isPlacing ? Math.min(samples, LEAST_SAMPLES) : samples, thought);
}
