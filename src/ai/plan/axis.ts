import { SOUTH, type Battle, type Grid, type Hex, type Side } from '../../battle/index.ts';

/**
 * The weight of the direction to the attacker's own edge, against 1 for the direction to his troops. It steadies the
 * axis.
 */
const HOMEWARD = 0.5;

/**
 * A frame of coordinates: its origin is a goal, and its unit vector points at the attacker. Distances are in hex
 * widths.
 */
export interface Axis {
  readonly goal: Hex;
  readonly east: number;
  readonly south: number;
}

export interface AxisPoint {
  readonly x: number;
  readonly y: number;
}

/** From a goal toward where its attacker stands. */
export function axisOf({ grid, forward }: Battle, goal: Hex, attacker: Side, from: AxisPoint): Axis {
  const { x, y } = grid.centre(goal);
  const far = Math.max(3, Math.hypot(from.x - x, from.y - y));
  const [east, south] = [
    (from.x - x) / far,
    (from.y - y) / far + (forward[attacker] === SOUTH ? -HOMEWARD : HOMEWARD),
  ];
  const length = Math.hypot(east, south);
  return length === 0 ? { goal, east: 0, south: 1 } : { goal, east: east / length, south: south / length };
}

/** How far a hex lies in front of the goal, toward the attacker. */
export function depthOf(grid: Grid, { goal, east, south }: Axis, hex: Hex): number {
  const [here, there] = [grid.centre(hex), grid.centre(goal)];
  return (here.x - there.x) * east + (here.y - there.y) * south;
}

/** How far a hex lies to the attacker's right. */
export function acrossOf(grid: Grid, { goal, east, south }: Axis, hex: Hex): number {
  const [here, there] = [grid.centre(hex), grid.centre(goal)];
  return (here.x - there.x) * south - (here.y - there.y) * east;
}

export function hexNearest(grid: Grid, { x, y }: AxisPoint): Hex {
  const row = Math.max(1, Math.min(grid.rows, Math.round((2 * y) / Math.sqrt(3)) + 1));
  const fromEast = Math.round(grid.centre(grid.at(row, 1)).x - x);
  return grid.at(row, Math.max(1, Math.min(grid.columns, 1 + fromEast)));
}

export function hexOnAxis(grid: Grid, { goal, east, south }: Axis, depth: number, across: number): Hex {
  const { x, y } = grid.centre(goal);
  return hexNearest(grid, { x: x + depth * east + across * south, y: y + depth * south - across * east });
}
