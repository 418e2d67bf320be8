import type { MarkerInfo, Unit } from '../../battle/index.ts';
import { hasEnemyWithin, standingUnits } from '../core/counters.ts';
import type { Situation } from '../core/state.ts';

/** 2.1.2: the units that a special marker's profile names. None is off the map or routed. */
export function unitsInProfile(s: Situation, { side, profile }: MarkerInfo): Unit[] {
  const { arms, nationalities, formations, distance } = profile;
  return standingUnits(s, side).filter((unit) => {
    const { arm, nationality, formation } = s.battle.units[unit];
    if (!arms.includes(arm) || nationalities?.includes(nationality) === false) return false;
    if (formations?.includes(formation) === false) return false;
    return distance === Infinity || hasEnemyWithin(s, s.position.hex[unit], side, distance);
  });
}
