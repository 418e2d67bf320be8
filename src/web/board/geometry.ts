import type { Facing, Grid, Hex } from '../../battle/index.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** A hex from side to side, in the units that everything is drawn in. */
export const HEX_WIDTH = 100;
/** From a hex's centre to its corners. */
export const HEX_RADIUS = HEX_WIDTH / Math.sqrt(3);
/** The paper around the hexes, which carries the frame and the names of the roads out. */
export const MARGIN = 70;

export function plus(a: Point, b: Point): Point {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function between(a: Point, b: Point, share = 0.5): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

/** A bearing is in degrees, clockwise from north. */
export function polar(bearing: number, length: number): Point {
  const angle = (bearing * Math.PI) / 180;
  return { x: Math.sin(angle) * length, y: -Math.cos(angle) * length };
}

export function bearingOf(from: Point, to: Point): number {
  return (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;
}

export function centreOf(grid: Grid, hex: Hex): Point {
  const { x, y } = grid.centre(hex);
  return { x: x * HEX_WIDTH, y: y * HEX_WIDTH };
}

/** The hex that holds a point, or null off the map. */
export function hexAt(grid: Grid, point: Point): Hex | null {
  const above = Math.floor(point.y / (1.5 * HEX_RADIUS)) + 1;
  const [nearest] = [above, above + 1]
    .filter((row) => row >= 1 && row <= grid.rows)
    .map((row) => grid.at(row, 1 + Math.round((centreOf(grid, grid.at(row, 1)).x - point.x) / HEX_WIDTH)))
    .filter((hex) => hex >= 0)
    .map((hex) => ({ hex, far: distance(centreOf(grid, hex), point) }))
    .sort((a, b) => a.far - b.far);
  return nearest && nearest.far <= HEX_RADIUS ? nearest.hex : null;
}

/** Seen from the hex's centre. The side in direction `d` runs from corner `d` to corner `d + 1`. */
export function corner(facing: Facing, radius = HEX_RADIUS): Point {
  return polar(facing * 60, radius);
}

export function sideOf(grid: Grid, hex: Hex, direction: number): [Point, Point] {
  const centre = centreOf(grid, hex);
  return [plus(centre, corner(direction)), plus(centre, corner(direction + 1))];
}

export function boxContains({ x, y, width, height }: Box, point: Point): boolean {
  return point.x > x && point.x < x + width && point.y > y && point.y < y + height;
}

export function allHexes(grid: Grid): Hex[] {
  return Array.from({ length: grid.size }, (_, hex) => hex);
}

/** The box that holds these hexes whole, and `padding` more. */
export function boxAround(grid: Grid, hexes: readonly Hex[], padding = 0): Box {
  const centres = hexes.map((hex) => centreOf(grid, hex));
  const [xs, ys] = [centres.map(({ x }) => x), centres.map(({ y }) => y)];
  const [across, down] = [HEX_WIDTH / 2 + padding, HEX_RADIUS + padding];
  const [x, y] = [Math.min(...xs) - across, Math.min(...ys) - down];
  return { x, y, width: Math.max(...xs) + across - x, height: Math.max(...ys) + down - y };
}

/** The whole drawn map, with its margin. */
export function sheetBoxOf(grid: Grid): Box {
  return boxAround(grid, allHexes(grid), MARGIN);
}

/** A point as SVG path data, to a tenth of a unit. */
export function xy({ x, y }: Point): string {
  return `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;
}

export function polyline(points: readonly Point[]): string {
  return `M${points.map(xy).join('L')}`;
}

export function hexagon(radius = HEX_RADIUS, centre: Point = { x: 0, y: 0 }): string {
  return `${polyline([0, 1, 2, 3, 4, 5].map((facing) => plus(centre, corner(facing, radius))))}Z`;
}

export function translate(point: Point): string {
  return `translate(${xy(point)})`;
}
