import type { Facing, Hex, Ratings, Side, Unit } from '../../battle/index.ts';
import type { Focus } from './focus.ts';

/** A unit on the map. Its name, arm and colours come from the battle. */
export interface CounterScene {
  readonly unit: Unit;
  readonly hex: Hex;
  readonly facing: Facing;
  /** A bit for each direction in its front, clockwise from north-east: all six in a square or village. */
  readonly front: number;
  readonly ratings: Ratings;
  readonly state: 'goodOrder' | 'disordered' | 'routed';
  readonly square: boolean;
  /** Null while it is secret. */
  readonly status: 'ordered' | 'unordered' | null;
  /** `ready` can be chosen now; `spent` has acted in this activation. */
  readonly emphasis: 'none' | 'ready' | 'selected' | 'spent';
}

/** Where a unit would stand: a translucent counter, which takes no click. */
export interface GhostScene {
  readonly unit: Unit;
  readonly hex: Hex;
  readonly facing: Facing;
}

/** A move that has just been made. */
export interface MoveScene {
  /** A unit, or a side's commander. */
  readonly mover: { readonly unit: Unit } | { readonly side: Side };
  /** The hexes entered. */
  readonly path: readonly Hex[];
}

export interface HighlightScene {
  readonly hex: Hex;
  /**
   * A place to go, or to go by a forced march; an enemy to strike, to charge, or that an attack must take in;
   * the place chosen; or a hex that is only pointed out, as by the log or a warning.
   */
  readonly kind: 'destination' | 'forced' | 'target' | 'charge' | 'owed' | 'chosen' | 'noted';
}

export interface ArrowScene {
  /** From the first hex through the others. */
  readonly hexes: readonly Hex[];
  /**
   * `forced` is a forced march; `owed` points at a hex that an attack takes in, beside the one that it names;
   * `proposed` is a move not made, and `threat` one that the enemy could make.
   */
  readonly kind: 'move' | 'forced' | 'fire' | 'attack' | 'owed' | 'proposed' | 'threat';
  /** A number shown in its last hex, such as a move's cost. */
  readonly label?: string;
}

export interface RegionScene {
  /** `zone` lies in a unit's front, and `flankZone` only beside or behind it. */
  readonly kind: 'unseen' | 'fieldOfFire' | 'zone' | 'flankZone' | 'command';
  readonly side?: Side;
  readonly hexes: readonly Hex[];
}

/** Hexes joined by a band in the colours of a unit's formation. */
export interface ChainScene {
  readonly unit: Unit;
  readonly links: readonly (readonly [Hex, Hex])[];
}

/** All that the board draws over the map. It knows no rule. */
export interface Scene {
  readonly counters: readonly CounterScene[];
  readonly commanders: readonly { readonly side: Side; readonly hex: Hex; readonly ready: boolean }[];
  readonly flags: readonly { readonly hex: Hex; readonly side: Side }[];
  readonly highlights: readonly HighlightScene[];
  readonly arrows: readonly ArrowScene[];
  /** Arrows at a hex's corners, to choose a facing with. */
  readonly compass: {
    readonly hex: Hex;
    readonly facings: readonly Facing[];
    readonly suggested: Facing | null;
    /** Those from which an attack would take in a second hex. */
    readonly owing?: readonly Facing[];
    /** Those that a warning offers as less exposed. */
    readonly safer?: readonly Facing[];
  } | null;
  readonly focus: Focus;
  /** The latest moves, in order. A piece walks along its path; without one, it glides straight to its hex. */
  readonly moves?: readonly MoveScene[];
  readonly ghosts?: readonly GhostScene[];
  readonly regions?: readonly RegionScene[];
  readonly chains?: readonly ChainScene[];
  /** The hex numbers stand out. */
  readonly numbers?: boolean;
  /** The counters are hidden. */
  readonly bare?: boolean;
}

/** What the board reports. A pan or a pinch reports nothing. */
export interface BoardHandlers {
  /** With the counter that was hit, if any. */
  readonly onPick: (hex: Hex, unit: Unit | null) => void;
  readonly onFace: (facing: Facing) => void;
  readonly onHover: (hex: Hex | null) => void;
  /** A long press, or a right click. */
  readonly onHold?: (hex: Hex) => void;
}
