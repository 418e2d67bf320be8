import { CAVALRY, INFANTRY, type Hex, type Marker, type Side } from '../../battle/index.ts';
import { ROUTED, WAITING } from '../../rules/index.ts';
import { weightOf, whereabouts } from '../judgement/forces.ts';
import { hexNearest, type AxisPoint } from './axis.ts';
import type { TurnStart } from './plan.ts';

/** A formation, summed up for the planner. */
export interface Brigade {
  readonly formation: Marker;
  /** Strength times cohesion. Units that arrive next turn, or wait as an uncommitted reserve, count half. */
  readonly weight: number;
  /** Its unrouted infantry units. */
  readonly battalions: number;
  readonly isCavalry: boolean;
  readonly hex: Hex;
}

export function centreOfMass(
  { battle: { grid } }: TurnStart,
  parts: readonly { hex: Hex; weight: number }[],
): AxisPoint {
  let [x, y, whole] = [0, 0, 0];
  for (const { hex, weight } of parts) {
    const centre = grid.centre(hex);
    // Guns have a weight of 0, so 1 is added in case there is nothing else.
    [x, y, whole] = [x + (1 + weight) * centre.x, y + (1 + weight) * centre.y, whole + 1 + weight];
  }
  return whole === 0 ? grid.centre(grid.size >> 1) : { x: x / whole, y: y / whole };
}

/** A side's formations that are on the map, or will be by next turn. */
export function brigadesOf(s: TurnStart, side: Side): Brigade[] {
  const { battle, scenario, position } = s;
  return scenario.formationUnits.flatMap((all, formation) => {
    if (battle.formations[formation].side !== side) return [];
    const units = all.filter(
      (unit) => position.step[unit] < ROUTED && scenario.arrivals[unit].turn <= position.turn + 1,
    );
    const isUncommitted = scenario.reservePrices[formation] !== null && position.committed[formation] === 0;
    const parts = units.map((unit) => {
      const isLate =
        position.hex[unit] === WAITING && (isUncommitted || scenario.arrivals[unit].turn > position.turn);
      return {
        hex: whereabouts(s, unit),
        weight: weightOf(battle.units[unit], position.step[unit]) / (isLate ? 2 : 1),
      };
    });
    const count = (arm: number): number => units.filter((unit) => battle.units[unit].arm === arm).length;
    const brigade = {
      formation,
      weight: weightIn(parts),
      battalions: count(INFANTRY),
      isCavalry: count(CAVALRY) > count(INFANTRY),
      hex: hexNearest(battle.grid, centreOfMass(s, parts)),
    };
    return units.length > 0 ? [brigade] : [];
  });
}

export function weightIn(parts: readonly { weight: number }[]): number {
  return parts.reduce((sum, { weight }) => sum + weight, 0);
}
