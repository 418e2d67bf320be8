import { Bench } from './bench.ts';
import { alternatives } from './improve.ts';
import { quarriesOf, type Quarry } from './manoeuvres.ts';
import { manoeuvre, searchMoves } from './movement.ts';
import type { Valued } from './moves.ts';
import { Race } from './race.ts';

/** By depth: the evaluations that it takes to look so many markers ahead, and the share of them kept for that. */
const DEPTHS = [
  { least: 0, kept: 0 },
  { least: 1200, kept: 0.4 },
  { least: 8000, kept: 0.55 },
  { least: 16_000, kept: 0.7 },
];
/** How many of a search's finds are played out, and of a unit's hexes are tried for its other moves. */
const FINDS = 20;
const BREADTH = 24;
/** How many of those other moves are played out in a round: through their attacks, and farther. */
const OTHER_MOVES = { near: 5, far: 2 };
/** What a search from another start may spend, and how many there may be. */
const FRESH_LOOK = 400;
const MOST_LOOKS = 12;

/** Each unit's other good moves and each new manoeuvre challenge the step held, until this share of the budget is left. */
function challenge(
  bench: Bench,
  race: Race,
  quarries: readonly Quarry[],
  others: number,
  kept: number,
): void {
  const { budget, random, units } = bench;
  for (let tried = 1; tried > 0;) {
    tried = 0;
    for (const unit of random.shuffled(units)) {
      if (!budget.hasMoreThan(kept)) return;
      const changes = alternatives(bench, race.held, unit, BREADTH).sort((a, b) => b.value - a.value);
      tried += race.run(changes, others);
      if (budget.hasMoreThan(kept)) tried += race.run([manoeuvre(bench, race.held, quarries)], 1);
    }
  }
}

function freshLook({ start, briefing, evaluation, budget, random }: Bench, look: number): Valued[] {
  const bench = new Bench(start, briefing, evaluation, budget.of(FRESH_LOOK), random);
  const found = searchMoves(bench, 1, 1 + look);
  budget.spend(FRESH_LOOK - bench.budget.left);
  return found;
}

/**
 * Goes on from what the search has found, the best first, judging now by rollouts. They first play out the step's own
 * attacks, which is cheap and tells most, from several starts. Then the best meet again, over the next markers too.
 */
export function bestByRollouts(bench: Bench, found: readonly Valued[]): Valued {
  const { budget } = bench;
  const depth = DEPTHS.findLastIndex(({ least }) => budget.evaluations >= least);
  const { kept } = DEPTHS[depth];
  const quarries = quarriesOf(bench);
  const race = new Race(bench, found[0]);
  for (let look = 0; look < MOST_LOOKS && budget.hasMoreThan(kept); look++) {
    const finds = look === 0 ? found : freshLook(bench, look);
    const isNew = look === 0 || race.restart(finds[0]);
    race.run(finds, FINDS);
    if (isNew) challenge(bench, race, quarries, OTHER_MOVES.near, kept);
  }
  const others = race.deepen(depth);
  if (depth === 0) return race.held;
  race.run(others, FINDS);
  challenge(bench, race, quarries, OTHER_MOVES.far, 0);
  return race.held;
}
