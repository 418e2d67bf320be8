import { distance, plus, polar, polyline, xy, type Point } from '../geometry.ts';

const BATCH = 220;

function hashed(x: number, y: number, salt: number): number {
  let hash = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1);
  hash = Math.imul(hash ^ (hash >>> 15) ^ Math.imul(salt + 1, 0x9e3779b1), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** From 0 up to 1, and always the same for one place and `salt`: the map looks hand-drawn but never changes. */
export function chance({ x, y }: Point, salt = 0): number {
  return hashed(Math.round(x), Math.round(y), salt);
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

/** Outlines from their own centres, by size and turn. A map has thousands of crowns, and these few will do. */
const crowns = new Map<number, string>();

function crownShape(radius: number, turn: number): string {
  const lobes = radius > 5 ? 6 : 5;
  const tips = Array.from({ length: lobes }, (_, i) => polar(((turn + i) * 360) / lobes, radius * 0.85));
  const bulge = (distance(tips[0], tips[1]) * 0.56).toFixed(1);
  const arcs = tips.map((tip, i) => {
    const next = tips[(i + 1) % lobes];
    return `a${bulge} ${bulge} 0 0 1 ${xy({ x: next.x - tip.x, y: next.y - tip.y })}`;
  });
  return `m${xy(tips[0])}${arcs.join('')}z`;
}

/** The crown of a tree or a bush, from above. */
export function crown(at: Point, radius: number): string {
  const [size, turn] = [Math.round(radius * 4), Math.floor(chance(at, 3) * 4)];
  const key = size * 4 + turn;
  if (!crowns.has(key)) crowns.set(key, crownShape(size / 4, turn / 4));
  return `M${xy(at)}${crowns.get(key)}`;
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

function eased(share: number): number {
  return share * share * (3 - 2 * share);
}

/** From -1 to 1, changing smoothly over about `span`. */
export function swell({ x, y }: Point, span: number, salt = 0): number {
  const column = Math.floor(x / span);
  const row = Math.floor(y / span);
  const east = eased(x / span - column);
  const south = eased(y / span - row);
  const above = hashed(column, row, salt) * (1 - east) + hashed(column + 1, row, salt) * east;
  const below = hashed(column, row + 1, salt) * (1 - east) + hashed(column + 1, row + 1, salt) * east;
  return 2 * (above * (1 - south) + below * south) - 1;
}

/** Unlike a nudge, it moves neighbouring points alike, so that a line bends and stays whole. */
export function bent(point: Point, span: number, most: number): Point {
  return plus(point, { x: swell(point, span, 1) * most, y: swell(point, span, 2) * most });
}

/** Joins outlines that lie near each other. The browser then skips, path by path, all that is out of sight. */
export function batched(marks: readonly { at: Point; outline: string }[]): string[] {
  const batches = new Map<string, string>();
  for (const { at, outline } of marks) {
    const square = `${Math.floor(at.x / BATCH)} ${Math.floor(at.y / BATCH)}`;
    batches.set(square, (batches.get(square) ?? '') + outline);
  }
  return [...batches.values()];
}
