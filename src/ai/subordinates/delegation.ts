import type { Hex, Marker, Unit } from '../../battle/index.ts';
import {
  decisionOf,
  hexesAttacked,
  reactingHex,
  ROUTED,
  stillRecoiling,
  unitsIn,
  type Situation,
} from '../../rules/index.ts';

export const MISSION_KINDS = ['march', 'hold', 'attack', 'screen', 'fallBack'] as const;
export type MissionKind = (typeof MISSION_KINDS)[number];

/** A mission as a player gives it, with how things stood when he last spoke to the subordinate. */
export interface GivenMission {
  readonly kind: MissionKind;
  readonly hex: Hex;
  /** The enemy formations that the player knows it has met. */
  readonly met: readonly Marker[];
  /** How many of its units were routed or lost. */
  readonly losses: number;
}

/** What a player has handed over of one formation. */
export interface Delegation {
  /** With none, its subordinate follows the plan that the computer would make. */
  readonly mission: GivenMission | null;
  /** The subordinate acts without asking. */
  readonly alone: boolean;
}

/** By formation. One that is not here is moved by hand. */
export type Delegations = ReadonlyMap<Marker, Delegation>;

export function delegationOf(s: Situation, delegations: Delegations, unit: Unit): Delegation | undefined {
  return delegations.get(s.battle.units[unit].formation);
}

/** The units that the pending decision is about. None where it is the army's, as orders and the initiative are. */
export function unitsDeciding(s: Situation): readonly Unit[] {
  const step = decisionOf(s)!;
  const { activation, attack } = s.play;
  switch (step.kind) {
    case 'status':
    case 'fire':
    case 'move':
    case 'combat':
      return activation!.units.filter((unit) => s.position.step[unit] < ROUTED);
    case 'evade':
    case 'square':
      return unitsIn(s.position, reactingHex(s));
    case 'counterCharge':
    case 'counterAdvance':
      return hexesAttacked(attack!).flatMap((hex) => unitsIn(s.position, hex));
    case 'reactionFire':
      return [step.unit];
    case 'recoil':
      return stillRecoiling(s, step.units);
    case 'breakthrough':
    case 'counterShock':
      return step.units;
    case 'advance':
      return attack!.attackers;
    default:
      return [];
  }
}

export function formationsDeciding(s: Situation): Marker[] {
  return [...new Set(unitsDeciding(s).map((unit) => s.battle.units[unit].formation))];
}
