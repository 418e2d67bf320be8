import { FACINGS, type Hex, type Unit } from '../../battle/index.ts';
import {
  apply,
  applyLegal,
  copyGame,
  destinations,
  isTroops,
  PASS,
  refusalOf,
  type Action,
  type Game,
} from '../../rules/index.ts';
import { moveOptionsOf, shortlist, type MoveOption } from './move-options.ts';
import type { MoveSearch } from './move-search.ts';
import { afterMoves, concerns, type Moves, type ValuedMoves } from './moves.ts';

/** A change must gain this much, or units would shuffle about for nothing. */
const INERTIA = 0.004;

/** Tries other moves for some units, with the rest of the step unchanged, and keeps the best. */
class Trials {
  chosen: ValuedMoves;
  /** Every step tried, even one that leaves out a move that the rules require. */
  readonly tried: ValuedMoves[] = [];
  /** These units' actions in `chosen`; empty while nothing has beaten the step that it began with. */
  actions: Moves = [];
  /** The game as these units would find it. */
  readonly game: Game;
  private readonly search: MoveSearch;
  private readonly before: Moves;
  private readonly after: Moves;

  constructor(search: MoveSearch, current: ValuedMoves, units: readonly Unit[]) {
    const { start, side } = search;
    const isTheirs = (action: Action): boolean => units.some((unit) => concerns(start, action, unit));
    const others = current.moves.filter((action) => !isTheirs(action));
    // These units move last, which spares replaying the others for each trial, unless another move needs them out of
    // the way first.
    const last = afterMoves(start, side, others);
    const index = last ? others.length : current.moves.findIndex(isTheirs);
    this.search = search;
    this.chosen = current;
    this.before = others.slice(0, index);
    this.after = others.slice(index);
    this.game = last ?? afterMoves(start, side, this.before)!;
  }

  /** `isLegal` spares checking a single action that the engine has just offered. */
  attempt(actions: Moves, isLegal = false): void {
    const { search, game, after } = this;
    if (search.budget.isSpent) return;
    const trial = copyGame(game, game.chance);
    if (isLegal) applyLegal(trial, search.side, actions[0]);
    else if (actions.some((action) => apply(trial, search.side, action))) return;
    if (after.some((action) => apply(trial, search.side, action))) return;
    const valued = { moves: [...this.before, ...actions, ...after], value: search.value(trial) };
    this.tried.push(valued);
    if (valued.value <= this.chosen.value + INERTIA || refusalOf(trial, search.side, PASS)) return;
    this.chosen = valued;
    this.actions = actions;
  }

  /** Tries the facings on either side of the best move's. */
  turn(move: Action | undefined): void {
    if (move?.type !== 'move' && move?.type !== 'charge') return;
    if (!this.search.mayTurn(move.units[0], move.to)) return;
    const rest = this.actions.includes(move) ? this.actions.filter((action) => action !== move) : [];
    for (const turn of [1, FACINGS.length - 1])
      this.attempt([...rest, { ...move, facing: (move.facing + turn) % FACINGS.length }]);
  }
}

/** Tries a unit's likeliest moves, and staying where it is. */
function tryMoves(search: MoveSearch, current: ValuedMoves, unit: Unit, breadth: number): Trials {
  const trials = new Trials(search, current, [unit]);
  const { game } = trials;
  const from = game.position.hex[unit];
  const own = current.moves.find((action) => concerns(search.start, action, unit));
  if (from >= 0 && own) trials.attempt([]);
  if (from >= 0 && own?.type !== 'square' && search.facts.fearsCavalry)
    trials.attempt([{ type: 'square', hex: from }]);
  for (const { action } of shortlist(moveOptionsOf(search, game, unit), breadth))
    trials.attempt([action], true);
  const stands: Action = { type: 'move', units: [unit], to: from, facing: game.position.facing[unit] };
  trials.turn(trials.chosen === current ? (own ?? (from >= 0 ? stands : undefined)) : trials.actions.at(-1));
  return trials;
}

export function improve(search: MoveSearch, current: ValuedMoves, unit: Unit, breadth: number): ValuedMoves {
  return search.budget.isSpent ? current : tryMoves(search, current, unit, breadth).chosen;
}

/** Every variant of the step that is tried for one unit. */
export function alternatives(
  search: MoveSearch,
  current: ValuedMoves,
  unit: Unit,
  breadth: number,
): ValuedMoves[] {
  return search.budget.isSpent ? [] : tryMoves(search, current, unit, breadth).tried;
}

/** Tries a unit's attacks on one hex, and no other move. */
export function join(search: MoveSearch, current: ValuedMoves, unit: Unit, target: Hex): ValuedMoves {
  const trials = new Trials(search, current, [unit]);
  for (const { action } of attacksOn(search, trials.game, unit, target)) trials.attempt([action], true);
  return trials.chosen;
}

export function attacksOn(search: MoveSearch, game: Game, unit: Unit, target: Hex): MoveOption[] {
  const { grid } = game.battle;
  const hexes = destinations(game, [unit]).filter((hex) => grid.distance(hex, target) === 1);
  return hexes.length === 0
    ? []
    : moveOptionsOf(search, game, unit, hexes).filter((option) => option.target === target);
}

/** Tries the likeliest moves of a battery and its escort together, since neither would leave the other. */
export function improveTogether(
  search: MoveSearch,
  current: ValuedMoves,
  pair: readonly Unit[],
  breadth: number,
): ValuedMoves {
  if (search.budget.isSpent) return current;
  const trials = new Trials(search, current, pair);
  const { game } = trials;
  const [escort, battery] = isTroops(game, pair[0]) ? pair : pair.toReversed();
  const inReach = new Set(destinations(game, [battery]));
  const hexes = destinations(game, [escort]).filter((hex) => inReach.has(hex));
  const options = moveOptionsOf(search, game, escort, hexes).filter(({ action }) => action.type === 'move');
  for (const { action } of shortlist(options, breadth))
    trials.attempt([action, { ...action, units: [battery] }]);
  return trials.chosen;
}
