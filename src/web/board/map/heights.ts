import { rounded } from '../curves.ts';
import type { Drawable } from '../drawable.ts';
import { sheetBoxOf, type Box, type Point } from '../geometry.ts';
import { warped } from './noise.ts';
import { outlines, smoothed } from './regions.ts';

export interface Contour {
  readonly level: number;
  /** With the higher ground on the right hand. */
  readonly loops: readonly (readonly Point[])[];
}

/** The ground's height in levels, sampled row by row over the sheet. */
export interface Heights {
  readonly box: Box;
  readonly step: number;
  readonly columns: number;
  readonly rows: number;
  /** As the rules have it: flat terraces. */
  readonly terraces: Float32Array;
  /** The terraces, blurred into slopes about a hex across. */
  readonly slopes: Float32Array;
  /** The terraces, blurred into whole hills. */
  readonly hills: Float32Array;
}

const FINEST_STEP = 10;
const MOST_SAMPLES = 120_000;

/** One for each level above the lowest. */
export function traceContours({ grid, ground }: Drawable): Contour[] {
  const [lowest, highest] = [Math.min(...ground.level), Math.max(...ground.level)];
  return Array.from({ length: highest - lowest }, (_, i) => lowest + i + 1).map((level) => ({
    level,
    loops: outlines(grid, (hex) => ground.level[hex] >= level).map((corners) =>
      rounded(
        smoothed(corners).map((point) => warped(point, 90, 8)),
        true,
        2,
      ),
    ),
  }));
}

/** Three passes of a running mean each way come close to a Gaussian blur, at a cost that ignores `reach`. */
function blurred(values: Float32Array, columns: number, reach: number): Float32Array {
  let [from, to] = [values.slice(), new Float32Array(values.length)];
  for (let pass = 0; pass < 6; pass++) {
    // Each pass writes its rows as columns, so that the next runs the other way.
    const length = pass % 2 ? values.length / columns : columns;
    const lines = values.length / length;
    for (let line = 0; line < lines; line++) {
      const [first, last] = [line * length, (line + 1) * length - 1];
      let sum = 0;
      for (let i = -reach; i <= reach; i++) sum += from[Math.max(first, Math.min(last, first + i))];
      for (let i = 0; i < length; i++) {
        to[i * lines + line] = sum / (2 * reach + 1);
        sum += from[Math.min(last, first + i + reach + 1)] - from[Math.max(first, first + i - reach)];
      }
    }
    [from, to] = [to, from];
  }
  return from;
}

export function sampleHeights({ grid, ground }: Drawable, contours: readonly Contour[]): Heights {
  const sheet = sheetBoxOf(grid);
  const step = Math.max(FINEST_STEP, Math.sqrt((sheet.width * sheet.height) / MOST_SAMPLES));
  const [columns, rows] = [Math.ceil(sheet.width / step), Math.ceil(sheet.height / step)];
  const box = { ...sheet, width: columns * step, height: rows * step };

  // Along a row, the ground rises or falls by one level at each contour that it crosses.
  const terraces = new Float32Array(columns * rows);
  for (const line of contours.flatMap(({ loops }) => loops)) {
    const points = line.map(({ x, y }) => ({ x: (x - box.x) / step, y: (y - box.y) / step - 0.5 }));
    points.forEach((to, i) => {
      const from = points.at(i - 1)!;
      const rise = Math.sign(from.y - to.y);
      const end = Math.min(rows, Math.max(from.y, to.y));
      for (let row = Math.max(0, Math.ceil(Math.min(from.y, to.y))); row < end; row++) {
        const x = Math.max(0, from.x + ((row - from.y) * (to.x - from.x)) / (to.y - from.y));
        const column = Math.floor(x);
        if (column < columns) terraces[row * columns + column] += rise * (1 - (x - column));
        if (column + 1 < columns) terraces[row * columns + column + 1] += rise * (x - column);
      }
    });
  }
  const lowest = Math.min(...ground.level);
  for (let i = 0; i < terraces.length; i++) terraces[i] += i % columns ? terraces[i - 1] : lowest;

  const blurredBy = (reach: number): Float32Array =>
    blurred(terraces, columns, Math.max(1, Math.round(reach / step)));
  return { box, step, columns, rows, terraces, slopes: blurredBy(20), hills: blurredBy(60) };
}

/** The nearest sample that has neighbours all round. */
export function sampleAt({ box, step, columns, rows }: Heights, { x, y }: Point): number {
  const within = (value: number, count: number): number =>
    Math.max(1, Math.min(count - 2, Math.floor(value / step)));
  return within(y - box.y, rows) * columns + within(x - box.x, columns);
}

/** The way downhill. Its length is the fall, in levels to a unit of the map. */
export function fallAt(heights: Heights, point: Point): Point {
  const { slopes, columns, step } = heights;
  const i = sampleAt(heights, point);
  return {
    x: (slopes[i - 1] - slopes[i + 1]) / (2 * step),
    y: (slopes[i - columns] - slopes[i + columns]) / (2 * step),
  };
}
