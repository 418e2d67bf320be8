import { ORDINARY, profileFrom, type Profile } from './profile.ts';
import type { UnitData } from './schema/armies.ts';
import type { BattleData } from './schema/battle.ts';
import {
  CAVALRY,
  GUNS,
  INFANTRY,
  sideNamed,
  type Arm,
  type Marker,
  type Side,
  type Unit,
  type UnitType,
} from './vocabulary.ts';

export interface Ratings {
  readonly strength: number;
  readonly cohesion: number;
  readonly engagement: number;
  readonly movement: number;
}

export interface UnitInfo {
  readonly id: string;
  readonly name: string;
  readonly side: Side;
  readonly formation: Marker;
  readonly nationality: string;
  readonly type: UnitType;
  readonly arm: Arm;
  readonly goodOrder: Ratings;
  readonly disordered: Ratings;
  /** 0 for troops. */
  readonly range: number;
}

export interface MarkerInfo {
  readonly id: string;
  readonly name: string;
  readonly side: Side;
  readonly kind: 'formation' | 'division' | 'special';
  readonly initiative: number | null;
  /** The formations that a formation or division marker stands for. */
  readonly formations: readonly Marker[];
  readonly profile: Profile;
}

interface FormationInfo {
  readonly id: string;
  readonly name: string;
  readonly side: Side;
  readonly nationality: string;
  readonly division: Marker | null;
  /** In the order of battle's order. */
  readonly units: readonly Unit[];
}

export interface Armies {
  readonly units: readonly UnitInfo[];
  readonly formations: readonly FormationInfo[];
  /** The formations' markers, then the divisions', then the special ones. */
  readonly markers: readonly MarkerInfo[];
  readonly unitById: ReadonlyMap<string, Unit>;
  readonly markerById: ReadonlyMap<string, Marker>;
}

export function armOf(type: UnitType): Arm {
  if (type === 'infantry') return INFANTRY;
  return type.endsWith('cavalry') ? CAVALRY : GUNS;
}

function indexById(items: readonly { id: string }[]): Map<string, number> {
  return new Map(items.map(({ id }, index) => [id, index]));
}

function ratingsOf({ strength, cohesion, engagement = 0, movement }: UnitData['goodOrder']): Ratings {
  return { strength, cohesion, engagement, movement };
}

function listMarkers(data: BattleData): MarkerInfo[] {
  const formations = data.formations.map(({ id, name, side, initiative }, formation): MarkerInfo => ({
    id,
    name,
    side: sideNamed(side),
    kind: 'formation',
    initiative,
    formations: [formation],
    profile: ORDINARY,
  }));
  const divisions = data.divisions.map(({ id, name, initiative }): MarkerInfo => {
    const members = data.formations.flatMap(({ division }, formation) =>
      division === id ? [formation] : [],
    );
    const { side } = formations[members[0]];
    return { id, name, side, kind: 'division', initiative, formations: members, profile: ORDINARY };
  });
  const formationIds = data.formations.map(({ id }) => id);
  const specials = data.specialMarkers.map((special): MarkerInfo => {
    const { id, name, side, initiative = null } = special;
    const profile = profileFrom(special, formationIds);
    return { id, name, side: sideNamed(side), kind: 'special', initiative, formations: [], profile };
  });
  return [...formations, ...divisions, ...specials];
}

export function buildArmies(data: BattleData): Armies {
  const markers = listMarkers(data);
  const markerById = indexById(markers);
  const units = data.units
    .toSorted((a, b) => (a.id < b.id ? -1 : 1))
    .map((unit): UnitInfo => {
      const formation = markerById.get(unit.formation)!;
      return {
        id: unit.id,
        name: unit.name,
        side: markers[formation].side,
        formation,
        nationality: data.formations[formation].nationality,
        type: unit.type,
        arm: armOf(unit.type),
        goodOrder: ratingsOf(unit.goodOrder),
        disordered: ratingsOf(unit.disordered),
        range: unit.range ?? 0,
      };
    });
  const unitById = indexById(units);
  const formations = data.formations.map(({ id, name, side, nationality, division }): FormationInfo => ({
    id,
    name,
    side: sideNamed(side),
    nationality,
    division: division === undefined ? null : markerById.get(division)!,
    units: data.units.filter((unit) => unit.formation === id).map((unit) => unitById.get(unit.id)!),
  }));
  return { units, formations, markers, unitById, markerById };
}
