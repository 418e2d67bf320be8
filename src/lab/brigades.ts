import { INFANTRY } from '../battle/index.ts';
import { isUnrouted, type Situation } from '../rules/index.ts';

/** A battalion this near another of its formation is with it. */
const NEAR = 2;

export interface Battalions {
  /** The battalions on the map and unrouted, except any that is the last of its formation. */
  readonly all: number;
  /** Those that are near another of their formation. */
  readonly together: number;
}

export function battalionsOf(s: Situation): Battalions {
  const { battle, scenario, position } = s;
  const counts = { all: 0, together: 0 };
  for (const units of scenario.formationUnits) {
    const hexes = units
      .filter((unit) => battle.units[unit].arm === INFANTRY && isUnrouted(s, unit))
      .map((unit) => position.hex[unit]);
    if (hexes.length < 2) continue;
    counts.all += hexes.length;
    counts.together += hexes.filter((hex, index) =>
      hexes.some((other, at) => at !== index && battle.grid.distance(hex, other) <= NEAR),
    ).length;
  }
  return counts;
}
