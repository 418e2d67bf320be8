// First, since the other modules make their schemas as they load.
import '../../kit/zod-without-eval.ts';
import { expose } from 'comlink';
import { readSave, type Save } from '../../../record/index.ts';
import { reviewInStages, type Review } from '../../../review/index.ts';

/** With no new mistake, progress is reported only in steps of this size. */
const STEP = 0.02;

function review(save: Save, tell: (review: Review) => void): void {
  let told: Review | undefined;
  for (const found of reviewInStages(readSave(save))) {
    const isNews = found.mistakes !== told?.mistakes || found.progress >= Math.min(1, told.progress + STEP);
    if (isNews) tell((told = found));
  }
}

export type Reviewer = typeof review;
expose(review);
