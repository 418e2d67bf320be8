// A sequential test between two choices. It shrinks what the rollouts find toward the earlier estimate, the more so
// the fewer and noisier they are, and doubles their number while the result is uncertain.
import { average } from '../judgement/average.ts';
import type { Budget } from './budget.ts';

/**
 * By depth, which is how many markers they look ahead. `signal` is the variance of the true difference between rivals,
 * divided by that of one batch's mean: deeper rollouts are far noisier. Batches are added, up to the most, while a lead is
 * within `closeness` standard errors of 0.
 */
const CONFIDENCE = [
  { signal: 10, closeness: 0.8, mostBatches: 2 },
  { signal: 3.3, closeness: 0.8, mostBatches: 4 },
  { signal: 2, closeness: 1, mostBatches: 8 },
  { signal: 1, closeness: 1.2, mostBatches: 16 },
];
/** The share of the rollouts' correction that counts, since they play worse than the sides will. */
export const TRUST = 0.85;

/** How far a challenger is ahead. */
interface Evidence {
  /** By the earlier estimate. */
  readonly lead: number;
  /** By world: the rollout's correction to that estimate. */
  readonly findings: readonly number[];
}

/** Whether a challenger is the better, on as many batches of worlds as it takes to tell. */
export function isChallengerBetter(
  depth: number,
  budget: Budget,
  evidenceOf: (batches: number) => Evidence,
): boolean {
  const { signal, closeness, mostBatches } = CONFIDENCE[depth];
  for (let batches = 1; !budget.isOutOfTime; batches *= 2) {
    const { lead: before, findings } = evidenceOf(batches);
    const found = average(findings);
    const weight = (signal * batches) / (1 + signal * batches);
    const lead = before + TRUST * weight * found;
    const error = Math.sqrt(
      (weight * average(findings.map((each) => (each - found) ** 2))) / findings.length,
    );
    if (Math.abs(lead) >= closeness * error || batches >= mostBatches || budget.isSpent) return lead > 0;
  }
  return false;
}
