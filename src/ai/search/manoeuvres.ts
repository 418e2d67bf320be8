// Changes to several units' moves at once. They find what no change to one would: a shock from front and rear,
// calling off an attack, or an exchange of places.
import { enemyOf, type Hex, type Unit } from '../../battle/index.ts';
import { applyLegal, ratingsOf, whyUnfit, type Game } from '../../rules/index.ts';
import { modifierOf } from '../evaluation/threats.ts';
import { whereabouts } from '../judgement/forces.ts';
import { attacksOn, improve, join } from './improve.ts';
import type { MoveSearch } from './move-search.ts';
import { concerns, replayLegal, type Moves, type ValuedMoves } from './moves.ts';

/** An enemy hex, and the units that could attack it. */
export interface AttackTarget {
  readonly target: Hex;
  /** The strongest first. */
  readonly attackers: readonly Unit[];
  readonly gain: number;
}

/** The hexes that the activation threatens, the most tempting first. */
export function attackTargetsOf({
  start,
  side,
  evaluation,
  units,
}: Pick<MoveSearch, 'start' | 'side' | 'evaluation' | 'units'>): AttackTarget[] {
  const { battle, position } = start;
  const { analysis } = evaluation;
  evaluation.margin(start, side, 'toMove');
  const rows = analysis.bodiesOf[side].filter((row) =>
    analysis.bodies[row].units.some((unit) => units.includes(unit)),
  );
  const targets: AttackTarget[] = [];
  for (const foe of analysis.unitsOf[enemyOf(side)]) {
    const target = position.hex[foe];
    const threatening = rows.filter((row) => analysis.threats[row * battle.units.length + foe] !== 0);
    if (threatening.length === 0 || position.next[foe] >= 0) continue;
    const around = battle.grid.within(target, 1);
    const attackers = threatening
      .flatMap((row) => {
        const { units: members, reach } = analysis.bodies[row];
        return members.filter((_, index) => around.some((hex) => reach[hex] & (1 << index)));
      })
      .filter((unit) => units.includes(unit) && !whyUnfit(start, unit))
      .sort((a, b) => ratingsOf(start, b).strength - ratingsOf(start, a).strength);
    const modifier = Math.max(
      ...threatening.map((row) => modifierOf(analysis.threats[row * battle.units.length + foe])),
    );
    if (attackers.length > 0) targets.push({ target, attackers, gain: analysis.gainOn(foe, modifier) });
  }
  return targets.sort((a, b) => b.gain - a.gain);
}

function without(search: MoveSearch, moves: Moves, party: readonly Unit[]): { game: Game; moves: Moves } {
  const { start, side } = search;
  return replayLegal(
    start,
    side,
    moves.filter((action) => !party.some((unit) => concerns(start, action, unit))),
  );
}

/**
 * Sends a party to attack a hex: the first unit whether or not that pays, then each other if it improves the result.
 */
export function sendParty(
  search: MoveSearch,
  current: ValuedMoves,
  target: Hex,
  party: readonly Unit[],
  breadth: number,
): ValuedMoves {
  const [leader, ...followers] = party;
  const { game, moves } = without(search, current.moves, party);
  const [lead] = attacksOn(search, game, leader, target);
  search.budget.spend(1);
  if (!lead) return current;
  applyLegal(game, search.side, lead.action);
  let trial: ValuedMoves = { moves: [...moves, lead.action], value: search.valueOfEnd(game) };
  const idle: Unit[] = [];
  for (const unit of followers) {
    const joined = join(search, trial, unit, target);
    if (joined === trial) idle.push(unit);
    trial = joined;
  }
  trial = join(search, trial, leader, target);
  if (breadth === 0) return trial;
  // Units that lost their hex to the party, or did not join the attack, look for another move.
  const dropped = search.units.filter(
    (unit) =>
      idle.includes(unit) ||
      (current.moves.some((action) => concerns(search.start, action, unit)) &&
        !trial.moves.some((action) => concerns(search.start, action, unit))),
  );
  for (const unit of dropped) trial = improve(search, trial, unit, breadth);
  return trial;
}

/** Takes back the moves of a few units that end near each other, and places each afresh. */
export function regroup(search: MoveSearch, current: ValuedMoves, breadth: number): ValuedMoves {
  const { start, side, random, units } = search;
  const ended = replayLegal(start, side, current.moves).game;
  const centre = whereabouts(ended, random.pick(units));
  const party = random.shuffled(
    units
      .map((unit) => ({
        unit,
        far: start.battle.grid.distance(centre, whereabouts(ended, unit)) + random.below(3),
      }))
      .sort((a, b) => a.far - b.far)
      .slice(0, 2 + random.below(2))
      .map(({ unit }) => unit),
  );
  const { game, moves } = without(search, current.moves, party);
  let trial: ValuedMoves = { moves, value: search.valueOfEnd(game) };
  search.budget.spend(1);
  for (const unit of [...party, party[0]]) trial = improve(search, trial, unit, breadth);
  return trial;
}
