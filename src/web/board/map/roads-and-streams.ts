import type { Grid, Hex, Hexside, Road } from '../../../battle/index.ts';
import { nearest, rounded, pointsAlong, type PointOnLine } from '../curves.ts';
import type { Drawable } from '../drawable.ts';
import {
  allHexes,
  bearingOf,
  between,
  centreOf,
  distance,
  HEX_RADIUS,
  plus,
  polar,
  sideOf,
  type Point,
} from '../geometry.ts';
import { jittered } from './noise.ts';

/** A road or a track. */
interface Way {
  readonly kind: Road;
  readonly hexes: readonly Hex[];
  readonly line: readonly Point[];
  /** Where it leaves the map. */
  readonly exits: readonly { readonly hex: Hex; readonly toward: Point }[];
}

interface Water {
  readonly kind: Hexside;
  readonly line: readonly Point[];
}

export interface Bridge extends PointOnLine {
  readonly kind: Road;
  readonly over: Hexside;
}

/** Where the roads and streams run, which all else on the map keeps clear of. */
export interface RoadsAndStreams {
  readonly ways: readonly Way[];
  readonly waters: readonly Water[];
  readonly bridges: readonly Bridge[];
  /** Closely spaced points along all the ways, and along all the streams. */
  readonly onWays: readonly PointOnLine[];
  readonly onWaters: readonly PointOnLine[];
}

/** How far a way swings from the straight toward the middle of each hex. Paved roads were built straight. */
const SWING: Record<Road, number> = { road: 0.3, track: 0.75 };
const SPACING = 6;

function mean(points: readonly Point[]): Point {
  const sum = points.reduce(plus);
  return { x: sum.x / points.length, y: sum.y / points.length };
}

/** Close-set points on the stretch of a line that passes a point. */
function around(line: readonly Point[], point: Point): PointOnLine[] {
  const index = line.indexOf(nearest(line, point)!);
  return pointsAlong(line.slice(Math.max(0, index - 2), index + 3), 2);
}

function traceWays({ grid, data }: Drawable): Way[] {
  const listed = data.map.roads
    .map(({ kind, hexes }) => ({ kind, hexes: hexes.map((number) => grid.parse(number)) }))
    .toSorted((a, b) => Number(b.kind === 'road') - Number(a.kind === 'road'));

  // One point in each hex, so that all ways through it meet. Its roads set it, or else its tracks.
  const waypoint = (hex: Hex): Point => {
    const centre = centreOf(grid, hex);
    const here = listed.filter(({ hexes }) => hexes.includes(hex));
    const { kind } = here[0];
    const gates = here
      .filter((way) => way.kind === kind)
      .flatMap(({ hexes }) => hexes.filter((_, i) => hexes[i - 1] === hex || hexes[i + 1] === hex))
      .map((next) => between(centre, centreOf(grid, next)));
    if (gates.length === 1) return between(centre, gates[0], kind === 'road' ? 0.3 : 0);
    const point = between(mean(gates), centre, SWING[kind]);
    return kind === 'track' ? jittered(point, 7) : point;
  };

  const ways: Way[] = [];
  for (const { kind, hexes } of listed) {
    const points = hexes.map(waypoint);
    const exits: Way['exits'][number][] = [];
    for (const end of [0, -1]) {
      const hex = hexes.at(end)!;
      const earlier = ways
        .filter((way) => way.hexes.includes(hex))
        .flatMap(({ line }) => around(line, points.at(end)!));
      const junction = nearest(earlier, points.at(end)!);
      if (junction) points.splice(end, 1, junction);
      else if (grid.edgesThrough(hex).length > 0) {
        const inland = (end === 0 ? points : points.toReversed()).slice(0, 3).at(-1)!;
        const toward = plus(points.at(end)!, polar(bearingOf(inland, points.at(end)!), 220));
        points.splice(end === 0 ? 0 : points.length, 0, toward);
        exits.push({ hex, toward });
      }
    }
    ways.push({ kind, hexes, exits, line: rounded(points, false) });
  }
  return ways;
}

/** Joins hexsides that touch into lines of corners, whatever order they come in. */
export function chained(sides: readonly (readonly [Point, Point])[]): Point[][] {
  const left = [...sides];
  const lines: Point[][] = [];
  const extend = (line: Point[]): Point[] => {
    for (;;) {
      const touches = (point: Point): boolean => distance(point, line.at(-1)!) < 1;
      const index = left.findIndex((side) => side.some(touches));
      if (index < 0) return line;
      line.push(left.splice(index, 1)[0].find((point) => !touches(point))!);
    }
  };
  while (left.length > 0) lines.push(extend(extend([...left.shift()!]).reverse()));
  return lines;
}

function sideBetween(grid: Grid, numbers: readonly string[]): [Point, Point] {
  const [from, to] = numbers.map((number) => grid.parse(number));
  return sideOf(grid, from, grid.direction(from, to));
}

/** A stream that ends at a pond's corner runs on into it, since the shore is drawn back from the corners. */
function mouth(battle: Drawable, end: Point): Point[] {
  return allHexes(battle.grid)
    .filter((hex) => battle.ground.terrain[hex] === 'pond')
    .map((hex) => centreOf(battle.grid, hex))
    .filter((centre) => distance(centre, end) < HEX_RADIUS + 1)
    .slice(0, 1)
    .map((centre) => between(end, centre, 0.4));
}

/** A stream that ends on the rim of the grid runs on off the map, as a road does. */
function outlet({ grid }: Drawable, end: Point): Point[] {
  const around = allHexes(grid)
    .map((hex) => centreOf(grid, hex))
    .filter((centre) => distance(centre, end) < HEX_RADIUS + 1);
  return around.length < 3 ? [plus(end, polar(bearingOf(mean(around), end), 2 * HEX_RADIUS))] : [];
}

/** A tributary ends at a corner that the other stream has cut, so it is carried on to the water. */
function joined(stream: Water, all: readonly Water[]): Water {
  const others = all.flatMap((other) => (other === stream ? [] : other.line));
  const confluence = (end: Point): Point[] => (clearOf(others, end, 20) ? [] : [nearest(others, end)!]);
  const { line } = stream;
  return { ...stream, line: [...confluence(line[0]), ...line, ...confluence(line.at(-1)!)] };
}

function findBridges({ grid, ground }: Drawable, { kind, hexes, line }: Way): Bridge[] {
  return hexes.slice(1).flatMap((to, i) => {
    const over = ground.hexside[hexes[i] * 6 + grid.direction(hexes[i], to)];
    if (!over) return [];
    const middle = between(centreOf(grid, hexes[i]), centreOf(grid, to));
    return [{ ...nearest(around(line, middle), middle)!, kind, over }];
  });
}

export function traceRoadsAndStreams(battle: Drawable): RoadsAndStreams {
  const ways = traceWays(battle);
  const streams = battle.data.map.streams.flatMap(({ kind, hexsides }) =>
    chained(hexsides.map((pair) => sideBetween(battle.grid, pair))).map((corners) => ({
      kind,
      line: rounded(
        [
          ...outlet(battle, corners[0]),
          ...mouth(battle, corners[0]),
          ...corners.map((point) => jittered(point, 4)),
          ...mouth(battle, corners.at(-1)!),
          ...outlet(battle, corners.at(-1)!),
        ],
        false,
      ),
    })),
  );
  const waters = streams.map((stream) => joined(stream, streams));
  return {
    ways,
    waters,
    bridges: ways.flatMap((way) => findBridges(battle, way)),
    onWays: ways.flatMap(({ line }) => pointsAlong(line, SPACING)),
    onWaters: waters.flatMap(({ line }) => pointsAlong(line, SPACING)),
  };
}

export function clearOf(line: readonly Point[], { x, y }: Point, gap: number): boolean {
  for (let i = 0; i < line.length; i++) {
    if ((line[i].x - x) ** 2 + (line[i].y - y) ** 2 < gap * gap) return false;
  }
  return true;
}

/** The points of a line that can touch what is drawn in a hex. */
export function pointsNear<P extends Point>(line: readonly P[], { x, y }: Point): P[] {
  return line.filter((point) => Math.abs(point.x - x) < 75 && Math.abs(point.y - y) < 75);
}
