/** Something that might have happened, with its chance from 0 to 1. */
export interface Trial {
  readonly chance: number;
  readonly happened: boolean;
}

export interface DiceTally {
  readonly trials: number;
  readonly obtained: number;
  readonly expected: number;
  /** The chance that fair dice, at the same odds, land at least this far from what is expected, either way. */
  readonly likelihood: number;
}

/** A gap from the expected is unusual if fair dice give one as wide in fewer than one game in this many. */
export const UNUSUAL = 20;

/** Below this likelihood, a gap that is not unusual is still worth a word. */
const NOTABLE = 0.2;

const ROUNDING = 1e-9;

/** The Poisson binomial distribution: for each count, the chance that exactly that many of the trials happen. */
function distributionOf(trials: readonly Trial[]): number[] {
  return trials.reduce(
    (counts, { chance }) =>
      [...counts, 0].map((same, count) => same * (1 - chance) + (counts[count - 1] ?? 0) * chance),
    [1],
  );
}

export function tallyOf(trials: readonly Trial[]): DiceTally {
  const obtained = trials.filter(({ happened }) => happened).length;
  const expected = trials.reduce((sum, { chance }) => sum + chance, 0);
  const gap = Math.abs(obtained - expected) - ROUNDING;
  const likelihood = distributionOf(trials).reduce(
    (sum, chance, count) => (Math.abs(count - expected) >= gap ? sum + chance : sum),
    0,
  );
  return { trials: trials.length, obtained, expected, likelihood };
}

export type LuckVerdict = 'ordinary' | 'favoured' | 'hampered' | 'lucky' | 'unlucky';

export function verdictOn({ obtained, expected, likelihood }: DiceTally): LuckVerdict {
  if (likelihood > NOTABLE - ROUNDING) return 'ordinary';
  if (likelihood > 1 / UNUSUAL - ROUNDING) return obtained > expected ? 'favoured' : 'hampered';
  return obtained > expected ? 'lucky' : 'unlucky';
}
