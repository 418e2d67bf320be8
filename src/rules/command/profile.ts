import type { MarkerInfo, Unit, UnitInfo } from '../../battle/index.ts';
import { hasEnemyWithin, unroutedUnits } from '../core/counters.ts';
import type { Situation } from '../core/state.ts';

/** 2.1.2: whether a unit is of the side, arm, nationality and formation that a marker names, wherever it stands. */
export function fitsProfile({ side, profile }: MarkerInfo, unit: UnitInfo): boolean {
  const { arms, nationalities, formations } = profile;
  return (
    side === unit.side &&
    arms.includes(unit.arm) &&
    nationalities?.includes(unit.nationality) !== false &&
    formations?.includes(unit.formation) !== false
  );
}

/** 2.1.2: the units that a special marker's profile names. None is off the map or routed. */
export function unitsInProfile(s: Situation, marker: MarkerInfo): Unit[] {
  const {
    side,
    profile: { distance },
  } = marker;
  return unroutedUnits(s, side).filter(
    (unit) =>
      fitsProfile(marker, s.battle.units[unit]) &&
      (distance === Infinity || hasEnemyWithin(s, s.position.hex[unit], side, distance)),
  );
}
