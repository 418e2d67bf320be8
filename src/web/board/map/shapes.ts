// The shapes that the map is drawn with, as SVG path data.
import { distance, plus, polar, polyline, xy, type Point } from '../geometry.ts';
import { noiseAt } from './noise.ts';

/** The side of the squares by which `batched` groups outlines. */
const BATCH = 220;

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

/** A cache of relative paths, by size and rotation: a map's thousands of crowns share a few shapes. */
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
  const [size, turn] = [Math.round(radius * 4), Math.floor(noiseAt(at, 3) * 4)];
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

/** Joins outlines that lie near each other. The browser then skips, path by path, all that is off screen. */
export function batched(marks: readonly { at: Point; outline: string }[]): string[] {
  const batches = new Map<string, string>();
  for (const { at, outline } of marks) {
    const square = `${Math.floor(at.x / BATCH)} ${Math.floor(at.y / BATCH)}`;
    batches.set(square, (batches.get(square) ?? '') + outline);
  }
  return [...batches.values()];
}
