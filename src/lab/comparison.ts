import type { Observation } from './observation.ts';
import { marginOf } from './outcomes.ts';
import type { GameOutcome } from './simulation.ts';
import { changeOfShare, Mean, type Estimate } from './statistics.ts';

export const MEASURES = [
  'frenchWins',
  'draws',
  'alliedWins',
  'margin',
  'frenchLosses',
  'alliedLosses',
] as const;
type Measure = (typeof MEASURES)[number];
export type Measures = Readonly<Record<Measure, number>>;

/** The measures that are 0 or 1 for a game, and so average to a share. */
const EITHER_OR: readonly Measure[] = ['frenchWins', 'draws', 'alliedWins'];

export function measuresOf(game: GameOutcome, { snapshots }: Pick<Observation, 'snapshots'>): Measures {
  const [frenchLosses, alliedLosses] = snapshots.at(-1)!.losses;
  return {
    frenchWins: Number(game.winner === 'french'),
    draws: Number(game.winner === 'draw'),
    alliedWins: Number(game.winner === 'allied'),
    margin: marginOf(game),
    frenchLosses,
    alliedLosses,
  };
}

interface Contrast {
  readonly base: number;
  readonly variant: number;
  /** The variant less the base. */
  readonly difference: Estimate;
}

/**
 * Compares two set-ups played on the same seeds, with intervals from the difference within each pair. Two games of
 * one seed part at the first choice that differs, so pairing helps most with a change that takes effect late.
 */
export class Comparison {
  pairs = 0;
  private readonly sums = MEASURES.map(() => ({
    base: 0,
    variant: 0,
    gained: 0,
    lost: 0,
    change: new Mean(),
  }));

  add(base: Measures, variant: Measures): void {
    this.pairs++;
    MEASURES.forEach((measure, index) => {
      const sum = this.sums[index];
      const change = variant[measure] - base[measure];
      sum.base += base[measure];
      sum.variant += variant[measure];
      sum.gained += Number(change > 0);
      sum.lost += Number(change < 0);
      sum.change.add(change);
    });
  }

  contrast(measure: Measure): Contrast {
    const { pairs } = this;
    const { base, variant, gained, lost, change } = this.sums[MEASURES.indexOf(measure)];
    return {
      base: base / pairs,
      variant: variant / pairs,
      difference: EITHER_OR.includes(measure) ? changeOfShare(gained, lost, pairs) : change.estimate,
    };
  }
}
