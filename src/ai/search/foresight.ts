import { PASS, refusalOf } from '../../rules/index.ts';
import type { Bench } from './bench.ts';
import { alternatives } from './improve.ts';
import { quarriesOf } from './manoeuvres.ts';
import { manoeuvre } from './movement.ts';
import { afterMoves, type Valued } from './moves.ts';
import { BATCH, Rollouts, type Contender } from './rollouts.ts';

/** What the rollouts count for against the evaluation's first opinion, at most; and how many it takes to earn half of that. */
const TRUST = { most: 0.75, samples: 5 };
/** A challenger is played out further while it is behind by less than this, in points, after one batch of worlds. */
const BENEFIT_OF_DOUBT = 0.1;
/** A step that the evaluation puts this far below the one held is not played out. */
const HOPELESS = 0.45;
/** A batch of worlds for so many evaluations of the budget, and the most. */
const BATCHES = { evaluations: 1500, most: 8 };
/** How many of the search's own finds are tried first, of a unit's other moves, and of its hexes to find those. */
const FINDS = 6;
const OTHER_MOVES = 3;
const BREADTH = 24;
const MOST_ROUNDS = 12;

/** Holds the best movement step so far, and plays each challenger out beside it. */
class Race {
  held: Contender;
  private readonly bench: Bench;
  private readonly rollouts: Rollouts;
  private readonly worlds: number;
  private readonly met = new Set<string>();

  constructor(bench: Bench, first: Valued) {
    this.bench = bench;
    this.rollouts = new Rollouts(bench);
    this.worlds = BATCH * Math.min(BATCHES.most, Math.ceil(bench.budget.evaluations / BATCHES.evaluations));
    this.held = this.rollouts.contenderOf(first);
    this.isNew(first);
  }

  /** Tries so many of these, the best first. One that differs from another only in its facings is passed over. */
  run(challengers: readonly Valued[], most: number): void {
    let tried = 0;
    for (const valued of challengers.toSorted((a, b) => b.value - a.value)) {
      if (tried === most || this.bench.budget.isSpent || valued.value < this.held.value - HOPELESS) return;
      if (!this.isNew(valued)) continue;
      tried++;
      const challenger = this.rollouts.contenderOf(valued);
      if (this.wins(challenger)) this.held = challenger;
    }
  }

  private wins(challenger: Contender): boolean {
    const { held, rollouts, worlds, bench } = this;
    for (let count = BATCH; !bench.budget.isOutOfTime; count = Math.min(worlds, 2 * count)) {
      const trust = (TRUST.most * count) / (count + TRUST.samples);
      const lead =
        trust * (rollouts.valueOf(challenger, count) - rollouts.valueOf(held, count)) +
        (1 - trust) * (challenger.value - held.value);
      if (count === worlds) return lead > 0;
      if (lead < -(BENEFIT_OF_DOUBT * BATCH) / count) break;
    }
    return false;
  }

  private isNew({ moves }: Valued): boolean {
    const { start, side, units } = this.bench;
    const ended = afterMoves(start, side, moves)!;
    const { hex, square } = ended.position;
    const key = [
      ...units.map((unit) => 2 * hex[unit] + Number(square[unit])).sort(),
      ended.play.activation!.charges.length,
    ].join();
    const isNew = !this.met.has(key) && !refusalOf(ended, side, PASS);
    this.met.add(key);
    return isNew;
  }
}

/**
 * Goes on from what the search has found, the best first, judging now by rollouts: each unit's other good moves and
 * each new manoeuvre challenge the step that is held.
 */
export function bestByRollouts(bench: Bench, found: readonly Valued[]): Valued {
  const { budget, random, units } = bench;
  const quarries = quarriesOf(bench);
  const race = new Race(bench, found[0]);
  race.run(found, FINDS);
  for (let round = 0; round < MOST_ROUNDS && !budget.isSpent; round++) {
    for (const unit of random.shuffled(units)) {
      race.run(alternatives(bench, race.held, unit, BREADTH), OTHER_MOVES);
      if (!budget.isSpent) race.run([manoeuvre(bench, race.held, quarries)], 1);
    }
  }
  return race.held;
}
