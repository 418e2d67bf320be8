import type { SpecialKind, SpecialMarkerData } from './schema/armies.ts';
import { ARM_NAMES, type Arm, type Marker, type Pace } from './vocabulary.ts';

/** Who acts under a marker, and what they may and must do (2.1.2). A limit that is not set is `Infinity`. */
export interface Profile {
  readonly arms: readonly Arm[];
  /** Null for any. */
  readonly nationalities: readonly string[] | null;
  readonly formations: readonly Marker[] | null;
  /** Only units this near an enemy unit act. */
  readonly distance: number;
  /** How many may be chosen; for a salvo, how many enemy units may be named. */
  readonly units: number;
  /** Every status is shown, and tested, first. Otherwise each stays secret until its unit is used. */
  readonly statusFirst: boolean;
  readonly movement: Pace;
  readonly fire: boolean;
  /** Without a charge. */
  readonly shock: boolean;
  readonly charge: boolean;
  /** How many of them in all may fire, charge or shock. */
  readonly strikers: number;
  readonly mustShock: boolean;
  /** In place of an activation, enemy units in their front take a cohesion test with `modifier`. */
  readonly salvo: boolean;
  readonly modifier: number;
}

/** That of a formation's or a division's marker. */
export const ORDINARY: Profile = {
  arms: [0, 1, 2],
  nationalities: null,
  formations: null,
  distance: Infinity,
  units: Infinity,
  statusFirst: true,
  movement: 'usual',
  fire: true,
  shock: true,
  charge: true,
  strikers: Infinity,
  mustShock: false,
  salvo: false,
  modifier: 0,
};

/** What a marker's `kind` stands for, where the marker does not say otherwise. */
export const READY_MADE: Readonly<Record<SpecialKind, Partial<SpecialMarkerData>>> = {
  assault: { arms: ['infantry'], mustShock: true },
  charge: { arms: ['cavalry'], statusFirst: true, movement: 'reduced', shock: false },
  sortie: { arms: ['infantry', 'guns'], movement: 'always-reduced', strikers: 1 },
  salvo: { salvo: true },
};

/** The values that a marker of each kind must give. */
export const NEEDED_BY = {
  assault: ['units'],
  charge: [],
  sortie: ['nationalities', 'distance'],
  salvo: ['nationalities', 'units', 'modifier'],
} as const satisfies Record<SpecialKind, readonly (keyof SpecialMarkerData)[]>;

export function profileFrom(marker: SpecialMarkerData, formationIds: readonly string[]): Profile {
  const given = { ...(marker.kind && READY_MADE[marker.kind]), ...marker };
  const { mustShock = false, units = Infinity, strikers = Infinity } = given;
  return {
    arms: given.arms?.map((arm) => ARM_NAMES.indexOf(arm) as Arm) ?? ORDINARY.arms,
    nationalities: given.nationalities ?? null,
    formations: given.formations?.map((id) => formationIds.indexOf(id)) ?? null,
    distance: given.distance ?? Infinity,
    // Where all must shock, no more may be chosen than may strike.
    units: mustShock ? Math.min(units, strikers) : units,
    statusFirst: given.statusFirst ?? false,
    movement: given.movement ?? 'usual',
    fire: given.fire ?? true,
    shock: given.shock ?? true,
    charge: given.charge ?? true,
    strikers: mustShock ? Infinity : strikers,
    mustShock,
    salvo: given.salvo ?? false,
    modifier: given.modifier ?? 0,
  };
}
