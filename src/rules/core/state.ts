import type { Battle, BySide, Facing, Hex, Marker, Scenario, Side, Unit } from '../../battle/index.ts';
import type { Orders } from './actions.ts';
import type { Chance } from './chance.ts';
import type { GameEvent } from './events.ts';

/** Where a counter is before it arrives. */
export const WAITING = -1;
/** Where a counter is once it has left the game. */
export const GONE = -2;

/** The steps of 10.1; 1 is disordered. */
export const GOOD_ORDER = 0;
export const ROUTED = 2;
export const ELIMINATED = 3;

/** The counters, flags and score: all that events rebuild. Change it only through `changes.ts`. */
export interface Position {
  turn: number;
  /** By unit: a hex, `WAITING` or `GONE`. */
  readonly hex: Hex[];
  readonly step: number[];
  readonly facing: Facing[];
  readonly square: boolean[];
  /** By side: a hex, `WAITING` or `GONE`. */
  readonly commander: Hex[];
  /** By objective: the side that last occupied it. */
  readonly control: Side[];
  /** By formation. */
  readonly demoralised: boolean[];
  /** By formation: how many of a reserve's markers are committed. */
  readonly committed: number[];
  /** By side: what it has scored for the enemy's reserves. */
  readonly reservePoints: number[];
  resigned: Side | null;
  /** Derived, by hex: its holder, the zones in it and its first unit; see `cells.ts`. */
  readonly cells: number[];
  /** Derived, by unit: the next unit in its hex. */
  readonly next: Unit[];
}

/** What both sides know of a unit's orders this turn (2.4). */
export const UNSHOWN = 0;
export const ORDERED = 1;
export const UNORDERED = 2;

/** The group of a unit that can be given no order: it is off the map, routed, or ordered free. */
export const NO_GROUP = -1;

/** The tactical groups as phase A found them (2.3). A group's id is its first unit. */
export interface Groups {
  /** By unit: its group within its formation. */
  readonly inFormation: readonly Unit[];
  /** By unit: its group if its division's pair is in play. */
  readonly inDivision: readonly Unit[];
  /** By unit: whether an order can reach its group through it. */
  readonly inRange: readonly boolean[];
  /** How many orders each side has. */
  readonly orders: BySide<number>;
}

/** The marks: bits for what a unit has done, or had done to it, in this activation. */
export const ACTIVE = 1;
export const PASSED_TEST = 2;
export const FAILED_TEST = 4;
export const FIRED = 8;
export const MOVED = 16;
export const ATTACKED = 32;
export const WAS_ATTACKED = 64;
export const WAS_FIRED_ON = 128;
export const FIRED_BACK = 256;

export interface Charge {
  readonly unit: Unit;
  readonly target: Hex;
  /** The charge began close enough to hamper a square (8.2). */
  readonly close: boolean;
}

export interface Activation {
  /** The marker played, or the one it stands in for under a forced entry order (5.2). */
  readonly marker: Marker;
  readonly side: Side;
  readonly units: readonly Unit[];
  /** The hex in which each of `units` began the activation. Empty unless cavalry must charge (8.1). */
  readonly origins: readonly Hex[];
  /** By unit, of both sides: its marks. */
  readonly marks: number[];
  /** Charges whose move is made, and whose shock is still to come. */
  charges: readonly Charge[];
  /** Units that owe the test of 9.3. */
  charged: readonly Unit[];
  /** An entry hex for each unit or stack that has come on. */
  entries: readonly Hex[];
}

export type AttackKind = 'shock' | 'breakthrough' | 'counterShock';

export interface Attack {
  readonly kind: AttackKind;
  readonly side: Side;
  /** The hex named. */
  readonly target: Hex;
  /** The hexes that the duty to attack takes in (8.1), in ascending order. */
  readonly others: readonly Hex[];
  readonly attackers: readonly Unit[];
  readonly chargers: readonly Unit[];
  readonly close: boolean;
  /** The defenders passed their test to counter-charge (8.2.3). */
  readonly counterCharged: boolean;
  /** The attackers' hexes at the roll; empty before it. */
  readonly from: readonly Hex[];
  /** Units that have already run because of the result. */
  readonly ran: readonly Unit[];
}

export const PLAIN_DECISIONS = [
  'deploy',
  'pick',
  'status',
  'fire',
  'move',
  'combat',
  'salvo',
  'counterCharge',
  'counterAdvance',
  'commander',
] as const;

/** A member of a union for each kind, so that a test of `kind` narrows it. */
type Each<Kind, Fields> = Kind extends string ? { readonly kind: Kind } & Fields : never;

/** A step that waits for a player, unless it turns out to leave no choice. */
export type Decision =
  | { readonly kind: 'orders' }
  | Each<(typeof PLAIN_DECISIONS)[number], { readonly side: Side }>
  /** With no `hex`, the attack's named hex reacts. */
  | Each<'evade' | 'square', { readonly side: Side; readonly hex?: Hex }>
  | { readonly kind: 'reactionFire'; readonly side: Side; readonly unit: Unit }
  | Each<'recoil' | 'breakthrough' | 'counterShock', { readonly side: Side; readonly units: readonly Unit[] }>
  | { readonly kind: 'advance'; readonly side: Side; readonly after: 'evasion' | 'success' | 'breakthrough' };

export const PLAIN_ROUTINES = [
  'initiative',
  'draw',
  'resolve',
  'endAttack',
  'rally',
  'run',
  'endTurn',
] as const;

/** A step that the engine plays without asking anybody. */
type Routine =
  | { readonly kind: (typeof PLAIN_ROUTINES)[number] }
  | { readonly kind: 'turn'; readonly turn: number }
  | { readonly kind: 'cohesion'; readonly units: readonly Unit[] };

export type Step = Decision | Routine;

/**
 * The progress of the turn, all of it public. A deeply `readonly` field is replaced, never changed, so copies share it.
 */
export interface Play {
  /** The steps to come, the present one last; empty once the game is over. */
  readonly stack: Step[];
  groups: Groups;
  /** By unit. */
  readonly status: number[];
  sealed: Readonly<BySide<boolean>>;
  /** By formation: its markers this turn. */
  due: readonly number[];
  /** The markers shown this turn, in order. */
  played: readonly Marker[];
  /** A special marker for each use spent in earlier turns. */
  spent: readonly Marker[];
  activation: Activation | null;
  attack: Attack | null;
}

/** What every query reads. A game is one, and so is a view, which lacks the enemy's secrets. */
export interface Situation {
  readonly battle: Battle;
  readonly scenario: Scenario;
  readonly position: Position;
  readonly play: Play;
  readonly secrets: BySide<Orders | null>;
}

export interface Game extends Situation {
  /** In ascending order. */
  cup: Marker[];
  chance: Chance;
  /** Counts rolls, draws and reveals: an action that raises it cannot be undone. */
  barrier: number;
  /** Where events go; null in playouts. */
  events: GameEvent[] | null;
}
