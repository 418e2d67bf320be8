// The local search for a movement step: hill climbing, by changes to one unit's move (`improve.ts`) or to several
// (`manoeuvres.ts`), with restarts.
import { GUNS, type Unit } from '../../battle/index.ts';
import { isTroops, PASS, refusalOf } from '../../rules/index.ts';
import { distanceToNearest, whereabouts } from '../judgement/forces.ts';
import { scriptedMoves } from '../scripts/movement.ts';
import { improve, improveTogether } from './improve.ts';
import { sendParty, attackTargetsOf, regroup, type AttackTarget } from './manoeuvres.ts';
import type { MoveSearch } from './move-search.ts';
import { afterMoves, concerns, type Moves, type ValuedMoves } from './moves.ts';

/** How many of a unit's likeliest moves are tried: at least, at most, and within a manoeuvre. */
const BREADTH = { least: 5, most: 48, manoeuvre: 8 };
/** A climb ends after this many fruitless manoeuvres in a row, for each unit. */
const PATIENCE = 3;

function better(one: ValuedMoves, other: ValuedMoves): ValuedMoves {
  return other.value > one.value ? other : one;
}

/** The van first, to clear the way; guns last, to where their escorts ended. */
function marchOrder({ start, units, facts }: MoveSearch): Unit[] {
  const lateness = (unit: Unit): number =>
    distanceToNearest(start, whereabouts(start, unit), facts.foes) +
    (start.position.hex[unit] < 0 ? 100 : start.battle.units[unit].arm === GUNS ? 50 : 0);
  return units.toSorted((a, b) => lateness(a) - lateness(b));
}

/** Improves each unit's move in turn. */
function sweep(search: MoveSearch, from: ValuedMoves, units: readonly Unit[], breadth: number): ValuedMoves {
  const { start, side } = search;
  let current = from;
  for (const unit of units) {
    current = improve(search, current, unit, breadth);
    if (isTroops(start, unit) || search.budget.isSpent) continue;
    const { position } = afterMoves(start, side, current.moves)!;
    const escort = units.find(
      (other) => isTroops(start, other) && position.hex[other] === position.hex[unit],
    );
    if (escort !== undefined) current = improveTogether(search, current, [escort, unit], breadth >> 1);
  }
  return current;
}

/** One random change to several units: a joint attack, more often on a tempting hex, or a regrouping. */
export function manoeuvre(
  search: MoveSearch,
  current: ValuedMoves,
  targets: readonly AttackTarget[],
): ValuedMoves {
  const { random } = search;
  if (targets.length === 0 || random.below(2) === 0) return regroup(search, current, BREADTH.manoeuvre);
  const { target, attackers } = targets[Math.min(random.below(targets.length), random.below(targets.length))];
  const party = random.shuffled(attackers).slice(0, 2 + random.below(3));
  return sendParty(search, current, target, party, BREADTH.manoeuvre);
}

/** Climbs from these moves until nothing more is gained. Each whole step that it tries is added to `found`. */
function climb(
  search: MoveSearch,
  moves: Moves,
  targets: readonly AttackTarget[],
  units: readonly Unit[],
  found: ValuedMoves[],
): void {
  const { start, side, budget, random } = search;
  const breadth = Math.max(
    BREADTH.least,
    Math.min(BREADTH.most, Math.floor(budget.left / (4 * units.length))),
  );
  let current = sweep(
    search,
    { moves, value: search.value(afterMoves(start, side, moves)!) },
    units,
    breadth,
  );
  const consider = (trial: ValuedMoves): boolean => {
    const gain = trial.value - current.value;
    found.push(trial);
    if (gain > 0) current = trial;
    return gain > 0.01;
  };
  consider(current);
  for (const { target, attackers, gain } of targets) {
    if (attackers.length > 1 && gain > -0.1 && budget.hasMoreThan(0.25))
      consider(sendParty(search, current, target, attackers.slice(0, 3), BREADTH.least));
  }
  consider(sweep(search, current, random.shuffled(units), breadth));
  const swept = current;
  for (let fruitless = 0; fruitless < PATIENCE * units.length && !budget.isSpent; fruitless++)
    if (consider(manoeuvre(search, current, targets))) fruitless = 0;
  if (current !== swept) consider(sweep(search, current, random.shuffled(units), breadth >> 1));
}

/**
 * The movement steps found within the budget, the best first. The climbs start from the script's moves and from
 * standing still by turns. The first two take the units in the order of march, and later ones in a random order.
 */
export function searchMoves(search: MoveSearch, mostStarts: number, first = 0): ValuedMoves[] {
  const { start, side, facts, budget, random } = search;
  const targets = attackTargetsOf(search);
  const mayStand = !refusalOf(start, side, PASS);
  const found: ValuedMoves[] = [];
  for (let starts = first; starts === first || (starts < first + mostStarts && !budget.isSpent); starts++) {
    const units = starts < 2 ? marchOrder(search) : random.shuffled(search.units);
    climb(search, !mayStand || starts % 2 === 0 ? scriptedMoves(start, facts) : [], targets, units, found);
  }
  return found.sort((a, b) => b.value - a.value);
}

/** How many hexes `quickAttacks` tries. */
const QUICK_TARGETS = 3;

/** The rollouts' policy for movement: only moves that set up the best attacks, found with few evaluations. */
export function quickAttacks(search: MoveSearch): Moves {
  const { start, side, facts } = search;
  if (refusalOf(start, side, PASS)) return scriptedMoves(start, facts);
  const targets = attackTargetsOf(search).filter(({ gain }) => gain > -0.05);
  let current: ValuedMoves = { moves: [], value: targets.length > 0 ? search.value(start) : 0 };
  for (const { target, attackers } of targets.slice(0, QUICK_TARGETS)) {
    const idle = attackers.filter((unit) => !current.moves.some((action) => concerns(start, action, unit)));
    if (idle.length > 0) current = better(current, sendParty(search, current, target, idle.slice(0, 3), 0));
  }
  return current.moves;
}
