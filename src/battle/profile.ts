import isEqual from 'fast-deep-equal';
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
  /**
   * Statuses are shown, and initiative tests taken, before any unit acts. Otherwise each is secret until it is used.
   */
  readonly statusFirst: boolean;
  readonly movement: Pace;
  readonly fire: boolean;
  /** May shock without charging. */
  readonly shock: boolean;
  readonly charge: boolean;
  /** How many units in all may fire, charge or shock. */
  readonly strikers: number;
  readonly mustShock: boolean;
  /** In place of an activation, enemy units in their front take a cohesion test with `modifier`. */
  readonly salvo: boolean;
  readonly modifier: number;
}

/** The profile of a formation's or a division's marker. */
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

type Field = keyof SpecialMarkerData;

/** The default of each field that neither the marker nor its kind gives. */
const DEFAULTS = {
  statusFirst: false,
  movement: 'usual' as Pace,
  fire: true,
  shock: true,
  charge: true,
  mustShock: false,
  salvo: false,
  modifier: 0,
};

/** The fields that a `kind` is shorthand for. */
// prettier-ignore
const KIND_FIELDS: readonly Field[] = [
  'arms', 'statusFirst', 'movement', 'fire', 'shock', 'charge', 'strikers', 'mustShock', 'salvo',
];

/**
 * Finds a marker whose fields match another kind's profile exactly. Its author most likely changed `kind` and forgot
 * those fields, so they are ignored.
 */
export function leftoversOf(marker: SpecialMarkerData): { kind: SpecialKind; fields: Field[] } | null {
  const kind = (Object.keys(READY_MADE) as SpecialKind[]).find((each) =>
    KIND_FIELDS.every((field) => isEqual(marker[field], READY_MADE[each][field])),
  );
  const isLeft = kind && marker.kind && kind !== marker.kind;
  return isLeft ? { kind, fields: KIND_FIELDS.filter((field) => marker[field] !== undefined) } : null;
}

export type SpelledOut = SpecialMarkerData & typeof DEFAULTS & Required<Pick<SpecialMarkerData, 'arms'>>;

/** A marker with every default filled in, so that two markers that play alike compare equal. */
export function spelledOut(marker: SpecialMarkerData): SpelledOut {
  const left: readonly string[] = leftoversOf(marker)?.fields ?? [];
  const own = Object.entries(marker).filter(([field, value]) => value !== undefined && !left.includes(field));
  const given = {
    ...DEFAULTS,
    ...(marker.kind && READY_MADE[marker.kind]),
    ...Object.fromEntries(own),
  } as SpelledOut;
  return { ...given, arms: ARM_NAMES.filter((arm) => given.arms?.includes(arm) ?? true) };
}

export function profileFrom(marker: SpecialMarkerData, formationIds: readonly string[]): Profile {
  const given = spelledOut(marker);
  const { mustShock, units = Infinity, strikers = Infinity } = given;
  return {
    arms: given.arms.map((arm) => ARM_NAMES.indexOf(arm) as Arm),
    nationalities: given.nationalities ?? null,
    formations: given.formations?.map((id) => formationIds.indexOf(id)) ?? null,
    distance: given.distance ?? Infinity,
    // Where all must shock, no more may be chosen than may strike.
    units: mustShock ? Math.min(units, strikers) : units,
    statusFirst: given.statusFirst,
    movement: given.movement,
    fire: given.fire,
    shock: given.shock,
    charge: given.charge,
    strikers: mustShock ? Infinity : strikers,
    mustShock,
    salvo: given.salvo,
    modifier: given.modifier,
  };
}
