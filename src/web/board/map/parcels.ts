import { pointsAround } from '../curves.ts';
import { between, distance, HEX_WIDTH, plus, polar, polyline, type Point } from '../geometry.ts';
import { warped, noiseAt } from './noise.ts';

/** A piece of land with four corners. */
export type Parcel = readonly [Point, Point, Point, Point];

/** The point that is these shares of the way along the first side, and across from it. */
export function within([a, b, c, d]: Parcel, along: number, across: number): Point {
  return between(between(a, b, along), between(d, c, along), across);
}

export function turned([a, b, c, d]: Parcel): Parcel {
  return [b, c, d, a];
}

/** Cut into strips of about this width, which run away from the first side. */
export function strips(parcel: Parcel, width: number): Parcel[] {
  const count = Math.max(1, Math.round(distance(parcel[0], parcel[1]) / width));
  const cut = (i: number): number => (i + (i % count ? noiseAt(parcel[2], i) * 0.5 - 0.25 : 0)) / count;
  return Array.from({ length: count }, (_, i) => [
    within(parcel, cut(i), 0),
    within(parcel, cut(i + 1), 0),
    within(parcel, cut(i + 1), 1),
    within(parcel, cut(i), 1),
  ]);
}

/** Evenly spread shares of a side, short of its ends. */
function shares(from: Point, to: Point, spacing: number): number[] {
  const count = Math.max(1, Math.round(distance(from, to) / spacing) - 1);
  return Array.from({ length: count }, (_, i) => (i + 1) / (count + 1));
}

export function furrows(parcel: Parcel, spacing: number): string {
  return shares(parcel[0], parcel[1], spacing)
    .map((along) => polyline([within(parcel, along, 0.06), within(parcel, along, 0.94)]))
    .join('');
}

/** Where the trees of an orchard stand. */
export function orchardTrees(parcel: Parcel, spacing: number): Point[] {
  return shares(parcel[0], parcel[1], spacing).flatMap((along) =>
    shares(parcel[1], parcel[2], spacing).map((across) => within(parcel, along, across)),
  );
}

/** Points around a parcel, slightly warped so that its sides are not straight. */
export function boundary(parcel: Parcel, spacing: number): Point[] {
  return pointsAround(parcel, spacing).map((at) => warped(at, 26, 2.6));
}

/** The point, moved toward the hex's centre if it lies outside the hex. */
function inHex(centre: Point, point: Point): Point {
  const reach = Math.max(
    ...[30, 90, 150].map((bearing) => {
      const { x, y } = polar(bearing, 1);
      return Math.abs((point.x - centre.x) * x + (point.y - centre.y) * y);
    }),
  );
  return between(centre, point, Math.min(1, (HEX_WIDTH / 2 - 1) / reach));
}

/** Layouts for a hex. For each side of a line through it: where each parcel starts and ends, and how deep it is. */
const LAYOUTS = [
  [
    [
      [-50, -19, 31],
      [-19, 17, 54],
      [17, 46, 38],
    ],
    [
      [-43, 3, 47],
      [3, 52, 36],
    ],
  ],
  [
    [
      [-53, -8, 40],
      [-8, 40, 50],
    ],
    [
      [-44, -22, 30],
      [-22, 22, 53],
      [22, 53, 33],
    ],
  ],
];

/**
 * Unequal parcels on both sides of a line through a hex, which runs along `bearing`. They stay in the hex, and
 * reach far enough to show around a counter.
 */
export function parcelsInHex(centre: Point, bearing: number): Parcel[] {
  const skew = (noiseAt(centre, 10) - 0.5) * 24;
  const at = (along: number, across: number): Point =>
    inHex(centre, plus(plus(centre, polar(bearing, along)), polar(bearing + 90 + skew, across)));
  return LAYOUTS[Math.floor(noiseAt(centre, 11) * LAYOUTS.length)].flatMap((parcels, side) =>
    parcels.map(([from, to, depth]): Parcel => {
      const far = (along: number): Point =>
        at(along, (side ? -1 : 1) * (depth + (noiseAt(centre, along + depth) - 0.5) * 10));
      return [at(from, 0), at(to, 0), far(to), far(from)];
    }),
  );
}
