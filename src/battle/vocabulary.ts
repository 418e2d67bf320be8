/** A hex's index in its grid. Indices ascend as hex numbers do. */
export type Hex = number;
/** A unit's index in its battle. Indices ascend as unit ids do, the order that 10.4 asks for. */
export type Unit = number;
/** A marker's index in its battle. A formation has the index of its marker. */
export type Marker = number;

export const NO_HEX: Hex = -1;

export const SIDE_NAMES = ['french', 'allied'] as const;
export type SideName = (typeof SIDE_NAMES)[number];
export type Side = 0 | 1;
export const FRENCH = 0;
export const ALLIED = 1;
export const SIDES: readonly Side[] = [FRENCH, ALLIED];
export type BySide<T> = [T, T];

export function enemyOf(side: Side): Side {
  return side === FRENCH ? ALLIED : FRENCH;
}

export function sideNamed(name: SideName): Side {
  return name === 'french' ? FRENCH : ALLIED;
}

/** A hex corner, clockwise from north. Corner `f` lies between directions `f - 1` and `f`. */
export type Facing = number;
export const FACING_NAMES = ['N', 'NE', 'SE', 'S', 'SW', 'NW'] as const;
export type FacingName = (typeof FACING_NAMES)[number];
export const FACINGS: readonly Facing[] = [0, 1, 2, 3, 4, 5];
export const NORTH: Facing = 0;
export const SOUTH: Facing = 3;

export const ARM_NAMES = ['infantry', 'cavalry', 'guns'] as const;
/** A column of the terrain chart. */
export const MOVER_NAMES = [...ARM_NAMES, 'commander'] as const;
export const INFANTRY = 0;
export const CAVALRY = 1;
export const GUNS = 2;
export const COMMANDER = 3;
export type Arm = 0 | 1 | 2;
export type Mover = Arm | 3;

export const UNIT_TYPES = [
  'infantry',
  'light-cavalry',
  'heavy-cavalry',
  'foot-artillery',
  'horse-artillery',
] as const;
export type UnitType = (typeof UNIT_TYPES)[number];

/**
 * How units move under a marker: as their status allows; reduced whatever their status; reduced even after firing
 * or a failed initiative test; or not at all.
 */
export const PACES = ['usual', 'reduced', 'always-reduced', 'none'] as const;
export type Pace = (typeof PACES)[number];

export const TERRAINS = ['clear', 'woods', 'village', 'farm', 'hedge', 'pond'] as const;
export type Terrain = (typeof TERRAINS)[number];
export const HEXSIDES = ['stream', 'ravine'] as const;
export type Hexside = (typeof HEXSIDES)[number];
export const ROADS = ['road', 'track'] as const;
export type Road = (typeof ROADS)[number];

/** From the best evidence to the weakest. `parent` is the system that the series grew from. */
export const STANDINGS = ['printed', 'series', 'parent', 'reconstructed'] as const;
export type Standing = (typeof STANDINGS)[number];

/** Costs are counted in half movement points, so that they stay whole numbers. */
export const POINT = 2;
/** The cost of a step that cannot be taken: above any allowance. */
export const BARRED = 10_000;
