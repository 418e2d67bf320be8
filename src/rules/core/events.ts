import type { BySide, Facing, Hex, Marker, Side, Unit } from '../../battle/index.ts';
import type { Orders } from './actions.ts';
import type { PlanReason, Role, Stand, Wing } from './army-plan.ts';

export const MODIFIER_REASONS = [
  'strength',
  'terrain',
  'square',
  'range',
  'counterBattery',
  'ratio',
  'cohesion',
  'rear',
  'frontAndRear',
  'openFlank',
  'charge',
  'counterCharge',
  'fromVillage',
  'hexside',
  'slope',
  'closeCharge',
  'salvo',
  'routed',
  'commander',
] as const;

export interface Modifier {
  readonly reason: (typeof MODIFIER_REASONS)[number];
  readonly value: number;
}

/** Why a test is taken. From `fire` on they are the cohesion tests whose failure costs a step. */
export const TEST_KINDS = [
  'initiative',
  'engagement',
  'square',
  'counterCharge',
  'rally',
  'fire',
  'shock',
  'salvo',
  'passedThrough',
  'afterCharge',
] as const;
export type TestKind = (typeof TEST_KINDS)[number];

export const MOVE_KINDS = ['move', 'enter', 'charge', 'evade', 'advance', 'recoil', 'run'] as const;
export type MoveKind = (typeof MOVE_KINDS)[number];

export const COMMANDER_MOVES = ['move', 'enter', 'recoil', 'displaced'] as const;
type CommanderMove = (typeof COMMANDER_MOVES)[number];

export const ELIMINATIONS = ['losses', 'overrun', 'noRecoil', 'abandoned', 'noRun', 'fled'] as const;
export type Elimination = (typeof ELIMINATIONS)[number];

export const FIRE_KINDS = ['fire', 'counterBattery', 'reaction'] as const;
export type FireKind = (typeof FIRE_KINDS)[number];
export const FIRE_RESULTS = ['miss', 'test', 'loss'] as const;
export type FireResult = (typeof FIRE_RESULTS)[number];

/** From the attacker's worst to his best. */
export const SHOCK_RESULTS = ['defeat', 'repulse', 'success', 'breakthrough'] as const;
export type ShockResult = (typeof SHOCK_RESULTS)[number];

export const ATTACK_NAMES = ['shock', 'charge', 'breakthrough', 'pursuit', 'counterShock'] as const;

/** The decisions that a standing order can answer. */
export const REACTIONS = ['square', 'evade', 'counterCharge', 'reactionFire', 'recoil'] as const;
export type Reaction = (typeof REACTIONS)[number];

interface Roll {
  readonly roll: number;
  readonly modifiers: readonly Modifier[];
  readonly total: number;
}

/** The events that change the position. */
export type Change =
  | { readonly type: 'turn'; readonly turn: number }
  | {
      readonly type: 'moved';
      readonly how: MoveKind;
      readonly units: readonly Unit[];
      readonly from: Hex | null;
      /** The hexes entered. */
      readonly path: readonly Hex[];
      readonly facing: Facing;
      /** Only on a forced march (4.1.3). */
      readonly forced?: true;
    }
  | { readonly type: 'faced'; readonly hex: Hex; readonly units: readonly Unit[]; readonly facing: Facing }
  | { readonly type: 'square'; readonly hex: Hex; readonly units: readonly Unit[]; readonly formed: boolean }
  | {
      readonly type: 'step';
      readonly unit: Unit;
      readonly hex: Hex;
      readonly step: number;
      readonly rallied: boolean;
    }
  | { readonly type: 'eliminated'; readonly unit: Unit; readonly hex: Hex; readonly cause: Elimination }
  /** An empty path takes the commander out of the game. */
  | {
      readonly type: 'commander';
      readonly side: Side;
      readonly how: CommanderMove;
      readonly path: readonly Hex[];
    }
  | { readonly type: 'control'; readonly hex: Hex; readonly side: Side }
  | { readonly type: 'demoralised'; readonly formation: Marker; readonly demoralised: boolean }
  | { readonly type: 'reserve'; readonly formation: Marker; readonly points: number }
  | { readonly type: 'resigned'; readonly side: Side };

/** The events that change no position, but explain the changes: rolls, draws, orders. */
type Report =
  | { readonly type: 'sealed'; readonly side: Side }
  /** Seen by its own side alone. */
  | { readonly type: 'planned'; readonly side: Side; readonly orders: Orders }
  /** Seen by its own side alone. The table writes it, before the action that the order gave. */
  | {
      readonly type: 'standingOrder';
      readonly side: Side;
      readonly reaction: Reaction;
      readonly units: readonly Unit[];
      /** Null for a unit's own exception. */
      readonly formation: Marker | null;
      /** A number is a threshold in percent: the answer was yes if `odds` was above it. */
      readonly answer: 'always' | 'never' | 'automatic' | number;
      readonly odds: number | null;
    }
  /** Seen by its own side alone. The table writes it, before what was played for a player who was away. */
  | {
      readonly type: 'inAbsence';
      readonly side: Side;
      readonly by: 'ordersAhead' | 'staff' | 'subordinates';
      /** The formations whose subordinates played. */
      readonly formations: readonly Marker[];
    }
  /** Seen by its own side alone. The table writes it, before the computer's first action under a new plan or new roles. */
  | {
      readonly type: 'armyPlan';
      readonly side: Side;
      /** The turn on which the plan was made. */
      readonly since: number;
      readonly reason: PlanReason;
      readonly course: Wing | Stand;
      /** The hex that the main effort, or the line of defence, centres on. */
      readonly hex: Hex;
      readonly roles: readonly { readonly formation: Marker; readonly role: Role }[];
    }
  | { readonly type: 'revealed'; readonly side: Side; readonly orders: Orders }
  | {
      readonly type: 'initiative';
      /** Null on the first turn. */
      readonly rolls: BySide<Roll> | null;
      readonly winner: Side | null;
    }
  | {
      readonly type: 'marker';
      readonly how: 'picked' | 'drawn' | 'last';
      readonly marker: Marker;
      /** Another marker under a forced entry order (5.2); null if it is not played, or has no unit or target. */
      readonly activates: Marker | null;
    }
  | { readonly type: 'status'; readonly units: readonly Unit[]; readonly ordered: boolean }
  | ({
      readonly type: 'test';
      readonly kind: TestKind;
      readonly units: readonly Unit[];
      readonly rating: number;
      readonly passed: boolean;
    } & Roll)
  | ({
      readonly type: 'fire';
      readonly kind: FireKind;
      readonly unit: Unit;
      readonly from: Hex;
      readonly target: Hex;
      readonly result: FireResult;
    } & Roll)
  | { readonly type: 'salvo'; readonly units: readonly Unit[] }
  | { readonly type: 'charge'; readonly units: readonly Unit[]; readonly target: Hex }
  | { readonly type: 'chargeLapsed'; readonly unit: Unit; readonly target: Hex }
  | {
      readonly type: 'attack';
      readonly kind: (typeof ATTACK_NAMES)[number];
      readonly units: readonly Unit[];
      readonly target: Hex;
      /** Only if the duty to attack takes in other hexes (8.1). */
      readonly others?: readonly Hex[];
      readonly defenders: readonly Unit[];
    }
  | { readonly type: 'droppedOut'; readonly unit: Unit }
  | ({
      readonly type: 'shock';
      readonly units: readonly Unit[];
      readonly target: Hex;
      readonly others?: readonly Hex[];
      readonly attack: number;
      /** Support included. */
      readonly defence: number;
      readonly support: readonly Unit[];
      readonly result: ShockResult;
    } & Roll)
  | { readonly type: 'over'; readonly points: BySide<number>; readonly winner: Side | null };

export type GameEvent = Change | Report;
export type EventOf<T extends GameEvent['type']> = Extract<GameEvent, { type: T }>;

/** An event that no rule makes: it tells why a player took the action that follows. */
export type Note = EventOf<'standingOrder' | 'inAbsence' | 'armyPlan'>;

export function isNote<Event extends { readonly type: GameEvent['type'] }>(
  event: Event,
): event is Extract<Event, { type: Note['type'] }> {
  return event.type === 'standingOrder' || event.type === 'inAbsence' || event.type === 'armyPlan';
}
