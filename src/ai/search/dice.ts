// Dice for rollouts, with two ways to cut the variance. Common random numbers: in one sample, a unit's test or the
// shock on a hex gets the same roll whatever came before, so rival choices meet the same luck. Stratified sampling:
// over the samples each roll shows each face about equally often, and each draw each marker.
import { DIE_FACES, type Chance, type Random } from '../../rules/index.ts';

/** The samples in a batch, over which each roll shows each face once. */
export const BATCH = DIE_FACES;

/**
 * For each roll or draw asked for, a column of numbers from 0 to 1: one for each sample, evenly spaced and shuffled.
 */
class StratifiedLots {
  private readonly indices: readonly number[];
  private readonly random: Random;
  private readonly columns = new Map<string, Map<number, number[]>>();

  constructor(count: number, random: Random) {
    this.indices = Array.from({ length: count }, (_, index) => index);
    this.random = random;
  }

  columnOf(purpose: string, subject: number): number[] {
    const { indices, random, columns } = this;
    if (!columns.has(purpose)) columns.set(purpose, new Map());
    const known = columns.get(purpose)!;
    if (!known.has(subject)) {
      const offset = random.below(1024) / 1024;
      known.set(
        subject,
        random.shuffled(indices).map((index) => (index + offset) / indices.length),
      );
    }
    return known.get(subject)!;
  }
}

/** More than any unit's or hex's number, so that a second roll for one subject has a column of its own. */
const AGAIN = 2 ** 16;

/** One sample's rolls and draws. A copy remembers which have been used. */
class Sample implements Chance {
  private readonly lots: StratifiedLots;
  private readonly index: number;
  private readonly used: number[][];

  constructor(lots: StratifiedLots, index: number, used: number[][] = []) {
    this.lots = lots;
    this.index = index;
    this.used = used;
  }

  roll(purpose: string, subject: number): number {
    return Math.floor(this.lotFor(purpose, subject) * DIE_FACES);
  }

  draw(cup: readonly number[]): number {
    return Math.floor(this.lotFor('draw', 0) * cup.length);
  }

  copy(): Sample {
    return new Sample(this.lots, this.index, this.used.slice());
  }

  private lotFor(purpose: string, subject: number): number {
    const column = this.lots.columnOf(purpose, subject);
    if (this.used.includes(column)) return this.lotFor(purpose, subject + AGAIN);
    this.used.push(column);
    return column[this.index];
  }
}

/** Samples of the dice and the cup, for every rival choice to be tried against. */
export function samplesOf(count: number, random: Random): Chance[] {
  const lots = new StratifiedLots(count, random.fork());
  return Array.from({ length: count }, (_, index) => new Sample(lots, index));
}
