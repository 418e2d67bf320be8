import { bearingOf, between, distance, type Point } from './geometry.ts';

/** A point on a line, and the bearing of the line there. */
export interface PointOnLine extends Point {
  readonly bearing: number;
}

/** Chaikin's corner cutting. An open line keeps its ends; any line keeps the middle of each inner leg. */
export function rounded(points: readonly Point[], closed: boolean, passes = 3): readonly Point[] {
  if (passes === 0 || points.length < 3) return points;
  const cut = (closed ? points : points.slice(0, -1)).flatMap((point, i) => {
    const next = points[(i + 1) % points.length];
    return [between(point, next, 0.25), between(point, next, 0.75)];
  });
  return rounded(closed ? cut : [points[0], ...cut.slice(1, -1), points.at(-1)!], closed, passes - 1);
}

/** Evenly spaced points from one end of a line to the other, about `spacing` apart. */
export function pointsAlong(line: readonly Point[], spacing: number): PointOnLine[] {
  const legs = line.slice(1).map((point, i) => distance(line[i], point));
  const length = legs.reduce((sum, leg) => sum + leg, 0);
  if (length === 0) return [];
  const count = Math.max(1, Math.round(length / spacing));
  let [leg, passed] = [0, 0];
  return Array.from({ length: count + 1 }, (_, i) => {
    const along = (length * i) / count;
    while (leg < legs.length - 1 && passed + legs[leg] <= along) passed += legs[leg++];
    const [from, to] = [line[leg], line[leg + 1]];
    return { ...between(from, to, (along - passed) / (legs[leg] || 1)), bearing: bearingOf(from, to) };
  });
}

export function pointsAround(loop: readonly Point[], spacing: number): PointOnLine[] {
  return pointsAlong([...loop, loop[0]], spacing).slice(0, -1);
}

export function nearest<P extends Point>(points: readonly P[], to: Point): P | undefined {
  let [best, least] = [points.at(0), Infinity];
  for (const point of points) {
    const gap = (point.x - to.x) ** 2 + (point.y - to.y) ** 2;
    if (gap < least) [best, least] = [point, gap];
  }
  return best;
}

/** A line with these lengths cut off its start and its end. */
export function trimmedLine(line: readonly Point[], start: number, end: number): PointOnLine[] {
  const spacing = 4;
  const all = pointsAlong(line, spacing);
  return all.slice(Math.round(start / spacing), all.length - Math.round(end / spacing));
}
