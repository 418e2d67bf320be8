import type { Grid, Hex } from '../../battle/index.ts';
import { padded, type Size, type Framing } from './framing.ts';
import { bearingOf, centreOf, boxContains, distance, type Point } from './geometry.ts';

/** In pixels: a thumb's width. */
export const POINTER_SIZE = 44;
/** The least pixels from a pointer's centre to a hex's, so that the pointer hides none of the counter. */
const KEEP_OFF = 46;
/** In the map's units. */
const HALF_COUNTER = 30;

/** A button at the window's edge that points toward things off screen. */
interface EdgePointer {
  at: Point;
  readonly bearing: number;
  /** One hex for each thing that it stands for, the nearest first. */
  readonly hexes: Hex[];
}

function touch(a: Point, b: Point): boolean {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) < POINTER_SIZE;
}

/** A place at the edge, then those beside it, the nearest first. */
function alongEdge({ x, y }: Point, { width, height }: Size): Point[] {
  const half = POINTER_SIZE / 2;
  const isAtSide = Math.min(x, width - x) < Math.min(y, height - y);
  return [0, 1, -1, 2, -2, 3, -3, 4, -4]
    .map((steps) => (isAtSide ? { x, y: y + steps * half } : { x: x + steps * half, y }))
    .filter((at) => Math.min(at.x, at.y, width - at.x, height - at.y) > half - 1);
}

/**
 * Pointers toward those lists that have no hex in view. Those that would touch become one, and each steps
 * aside from the things that are in view, and from the arrows around the `compass`.
 */
export function pointersTo(
  grid: Grid,
  lists: readonly (readonly Hex[])[],
  { x, y, k }: Framing,
  size: Size,
  compass: Hex | null = null,
): EdgePointer[] {
  const middle = { x: size.width / 2, y: size.height / 2 };
  const onScreen = (hex: Hex): Point => {
    const centre = centreOf(grid, hex);
    return { x: centre.x * k + x, y: centre.y * k + y };
  };
  // A counter that the edge cuts is as good as out of view.
  const inner = padded({ x: 0, y: 0, ...size }, -HALF_COUNTER * k);
  const isInView = (hex: Hex): boolean => boxContains(inner, onScreen(hex));
  const nearer = (a: Hex, b: Hex): number => distance(middle, onScreen(a)) - distance(middle, onScreen(b));
  const unseen = lists
    .filter((hexes) => hexes.length > 0 && !hexes.some(isInView))
    .map((hexes) => hexes.toSorted(nearer)[0]);
  const pointers: EdgePointer[] = [];
  for (const hex of [...new Set(unseen)].sort(nearer)) {
    const to = onScreen(hex);
    const [across, down] = [to.x - middle.x, to.y - middle.y];
    const share = Math.min(
      (middle.x - POINTER_SIZE / 2) / Math.abs(across),
      (middle.y - POINTER_SIZE / 2) / Math.abs(down),
    );
    const at = { x: middle.x + across * share, y: middle.y + down * share };
    const touched = pointers.find((other) => touch(other.at, at));
    if (touched) touched.hexes.push(hex);
    else pointers.push({ at, bearing: bearingOf(middle, to), hexes: [hex] });
  }
  const inView = lists.flatMap((hexes) =>
    hexes.length === 1 && isInView(hexes[0]) ? onScreen(hexes[0]) : [],
  );
  for (const pointer of pointers) {
    const others = pointers.flatMap((other) => (other === pointer ? [] : [other.at]));
    const isFree = (at: Point): boolean =>
      others.every((other) => !touch(at, other)) &&
      inView.every((hex) => distance(at, hex) > KEEP_OFF) &&
      (compass === null || distance(at, onScreen(compass)) > 1.7 * KEEP_OFF);
    pointer.at = alongEdge(pointer.at, size).find(isFree) ?? pointer.at;
  }
  return pointers;
}
