import { HEX_WIDTH, type Box, type Point } from './geometry.ts';

/** A point `p` of the map is on the screen at `p * k + (x, y)`. */
export interface View extends Point {
  readonly k: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Scales, from the pixels that a hex takes. */
const READABLE = 48 / HEX_WIDTH;
const COMFORTABLE = 72 / HEX_WIDTH;
export const CLOSEST = 180 / HEX_WIDTH;

export function scaleToFit(box: Box, size: Size): number {
  return Math.min(size.width / box.width, size.height / box.height, CLOSEST);
}

export function middleOf(box: Box): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function centredOn(point: Point, k: number, size: Size): View {
  return { k, x: size.width / 2 - point.x * k, y: size.height / 2 - point.y * k };
}

export function inSight(box: Box, { x, y, k }: View, size: Size): boolean {
  const [left, top] = [box.x * k + x, box.y * k + y];
  return left >= 0 && top >= 0 && left + box.width * k <= size.width && top + box.height * k <= size.height;
}

function union(boxes: readonly Box[], padding: number): Box {
  const x = Math.min(...boxes.map((box) => box.x)) - padding;
  const y = Math.min(...boxes.map((box) => box.y)) - padding;
  const width = Math.max(...boxes.map((box) => box.x + box.width)) + padding - x;
  return { x, y, width, height: Math.max(...boxes.map((box) => box.y + box.height)) + padding - y };
}

/**
 * A readable view of the boxes, as near to the `current` scale as they allow. Where they are too far apart,
 * it shows as many as it can: the middle of them all could be empty ground.
 */
export function frame(boxes: readonly Box[], size: Size, current: number | null): View {
  const wanted = current !== null && current >= READABLE ? current : COMFORTABLE;
  const k = Math.max(READABLE, Math.min(wanted, scaleToFit(union(boxes, HEX_WIDTH / 2), size)));
  const seenFrom = (box: Box): Box[] => {
    const view = centredOn(middleOf(box), k, size);
    return boxes.filter((other) => inSight(other, view, size));
  };
  const most = [union(boxes, 0), ...boxes].map(seenFrom).reduce((a, b) => (b.length > a.length ? b : a));
  return centredOn(middleOf(union(most.length > 0 ? most : boxes, 0)), k, size);
}
