import { FACINGS, type Facing, type Hex, type Side, type Unit } from '../../battle/index.ts';
import {
  hasEnemyWithin,
  PASS,
  refusalOf,
  type Game,
  type Random,
  type Situation,
} from '../../rules/index.ts';
import type { Evaluation } from '../evaluation/evaluation.ts';
import type { Stage } from '../evaluation/schedule.ts';
import { whereabouts } from '../judgement/forces.ts';
import { facingToEnemy } from '../judgement/threats.ts';
import { postureBonus, garrisonBonus, marginLessOpenFlanks } from '../plan/posture.ts';
import { ableUnits, type ActivationFacts } from '../scripts/activation-facts.ts';
import { WEIGHTS } from '../weights.ts';
import type { Budget } from './budget.ts';

/** A reinforcement kept waiting loses about a move, in movement points. */
const DELAY = 4;

/** What the search of one movement step works with. */
export class MoveSearch {
  readonly start: Game;
  readonly side: Side;
  readonly facts: ActivationFacts;
  readonly evaluation: Evaluation;
  readonly budget: Budget;
  readonly random: Random;
  /** The units that may move. */
  readonly units: readonly Unit[];
  /** The units whose mission is to keep out of a fight. */
  private readonly shunning: readonly Unit[];
  private readonly stage: Stage;
  private readonly garrisons: ReadonlySet<Hex>;
  private readonly facings = new Map<Hex, Facing>();
  private reach: Uint8Array | null = null;

  constructor(start: Game, facts: ActivationFacts, evaluation: Evaluation, budget: Budget, random: Random) {
    this.start = start;
    this.side = facts.side;
    this.facts = facts;
    this.evaluation = evaluation;
    this.budget = budget;
    this.random = random;
    this.units = ableUnits(start);
    this.shunning = this.units.filter((unit) => facts.approach.missionOf(unit).shunsFight);
    this.stage =
      this.shunning.length > 0 && this.shunning.length === this.units.length ? 'toRally' : 'toAttack';
    this.garrisons = new Set(this.units.flatMap((unit) => facts.approach.missionOf(unit).garrison ?? []));
  }

  /** By hex: 1 where the enemy could get to before anything moves. */
  get enemyReach(): Uint8Array {
    return (this.reach ??= this.evaluation.reachOf(this.start, this.facts.foes));
  }

  /** The expected margin if movement ended here, plus the plan's bonus. It spends one evaluation. */
  value(s: Situation): number {
    this.budget.spend(1);
    return marginLessOpenFlanks(this.evaluation, s, this.side, this.stage) + this.planBonus(s);
  }

  /** The same, or -Infinity if the rules require another move first. */
  valueOfEnd(s: Situation): number {
    return refusalOf(s, this.side, PASS) ? -Infinity : this.value(s);
  }

  /** In points, what a unit's being in a hex does for the mission. */
  progress(unit: Unit, hex: Hex): number {
    return WEIGHTS.obedience * this.facts.approach.progress(unit, hex);
  }

  /** The facing that looks most squarely at the enemy. */
  facingAt(hex: Hex): Facing {
    let facing = this.facings.get(hex);
    if (facing === undefined) {
      facing = facingToEnemy(this.start, this.side, hex, FACINGS, this.facts.foes);
      this.facings.set(hex, facing);
    }
    return facing;
  }

  /** Out of contact, a player's subordinate keeps his front to the enemy, whatever the evaluation would gain by turning. */
  mayTurn(unit: Unit, hex: Hex): boolean {
    return !this.facts.approach.missionOf(unit).allows || hasEnemyWithin(this.start, hex, this.side, 1);
  }

  /** What a position does for the plan: progress toward the posts, good order, charges, and a garrison in the key point. */
  planBonus(s: Situation): number {
    const { hex, facing } = s.position;
    let value = 0;
    for (const unit of this.units) {
      value += this.progress(unit, whereabouts(s, unit));
      value +=
        hex[unit] >= 0
          ? postureBonus(s, unit, hex[unit], facing[unit])
          : -DELAY * WEIGHTS.obedience * this.facts.approach.missionOf(unit).pull;
    }
    const { charges } = s.play.activation!;
    if (charges.length > 0) value += WEIGHTS.charge * new Set(charges.map(({ target }) => target)).size;
    for (const post of this.garrisons) value += WEIGHTS.missionGarrison * garrisonBonus(s, this.side, post);
    for (const unit of this.shunning)
      if (hex[unit] >= 0 && hasEnemyWithin(s, hex[unit], this.side, 1)) value -= WEIGHTS.unwantedContact;
    return value + garrisonBonus(s, this.side, this.evaluation.analysis.keyPoint);
  }
}
