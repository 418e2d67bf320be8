import type { Hex, Marker, Unit } from '../battle/index.ts';

type ReasonKind =
  // What a stack is left open to.
  | 'guns'
  | 'trapped'
  | 'hemmed'
  | 'charge'
  | 'rear'
  | 'frontAndRear'
  | 'openFlank'
  | 'front'
  // What else a move, a recoil or an advance gives up.
  | 'objectiveOpen'
  | 'objectiveLeft'
  | 'objectiveMissed'
  | 'back'
  | 'rally'
  | 'cover'
  | 'placement'
  // Attacks and shots.
  | 'badOdds'
  | 'weakAttack'
  | 'betterTarget'
  | 'garrisonAttacks'
  | 'escortAttacks'
  | 'costlyAttack'
  | 'attackMissed'
  | 'shotMissed'
  // Reactions.
  | 'noSquare'
  | 'rashSquare'
  | 'stood'
  | 'evaded'
  | 'noCounterCharge'
  | 'rashCounterCharge'
  // Command.
  | 'reserveDear'
  | 'reserveKept'
  | 'unordered'
  | 'pick';

/** What speaks against a decision. Each of its facts is read from the position by the rules' own queries. */
export interface MistakeReason {
  readonly kind: ReasonKind;
  /** The side's own units that it concerns. */
  readonly units?: readonly Unit[];
  readonly foes?: readonly Unit[];
  readonly hex?: Hex;
  readonly marker?: Marker;
  readonly points?: number;
  /** The chance that the attack or the test in question succeeds. */
  readonly chance?: number;
  /** That chance with the better decision. */
  readonly instead?: number;
  /** The reason is about the position after the attack has won. */
  readonly ifWon?: true;
  /** The ways by which the foes would come. */
  readonly ways?: readonly (readonly Hex[])[];
}
