import { Evaluation } from '../ai/evaluation/evaluation.ts';
import { networksOf } from '../ai/evaluation/networks.ts';
import type { GameRecord } from '../record/index.ts';
import { isOver } from '../rules/index.ts';
import { curveOf, type CurvePoint } from './curve.ts';
import { activationsOf, suspectsOf, isTooCrowded } from './first-look.ts';
import { LeadAccount, type Split } from './lead-account.ts';
import type { Mistake } from './mistake.ts';
import { MistakeFinder } from './mistake-finder.ts';
import { replayEntries } from './replay-entries.ts';
import { turningPointsOf, type TurningPoint } from './turning-points.ts';

/** Plain data, so that it can leave a worker. */
export interface Review {
  /** From 0 to 1; at 1 the review is complete. */
  readonly progress: number;
  readonly curve: readonly CurvePoint[];
  readonly turningPoints: readonly TurningPoint[];
  /** Each side's costliest, largest first. */
  readonly mistakes: readonly Mistake[];
  readonly split: Split | null;
  /** The turns that no longer replay to their end. */
  readonly gaps: readonly number[];
  /** How many activations were too large to be judged. */
  readonly crowded: number;
}

/** The progress at the end of each stage. */
const STAGES = { curve: 0.05, firstLook: 0.45, split: 0.6 };
/** How many suspects get their second look after each third of the first look, so that findings come early. */
const EARLY = 2;

/**
 * Reviews a finished game, and yields what it has found so far after each short piece of work. The last is complete.
 * `effort` scales the second look: how many suspects get one, and in how many worlds.
 */
export function* reviewInStages(record: GameRecord, effort = 1): Generator<Review, void, void> {
  if (!isOver(record.game)) throw new RangeError('Only a finished game can be reviewed');
  const { curve, gaps } = curveOf(record);
  const evaluation = new Evaluation(record.game, networksOf());
  const finder = new MistakeFinder(evaluation, effort);
  let turningPoints = turningPointsOf(record, curve, null);
  let split: Split | null = null;
  let crowded = 0;
  const at = (from: number, to = from, share = 0): Review => {
    const progress = from + (to - from) * share;
    return { progress, curve, turningPoints, mistakes: finder.mistakes, split, gaps, crowded };
  };
  yield at(STAGES.curve);

  let thirds = 0;
  for (const entries of activationsOf(replayEntries(record))) {
    const played = entries.filter((replayed) => replayed.before !== null);
    if (played.length > 0 && isTooCrowded(played[0])) crowded++;
    else finder.add(suspectsOf(evaluation, played));
    const share = (entries.at(-1)!.entry + 1) / record.entries.length;
    if (Math.floor(3 * share) > thirds)
      for (const suspect of finder.waiting.slice(0, EARLY)) finder.examine(suspect);
    thirds = Math.floor(3 * share);
    yield at(STAGES.curve, STAGES.firstLook, share);
  }

  const account = new LeadAccount(record);
  for (const entries of activationsOf(replayEntries(record))) {
    for (const replayed of entries) account.book(replayed);
    yield at(STAGES.firstLook, STAGES.split, entries[0].entry / record.entries.length);
  }
  split = account.split;
  turningPoints = turningPointsOf(record, curve, account);

  const { waiting } = finder;
  for (const [index, suspect] of waiting.entries()) {
    yield at(STAGES.split, 1, index / waiting.length);
    finder.examine(suspect);
  }
  yield at(1);
}

export function reviewOf(record: GameRecord, effort = 1): Review {
  return [...reviewInStages(record, effort)].at(-1)!;
}
