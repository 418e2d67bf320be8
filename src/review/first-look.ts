import type { Evaluation } from '../ai/evaluation/evaluation.ts';
import { evaluationCostOf, MOST_EVALUATION_COST } from '../ai/search/evaluation-cost.ts';
import { decisionOf } from '../rules/index.ts';
import { suspectsOfAnswer } from './answers.ts';
import { suspectsOfCommand } from './command.ts';
import { suspectsOfMovement } from './movement.ts';
import { isMovement, type UnplayableTurn, type PlayedEntry } from './replay-entries.ts';
import { moversOf, type Suspect } from './suspect.ts';

/**
 * Groups replayed entries, cutting wherever a marker is drawn or a turn begins: each group is one activation, or what
 * lies between two.
 */
export function* activationsOf(
  entries: Iterable<PlayedEntry | UnplayableTurn>,
): Generator<(PlayedEntry | UnplayableTurn)[], void, void> {
  let held: (PlayedEntry | UnplayableTurn)[] = [];
  for (const replayed of entries) {
    held.push(replayed);
    if (replayed.before && !replayed.events.some(({ type }) => type === 'marker' || type === 'turn'))
      continue;
    yield held;
    held = [];
  }
  if (held.length > 0) yield held;
}

export function isTooCrowded({ before, side }: PlayedEntry): boolean {
  return evaluationCostOf(before, side) > MOST_EVALUATION_COST;
}

/**
 * The suspects among the entries of one activation. Set-up facings, initiative tests and the commander's moves are
 * not judged.
 */
export function suspectsOf(evaluation: Evaluation, entries: readonly PlayedEntry[]): Suspect[] {
  const moves = entries.filter(({ action, before }) => isMovement(action, before));
  const movedLater = moves.flatMap(({ action, before }) => moversOf(before, action));
  const suspects: Suspect[] = [];
  let run: PlayedEntry[] = [];
  for (const replayed of entries) {
    const { kind } = decisionOf(replayed.before)!;
    const { type } = replayed.action;
    if (type === 'resign') break;
    if (kind === 'move') {
      if (type !== 'test') run.push(replayed);
      if (moves.includes(replayed) || run.length === 0) continue;
      const laterMoves = moves.filter(({ entry }) => entry > replayed.entry).map(({ action }) => action);
      suspects.push(...suspectsOfMovement(evaluation, run, laterMoves));
      run = [];
    } else if (kind === 'orders' || kind === 'pick')
      suspects.push(...suspectsOfCommand(evaluation, replayed));
    else if (type !== 'test' && !['deploy', 'status', 'commander'].includes(kind))
      suspects.push(...suspectsOfAnswer(evaluation, replayed, movedLater));
  }
  return suspects;
}
