import type { Grid, Hex } from '../../battle/index.ts';
import type { Size, View } from './framing.ts';
import { bearingOf, centreOf, covers, distance, type Point } from './geometry.ts';

/** In pixels: a thumb's width. */
export const POINTER_SIZE = 44;

/** A place at the window's edge that stands for things out of view. */
export interface EdgePointer {
  readonly at: Point;
  readonly bearing: number;
  /** One of each thing, the nearest first. */
  readonly hexes: Hex[];
}

/** Pointers toward those lists that have no hex in view. Those that would touch become one. */
export function pointersTo(
  grid: Grid,
  lists: readonly (readonly Hex[])[],
  { x, y, k }: View,
  size: Size,
): EdgePointer[] {
  const middle = { x: size.width / 2, y: size.height / 2 };
  const onScreen = (hex: Hex): Point => {
    const centre = centreOf(grid, hex);
    return { x: centre.x * k + x, y: centre.y * k + y };
  };
  const nearer = (a: Hex, b: Hex): number => distance(middle, onScreen(a)) - distance(middle, onScreen(b));
  const unseen = lists
    .filter(
      (hexes) => hexes.length > 0 && !hexes.some((hex) => covers({ x: 0, y: 0, ...size }, onScreen(hex))),
    )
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
    const touched = pointers.find(
      (other) => Math.max(Math.abs(other.at.x - at.x), Math.abs(other.at.y - at.y)) < POINTER_SIZE,
    );
    if (touched) touched.hexes.push(hex);
    else pointers.push({ at, bearing: bearingOf(middle, to), hexes: [hex] });
  }
  return pointers;
}
