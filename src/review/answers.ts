import type { Evaluation } from '../ai/evaluation/evaluation.ts';
import { best } from '../ai/judgement/best.ts';
import { marginLessOpenFlanks } from '../ai/plan/posture.ts';
import { answer } from '../ai/scripts/answer.ts';
import { bestShocks } from '../ai/scripts/combat.ts';
import { Budget } from '../ai/search/budget.ts';
import { BATCH, samplesOf } from '../ai/search/dice.ts';
import { weighActions } from '../ai/search/outcomes.ts';
import type { Side, Unit } from '../battle/index.ts';
import { isEqual } from '../record/index.ts';
import {
  decisionOf,
  firstOf,
  legalActions,
  PASS,
  refusalOf,
  shockOptions,
  type Action,
  type Game,
} from '../rules/index.ts';
import type { PlayedEntry } from './replay-entries.ts';
import { determinise, LEAST_GAIN, type Suspect } from './suspect.ts';

/** Only a crowded hex gives more answers than this. */
const MOST_ANSWERS = 24;
/**
 * The best answer on one batch of dice is measured again on this many fresh ones, since the best of many is
 * overrated.
 */
const BATCHES = 3;

function answersOpen(game: Game, side: Side, played: Action, movedLater: readonly Unit[]): Action[] {
  const { kind } = decisionOf(game)!;
  if (kind === 'combat') {
    const inForce = shockOptions(game).map(({ able, target }): Action => ({
      type: 'shock',
      units: able,
      target,
    }));
    return [PASS, ...bestShocks(game).map(({ action }) => action), ...inForce];
  }
  const all = firstOf(legalActions(game, side), MOST_ANSWERS);
  if (kind !== 'fire') return [answer(game, side), ...all];
  // Batteries fire in any order, and one that is to move has a reason to hold its fire.
  return all.filter(
    (shot) =>
      shot.type === 'fire' &&
      (played.type === 'fire' ? shot.unit === played.unit : !movedLater.includes(shot.unit)),
  );
}

/**
 * Judges a shot, an attack, a pass in their place, or any answer within an attack. `movedLater` are the units that
 * went on to move.
 */
export function suspectsOfAnswer(
  evaluation: Evaluation,
  replayed: PlayedEntry,
  movedLater: readonly Unit[],
): Suspect[] {
  const { side, entry, action: played } = replayed;
  const { start, random } = determinise(replayed);
  const others = answersOpen(start, side, played, movedLater).filter(
    (action, index, all) =>
      !isEqual(action, played) &&
      all.findIndex((each) => isEqual(each, action)) === index &&
      !refusalOf(start, side, action),
  );
  const isOpen = (action: Action): boolean => others.some((other) => isEqual(other, action));
  if (others.length === 0) return [];
  const gainsOf = (actions: readonly Action[], batches: number): number[] => {
    const [own, ...worths] = weighActions(
      start,
      side,
      [played, ...actions],
      samplesOf(batches * BATCH, random),
      (game, stage) => marginLessOpenFlanks(evaluation, game, side, stage),
      new Budget(Infinity),
    );
    return worths.map((worth) => worth - own);
  };
  const gains = gainsOf(others, 1);
  const better = best(others, (action) => gains[others.indexOf(action)], LEAST_GAIN);
  if (!better) return [];
  const [gain, ...plain] = gainsOf([better, ...[PASS, answer(start, side)].filter(isOpen)], BATCHES);
  // Passing and the script's answer are plain alternatives. An attack that was missed had to be found.
  const plainGain =
    played.type === 'pass' && better.type === 'shock' ? 0 : Math.min(gain, Math.max(0, ...plain));
  return gain < LEAST_GAIN ? [] : [{ side, entry, start, played, better, later: [], gain, plainGain }];
}
