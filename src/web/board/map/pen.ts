import { plus, polar, polyline, xy, type Point } from '../geometry.ts';

/** From 0 up to 1, and always the same for one place and `salt`: the map looks hand-drawn but never changes. */
export function chance({ x, y }: Point, salt = 0): number {
  let hash = Math.imul(Math.round(x), 0x27d4eb2d) ^ Math.imul(Math.round(y), 0x165667b1);
  hash = Math.imul(hash ^ (hash >>> 15) ^ Math.imul(salt + 1, 0x9e3779b1), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

export function nudged(point: Point, most: number): Point {
  return plus(point, polar(chance(point, 1) * 360, Math.sqrt(chance(point, 2)) * most));
}

export function loop(points: readonly Point[]): string {
  return `${polyline(points)}Z`;
}

/** A clockwise loop as a row of bulges, the way foliage is drawn. */
export function scalloped(points: readonly Point[]): string {
  return `M${xy(points.at(-1)!)}${points
    .map((point, i) => {
      const last = points.at(i - 1)!;
      const radius = (Math.hypot(point.x - last.x, point.y - last.y) * 0.56).toFixed(1);
      return `A${radius} ${radius} 0 0 1 ${xy(point)}`;
    })
    .join('')}Z`;
}

/** The crown of a tree or a bush, from above. */
export function crown(at: Point, radius: number): string {
  const turn = chance(at, 3) * 360;
  const lobes = radius > 5 ? 6 : 5;
  return scalloped(
    Array.from({ length: lobes }, (_, i) => plus(at, polar(turn + (i * 360) / lobes, radius * 0.85))),
  );
}

/** A rectangle whose length lies along the bearing. */
export function block(at: Point, bearing: number, length: number, width: number): string {
  const end = (along: number, across: number): Point =>
    plus(plus(at, polar(bearing, (along * length) / 2)), polar(bearing + 90, (across * width) / 2));
  return loop([end(1, 1), end(-1, 1), end(-1, -1), end(1, -1)]);
}

/** A stroke that tapers to nothing, as an engraver shows a slope. */
export function hachure(at: Point, bearing: number, length: number, width: number): string {
  const sides = [90, -90].map((turn) => plus(at, polar(bearing + turn, width / 2)));
  return loop([...sides, plus(at, polar(bearing, length))]);
}
