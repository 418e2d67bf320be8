/** A figure with its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

const Z = 1.959964;

/** A share of so many trials, by Wilson's interval, which stays sound near 0 and 1. */
export function shareOf(successes: number, trials: number): Estimate {
  const value = successes / trials;
  const centre = (value + (Z * Z) / (2 * trials)) / (1 + (Z * Z) / trials);
  const spread =
    (Z * Math.sqrt((value * (1 - value) + (Z * Z) / (4 * trials)) / trials)) / (1 + (Z * Z) / trials);
  return { value, low: Math.max(0, centre - spread), high: Math.min(1, centre + spread) };
}

/** Student's t for a 95% interval. The series is within 1% from 3 degrees of freedom on. */
function student(freedom: number): number {
  if (freedom <= 2) return freedom === 1 ? 12.706 : 4.303;
  return Z + 2.3723 / freedom + 2.8225 / freedom ** 2 + 2.5558 / freedom ** 3;
}

/** A mean, by Student's interval. One value alone gives no interval, and its bounds are infinite. */
export function meanOf(values: readonly number[]): Estimate {
  const count = values.length;
  const value = values.reduce((sum, each) => sum + each, 0) / count;
  const squares = values.reduce((sum, each) => sum + (each - value) ** 2, 0);
  const spread = count < 2 ? Infinity : student(count - 1) * Math.sqrt(squares / (count - 1) / count);
  return { value, low: value - spread, high: value + spread };
}
