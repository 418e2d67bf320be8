import type { Hex } from '../../battle/index.ts';
import type { PlanReason, Role, Situation, Stand, Wing } from '../../rules/index.ts';
import type { Axis } from './axis.ts';

/** What a plan is made from: the counters at the start of a turn, which the events rebuild. */
export type TurnStart = Pick<Situation, 'battle' | 'scenario' | 'position'>;

/** A formation's part in a plan. */
export interface FormationTask {
  readonly role: Role;
  /** Its frontage, across the axis: a lane in an attack, a stretch of the line in a defence. */
  readonly from: number;
  readonly to: number;
}

type PlanCourse =
  | { readonly kind: 'attack'; readonly wing: Wing }
  /** The line runs from the attacker's left to his right. */
  | { readonly kind: 'defence'; readonly stand: Stand; readonly line: readonly Hex[] };

export interface ArmyPlan {
  /** The turn on which it was made, and why. */
  readonly since: number;
  readonly reason: PlanReason;
  readonly axis: Axis;
  readonly course: PlanCourse;
  /** A hex that stands for the plan: the middle of the main effort's way, or of the line. */
  readonly landmark: Hex;
  readonly holdsKeyPoint: boolean;
  /** The main effort's weight when the plan was made. */
  readonly mainWeight: number;
  /** By formation; null until it is about to arrive, and once it has no troops or guns left. */
  readonly tasks: readonly (FormationTask | null)[];
}
