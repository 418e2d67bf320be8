import { alternatives } from './improve.ts';
import { attackTargetsOf, type AttackTarget } from './manoeuvres.ts';
import { MoveSearch } from './move-search.ts';
import { manoeuvre, searchMoves } from './movement.ts';
import type { ValuedMoves } from './moves.ts';
import { Race } from './race.ts';

/** By depth, in markers: the budget needed to look that far ahead, and the share of it kept for those deep rollouts. */
const DEPTHS = [
  { least: 0, kept: 0 },
  { least: 1200, kept: 0.4 },
  { least: 8000, kept: 0.55 },
  { least: 16_000, kept: 0.7 },
];
/** How many of a local search's steps get rollouts, and how many hexes are tried for a unit's other moves. */
const FINDS = 20;
const BREADTH = 24;
/** How many of those other moves get rollouts in a round: shallow ones (`near`), and deep ones (`far`). */
const OTHER_MOVES = { near: 5, far: 2 };
/** What a local search from a new start may spend, and how many starts there may be. */
const RESTART_EVALUATIONS = 400;
const MOST_RESTARTS = 12;

/**
 * Races each unit's other good moves, and new manoeuvres, against the incumbent, until the share `kept` of the budget
 * is left.
 */
function challenge(
  search: MoveSearch,
  race: Race,
  targets: readonly AttackTarget[],
  others: number,
  kept: number,
): void {
  const { budget, random, units } = search;
  for (let tried = 1; tried > 0;) {
    tried = 0;
    for (const unit of random.shuffled(units)) {
      if (!budget.hasMoreThan(kept)) return;
      const changes = alternatives(search, race.incumbent, unit, BREADTH).sort((a, b) => b.value - a.value);
      tried += race.run(changes, others);
      if (budget.hasMoreThan(kept)) tried += race.run([manoeuvre(search, race.incumbent, targets)], 1);
    }
  }
}

function searchAgain({ start, facts, evaluation, budget, random }: MoveSearch, look: number): ValuedMoves[] {
  const search = new MoveSearch(start, facts, evaluation, budget.of(RESTART_EVALUATIONS), random);
  const found = searchMoves(search, 1, 1 + look);
  budget.spend(RESTART_EVALUATIONS - search.budget.left);
  return found;
}

/**
 * Chooses a movement step by rollouts, starting from those that the local search found. First come shallow rollouts,
 * through the step's own attacks, which are cheap and where the evaluation errs most. The best steps then race again
 * through the next markers.
 */
export function bestByRollouts(search: MoveSearch, found: readonly ValuedMoves[]): ValuedMoves {
  const { budget } = search;
  const depth = DEPTHS.findLastIndex(({ least }) => budget.evaluations >= least);
  const { kept } = DEPTHS[depth];
  const targets = attackTargetsOf(search);
  const race = new Race(search, found[0]);
  for (let look = 0; look < MOST_RESTARTS && budget.hasMoreThan(kept); look++) {
    const finds = look === 0 ? found : searchAgain(search, look);
    const isNew = look === 0 || race.restart(finds[0]);
    race.run(finds, FINDS);
    if (isNew) challenge(search, race, targets, OTHER_MOVES.near, kept);
  }
  const others = race.deepen(depth);
  if (depth === 0) return race.incumbent;
  race.run(others, FINDS);
  challenge(search, race, targets, OTHER_MOVES.far, 0);
  return race.incumbent;
}
