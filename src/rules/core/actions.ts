import type { Facing, Hex, Marker, Unit } from '../../battle/index.ts';

/** A side's phase A. */
export interface Orders {
  /** Each reserve formation, listed once for each marker committed. */
  readonly reserves: readonly Marker[];
  readonly specials: readonly Marker[];
  /** The division whose pair of markers replaces those of its formations (2.1.3). */
  readonly pair: Marker | null;
  /** One unit of each group ordered. */
  readonly groups: readonly Unit[];
}

interface Relocation {
  readonly units: readonly Unit[];
  readonly to: Hex;
  readonly facing: Facing;
}

/** A whole decision. */
export type Action =
  /** Turns a stack before the first turn. */
  | { readonly type: 'face'; readonly hex: Hex; readonly facing: Facing }
  | ({ readonly type: 'orders' } & Orders)
  | { readonly type: 'pick'; readonly marker: Marker }
  /** An initiative test for the unit's group or, under a special marker, for the unit. */
  | { readonly type: 'test'; readonly unit: Unit }
  /** A shot in the fire step, or reaction fire. */
  | { readonly type: 'fire'; readonly unit: Unit; readonly target: Hex }
  /** A move, an entry, or a turn on the spot. */
  | ({ readonly type: 'move' } & Relocation)
  /** A square formed as a move, or against a charge. */
  | { readonly type: 'square'; readonly hex: Hex }
  | ({ readonly type: 'charge'; readonly target: Hex } & Relocation)
  /** A shock, breakthrough, pursuit or counter-shock. */
  | { readonly type: 'shock'; readonly units: readonly Unit[]; readonly target: Hex }
  | { readonly type: 'salvo'; readonly units: readonly Unit[] }
  | { readonly type: 'evade'; readonly to: Hex; readonly facing: Facing }
  | { readonly type: 'counterCharge' }
  | { readonly type: 'recoil'; readonly path: readonly Hex[] }
  | ({ readonly type: 'advance' } & Relocation)
  | { readonly type: 'commander'; readonly to: Hex }
  /** Ends the step, or declines what it offers. */
  | { readonly type: 'pass' }
  /** Open to either side at any time, and never listed among its options. */
  | { readonly type: 'resign' };

export type ActionOf<T extends Action['type']> = Extract<Action, { type: T }>;

export const PASS: Action = { type: 'pass' };
