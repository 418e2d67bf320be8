import type { Evaluation } from '../ai/evaluation/evaluation.ts';
import { burdenOf } from '../ai/search/burden.ts';
import { decisionOf } from '../rules/index.ts';
import { doubtsOfAnswer } from './answers.ts';
import { doubtsOfCommand } from './command.ts';
import { moversOf, type Doubt } from './doubt.ts';
import { doubtsOfMovement } from './movement.ts';
import { isMove, type UnplayableTurn, type PlayedEntry } from './walk.ts';

/** Past this, an evaluation is too dear for the computer to search with, and so for a review. */
const MOST_BURDEN = 20;

/** A walk cut wherever a marker is drawn or a turn begins: the entries of one activation, or of what lies between two. */
export function* activationsOf(
  steps: Iterable<PlayedEntry | UnplayableTurn>,
): Generator<(PlayedEntry | UnplayableTurn)[], void, void> {
  let held: (PlayedEntry | UnplayableTurn)[] = [];
  for (const step of steps) {
    held.push(step);
    if (step.before && !step.events.some(({ type }) => type === 'marker' || type === 'turn')) continue;
    yield held;
    held = [];
  }
  if (held.length > 0) yield held;
}

export function isTooCrowded({ before, side }: PlayedEntry): boolean {
  return burdenOf(before, side) > MOST_BURDEN;
}

/** The doubtful decisions among the entries of one activation. */
export function doubtsOf(evaluation: Evaluation, steps: readonly PlayedEntry[]): Doubt[] {
  const moves = steps.filter(({ action, before }) => isMove(action, before));
  const limbered = moves.flatMap(({ action, before }) => moversOf(before, action));
  const doubts: Doubt[] = [];
  let run: PlayedEntry[] = [];
  for (const step of steps) {
    const { kind } = decisionOf(step.before)!;
    const { type } = step.action;
    if (type === 'resign') break;
    if (kind === 'move') {
      if (type !== 'test') run.push(step);
      if (moves.includes(step) || run.length === 0) continue;
      const sequel = moves.filter(({ entry }) => entry > step.entry).map(({ action }) => action);
      doubts.push(...doubtsOfMovement(evaluation, run, sequel));
      run = [];
    } else if (kind === 'orders' || kind === 'pick') doubts.push(...doubtsOfCommand(evaluation, step));
    else if (type !== 'test' && !['deploy', 'status', 'commander'].includes(kind))
      doubts.push(...doubtsOfAnswer(evaluation, step, limbered));
  }
  return doubts;
}
