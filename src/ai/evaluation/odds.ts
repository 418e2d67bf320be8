import type { Charts } from '../../battle/index.ts';
import { chanceAtMost } from '../../rules/index.ts';

/** By step: the share of a unit that the next step lost takes away. The networks learn what a share is worth. */
const SHARES = [0.3, 0.55, 0.15, 0, 0];

export function stepShareOf(step: number): number {
  return SHARES[step];
}

export function winChanceAt({ shock }: Charts, modifier: number): number {
  return 1 - chanceAtMost(shock.bands.success - 1, modifier);
}

export function breakthroughChanceAt({ shock }: Charts, modifier: number): number {
  return 1 - chanceAtMost(shock.bands.breakthrough - 1, modifier);
}

/** The share of an attacker that a shock takes, on average. `fails` is his chance of failing a cohesion test. */
export function attackersRisk({ shock }: Charts, modifier: number, fails = 0.4): number {
  const defeat = chanceAtMost(shock.bands.repulse - 1, modifier);
  return SHARES[0] * (defeat + fails * (chanceAtMost(shock.bands.success - 1, modifier) - defeat));
}

const MOST_MODIFIER = 128;

/** A modifier's index in `OddsByModifier`, to the nearest whole modifier. */
export function indexOfModifier(modifier: number): number {
  return Math.max(0, Math.min(2 * MOST_MODIFIER, (modifier + MOST_MODIFIER + 0.5) | 0));
}

/** The three functions above, tabulated by modifier. */
export interface OddsByModifier {
  readonly wins: Float64Array;
  readonly breaks: Float64Array;
  readonly attackersRisks: Float64Array;
}

export function tabulateOdds(charts: Charts): OddsByModifier {
  const tabulate = (read: (charts: Charts, modifier: number) => number): Float64Array =>
    Float64Array.from({ length: 2 * MOST_MODIFIER + 1 }, (_, index) => read(charts, index - MOST_MODIFIER));
  return {
    wins: tabulate(winChanceAt),
    breaks: tabulate(breakthroughChanceAt),
    attackersRisks: tabulate(attackersRisk),
  };
}
