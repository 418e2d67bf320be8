/** A figure with its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

const Z = 1.959964;

/** A share of trials, with Wilson's interval, which stays sound near 0 and 1. */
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

/** A mean kept up value by value, in constant memory (Welford's method). */
export class Mean {
  private count = 0;
  private mean = 0;
  private squares = 0;

  add(value: number): void {
    const step = value - this.mean;
    this.mean += step / ++this.count;
    this.squares += step * (value - this.mean);
  }

  /** By Student's interval. One value alone gives no interval, and its bounds are infinite. */
  get estimate(): Estimate {
    const { count, mean, squares } = this;
    return around(mean, count < 2 ? Infinity : student(count - 1) * Math.sqrt(squares / (count - 1) / count));
  }
}

export function meanOf(values: readonly number[]): Estimate {
  const mean = new Mean();
  for (const value of values) mean.add(value);
  return mean.estimate;
}

/**
 * A share of events that come several to a game. Those of one game are correlated, so the interval is over games (a
 * ratio estimator).
 */
export class Ratio {
  private games = 0;
  private parts = 0;
  private wholes = 0;
  private partSquares = 0;
  private products = 0;
  private wholeSquares = 0;

  add(part: number, whole: number): void {
    if (whole === 0) return;
    this.games++;
    this.parts += part;
    this.wholes += whole;
    this.partSquares += part * part;
    this.products += part * whole;
    this.wholeSquares += whole * whole;
  }

  /** Null if the event never happened. */
  get estimate(): Estimate | null {
    const { games, wholes } = this;
    if (games === 0) return null;
    const value = this.parts / wholes;
    if (games === 1) return around(value, Infinity);
    const residue = Math.max(
      0,
      this.partSquares - 2 * value * this.products + value ** 2 * this.wholeSquares,
    );
    return clamped(
      around(value, (student(games - 1) * Math.sqrt((residue * games) / (games - 1))) / wholes),
      0,
      1,
    );
  }
}

/**
 * The change in a share over paired trials, of which `gained` gained the outcome and `lost` lost it. Agresti and
 * Min's interval keeps some width even when no pair differs.
 */
export function changeOfShare(gained: number, lost: number, pairs: number): Estimate {
  const [net, padded] = [gained - lost, pairs + 2];
  const spread = (Z * Math.sqrt(gained + lost + 1 - net ** 2 / padded)) / padded;
  return { ...clamped(around(net / padded, spread), -1, 1), value: net / pairs };
}

function around(value: number, spread: number): Estimate {
  return { value, low: value - spread, high: value + spread };
}

/** Clamps an interval to the values that the figure can take. An infinite one is left as it is. */
export function clamped(estimate: Estimate, least: number, most: number): Estimate {
  const { value, low, high } = estimate;
  return Number.isFinite(low) ? { value, low: Math.max(least, low), high: Math.min(most, high) } : estimate;
}
