import { FACINGS, GUNS, type Facing, type Hex, type Unit } from '../../battle/index.ts';
import {
  applyLegal,
  copyGame,
  destinations,
  hasEnemyWithin,
  isHeld,
  isMarked,
  legalActions,
  MOVED,
  PASS,
  PASSED_TEST,
  profileOf,
  refusalOf,
  unitsIn,
  type Action,
  type Game,
  type Situation,
} from '../../rules/index.ts';
import { best } from '../judgement/best.ts';
import { whereabouts } from '../judgement/forces.ts';
import { facingToEnemy, Threats } from '../judgement/threats.ts';
import { ableUnits, type FactsWithThreats, type ActivationFacts } from './activation-facts.ts';
import { candidatesFor, actionOf, facingsFor } from './candidates.ts';
import { HexJudge } from './hex-judge.ts';

/** A move must be worth this much more than staying, or units would shuffle about. */
const INERTIA = 0.02;

/** One movement step: each unit in turn takes the hex that is worth most, given where the others stand by then. */
export class MovementScript {
  private readonly facts: FactsWithThreats;
  /** The units that have yet to be considered, the next one last. */
  private readonly queue: Unit[];

  constructor(s: Situation, facts: ActivationFacts, units: readonly Unit[] = ableUnits(s)) {
    const { battle, position } = s;
    const { mustShock } = profileOf(s);
    const threats = new Threats(s, facts.side, facts.foes);
    this.facts = { ...facts, threats };
    // The van moves first and clears the road; guns go last, to where their escort ended.
    const lateness = (unit: Unit): number => {
      const hex = whereabouts(s, unit);
      if (mustShock) return Math.min(99, threats.distanceFrom(s, hex));
      return (
        battle.grid.distance(hex, facts.approach.missionOf(unit).goal) +
        (position.hex[unit] < 0 ? 100 : battle.units[unit].arm === GUNS ? 50 : 0)
      );
    };
    this.queue = units.toSorted((a, b) => lateness(b) - lateness(a));
  }

  next(s: Situation): Action {
    const { side } = this.facts;
    for (let unit = this.queue.pop(); unit !== undefined; unit = this.queue.pop()) {
      const action = this.actionFor(s, unit);
      if (action) return action;
    }
    if (!refusalOf(s, side, PASS)) return PASS;
    // The rules still require a move: of a reinforcement that had to wait its turn, or of a unit that must close with
    // the enemy.
    const bound = s.play.activation!.units.filter(
      (unit) => (s.position.hex[unit] < 0 || isMarked(s, unit, PASSED_TEST)) && !isMarked(s, unit, MOVED),
    );
    for (const unit of bound) {
      const action = this.actionFor(s, unit, true);
      if (action) return action;
    }
    return legalActions(s, side).next().value!;
  }

  private actionFor(s: Situation, unit: Unit, mustMove = false): Action | null {
    const { side, threats } = this.facts;
    const units = [unit];
    const from = s.position.hex[unit];
    const hexes = destinations(s, units);

    const judge = new HexJudge(s, this.facts, unit);
    const chosen = best(candidatesFor(s, this.facts, judge, hexes), ({ worth }) => worth);
    if (!chosen) return null;
    const { to } = chosen;
    if (from >= 0 && !mustMove) {
      const square: Action = { type: 'square', hex: from };
      const shelter = s.position.square[unit] || !refusalOf(s, side, square) ? judge.inSquare() : 0;
      const idle = judge.worthAt(from) + judge.rest() + shelter;
      const isWorthIt = chosen.worth > idle + (to === from ? 0 : INERTIA);
      if (!isWorthIt && shelter > 0) return s.position.square[unit] ? null : square;
      if (!isWorthIt) return judge.rest() > 0 ? null : this.standFast(s, unit, hexes);
    }
    const facings = facingsFor(s, unit, chosen);
    return actionOf(
      unit,
      chosen,
      this.stackFacing(s, unit, to, facings) ?? facingToEnemy(s, side, to, facings, threats.units),
    );
  }

  /** A unit that joins a stack in contact leaves its facing alone, so as not to spoil an attack. */
  private stackFacing(s: Situation, unit: Unit, to: Hex, facings: readonly Facing[]): Facing | undefined {
    if (!isHeld(s.position, to) || s.position.hex[unit] === to || !hasEnemyWithin(s, to, this.facts.side, 1))
      return undefined;
    const facing = s.position.facing[unitsIn(s.position, to)[0]];
    return facings.includes(facing) ? facing : undefined;
  }

  /** For a unit that stays in its hex: the move that leaves square and faces the enemy; null if none is needed. */
  private standFast(s: Situation, unit: Unit, hexes: readonly Hex[]): Action | null {
    const { side, threats } = this.facts;
    const hex = s.position.hex[unit];
    if (profileOf(s).mustShock || !hexes.includes(hex) || threats.units.length === 0) return null;
    // A stack-mate that has moved has chosen the facing already.
    if (unitsIn(s.position, hex).some((other) => isMarked(s, other, MOVED))) return null;
    const facing = facingToEnemy(s, side, hex, FACINGS, threats.units);
    return facing === s.position.facing[unit] && !s.position.square[unit]
      ? null
      : { type: 'move', units: [unit], to: hex, facing };
  }
}

/** The whole movement step as the script would make it, less the pass that ends it. */
export function scriptedMoves(start: Game, facts: ActivationFacts, units?: readonly Unit[]): Action[] {
  const game = copyGame(start, start.chance);
  const { stack } = game.play;
  const step = stack.at(-1);
  const script = new MovementScript(game, facts, units);
  const moves: Action[] = [];
  while (stack.at(-1) === step) {
    const action = script.next(game);
    if (action.type === 'pass') break;
    applyLegal(game, facts.side, action);
    moves.push(action);
  }
  return moves;
}
