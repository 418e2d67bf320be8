import { INPUT_NAMES, type NetworkName } from '../../src/ai/evaluation/inputs.ts';
import type { Learned } from '../../src/ai/evaluation/networks.ts';
import type { Random } from '../../src/rules/index.ts';
import { Learner } from './learner.ts';
import { NETWORK_NAMES, type Trace } from './trace.ts';

interface FitOptions {
  readonly rate: number;
  /** How far a moment's target looks ahead: at 0 to the next moment's estimate, at 1 to the final margin. */
  readonly lambda: number;
  readonly decay: number;
  /** Fits only the doubt network. No player reads it, so every level then plays the same games as before. */
  readonly doubtOnly?: boolean;
}

/** Sums of squared errors over `moments` estimates, in points: against the final margin, and against the TD target. */
export interface Errors {
  final: number;
  target: number;
  moments: number;
}

const OF_MARGIN = ['unit', 'body', 'objective'] as const;

/**
 * The range of the loser's margin that gives the same result. It is the loser's because a lower tail keeps its
 * precision.
 */
function boundsOfResult({ margin, needed }: Trace): [number, number] {
  const edge = needed - 0.5;
  return Math.abs(margin) > edge ? [-Infinity, -edge] : [-edge, edge];
}

/** The logistic distribution function at a point, and how fast it falls with the logarithm of the scale. */
function logisticAt(point: number): { chance: number; slope: number } {
  const chance = 1 / (1 + Math.exp(-point));
  return { chance, slope: Number.isFinite(point) ? chance * (1 - chance) * point : 0 };
}

/** Fits the networks by TD(λ), a game at a time. */
export class Fit {
  private readonly learners: Record<NetworkName, Learner>;

  constructor(learned: Learned, random: Random) {
    const entries = NETWORK_NAMES.map((name) => [
      name,
      new Learner(INPUT_NAMES[name], learned[name], random),
    ]);
    this.learners = Object.fromEntries(entries) as Fit['learners'];
  }

  learn(trace: Trace, { rate, lambda, decay, doubtOnly }: FitOptions, errors: Errors): void {
    const { learners } = this;
    const margins = trace.leads.slice();
    for (const name of OF_MARGIN) learners[name].forward(trace.accumulators[name], margins);
    const slopes = new Float64Array(margins.length);
    for (let moment = margins.length - 1, target = trace.margin; moment >= 0; moment--) {
      // Luck averages 0, so taking it out of the target leaves the same mean with far less noise.
      target -= trace.lucks[moment];
      slopes[moment] = margins[moment] - target;
      errors.target += slopes[moment] ** 2;
      target += (1 - lambda) * slopes[moment];
      errors.final += (margins[moment] - trace.margin) ** 2;
      errors.moments++;
    }
    this.learnDoubt(trace, margins);
    learners.doubt.step(rate, decay);
    for (const name of doubtOnly ? [] : OF_MARGIN) {
      learners[name].backward(trace.accumulators[name], slopes);
      learners[name].step(rate, decay);
    }
  }

  get learned(): Learned {
    return Object.fromEntries(NETWORK_NAMES.map((name) => [name, this.learners[name].data])) as Learned;
  }

  /**
   * Maximises the likelihood of the result (win, draw or loss), under a logistic distribution about each estimate. A
   * fit to the exact margin would predict too many draws.
   */
  private learnDoubt(trace: Trace, margins: Float64Array): void {
    const { doubt } = this.learners;
    const logs = new Float64Array(margins.length);
    doubt.forward(trace.accumulators.doubt, logs);
    const loser = trace.margin > 0 ? -1 : 1;
    const bounds = boundsOfResult(trace);
    const slopes = logs.map((log, moment) => {
      const scale = trace.scale * Math.exp(log);
      const [low, high] = bounds.map((bound) => logisticAt((bound - loser * margins[moment]) / scale));
      const slope = (high.slope - low.slope) / Math.max(1e-300, high.chance - low.chance);
      return Math.max(-10, slope);
    });
    doubt.backward(trace.accumulators.doubt, slopes);
  }
}
