import { distance, HEX_WIDTH, type Box, type Point } from './geometry.ts';

/** A point `p` of the map is on the screen at `p * k + (x, y)`. */
export interface Framing extends Point {
  readonly k: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Each scale is written as the pixels across a hex, over the hex's width in the map's units. */
export const CLOSEST = 180 / HEX_WIDTH;
const COMFORTABLE = 72 / HEX_WIDTH;
/** A counter's figures can be read, and a thumb can tell a hex from the next. */
export const READABLE = 45 / HEX_WIDTH;
/** Below this a map is only glanced at: nobody plays on it. */
export const PLAYABLE = 24 / HEX_WIDTH;

/** A small window opens on this many hexes across, if they are readable so. */
const ACROSS = 8;
/** In pixels, from the middle of the first thing shown to the edge, so that no edge pointer covers it. */
const CLEARANCE = 58;

/** A subject as boxes of the map. No list of `needs` is empty. */
export interface Boxes {
  readonly needs: readonly (readonly Box[])[];
  readonly wishes: readonly Box[];
}

export function scaleToFit(box: Box, size: Size): number {
  return Math.min(size.width / box.width, size.height / box.height, CLOSEST);
}

export function middleOf(box: Box): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function centredOn(point: Point, k: number, size: Size): Framing {
  return { k, x: size.width / 2 - point.x * k, y: size.height / 2 - point.y * k };
}

export function isInFrame(box: Box, { x, y, k }: Framing, size: Size): boolean {
  const [left, top] = [box.x * k + x, box.y * k + y];
  return left >= 0 && top >= 0 && left + box.width * k <= size.width && top + box.height * k <= size.height;
}

export function padded({ x, y, width, height }: Box, padding: number): Box {
  return { x: x - padding, y: y - padding, width: width + 2 * padding, height: height + 2 * padding };
}

function withClearance(box: Box, k: number): Box {
  return padded(box, Math.max(0, CLEARANCE / k - box.width / 2));
}

function union(a: Box, b: Box): Box {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y };
}

/**
 * The best view of a subject. It starts from one box of the first need (one that `current` shows, if any) and
 * greedily adds the nearest boxes that still fit at a readable scale: one of each need, then the rest, then the
 * wishes. It departs from the scale that the player has `chosen` only to show one box of each need.
 */
export function frame(
  { needs, wishes }: Boxes,
  size: Size,
  current: Framing | null,
  chosen: number | null,
): Framing {
  const usual = Math.min(size.width, size.height) / ACROSS / HEX_WIDTH;
  const most = chosen ?? Math.min(COMFORTABLE, Math.max(READABLE, usual));
  const least = Math.min(READABLE, most);
  const [first, ...others] = needs;
  const anchor = first.find((box) => current && isInFrame(box, current, size)) ?? first[0];
  const nearestFirst = (boxes: readonly Box[]): Box[] =>
    boxes.toSorted(
      (a, b) => distance(middleOf(a), middleOf(anchor)) - distance(middleOf(b), middleOf(anchor)),
    );

  let held = withClearance(anchor, chosen ?? least);
  const takeIn = (box: Box, k: number): void => {
    // A little more than the box, which rounding could otherwise cut.
    const grown = union(held, padded(box, 4));
    if (scaleToFit(grown, size) >= k) held = grown;
  };
  for (const boxes of others) takeIn(nearestFirst(boxes)[0], least);
  const floor = Math.min(chosen ?? least, scaleToFit(held, size));
  for (const box of [...needs, wishes].flatMap(nearestFirst)) takeIn(box, floor);
  const k = Math.min(most, Math.max(floor, scaleToFit(padded(held, HEX_WIDTH / 2), size)));
  return centredOn(middleOf(held), Math.max(least, k), size);
}

/**
 * Whether a view is as good as the `best`, so that the map need not move. Just after a choice on the
 * map, one box of each need is enough.
 */
export function isGoodEnough(
  subject: Boxes,
  size: Size,
  view: Framing,
  best: Framing,
  isAfterMapChoice: boolean,
): boolean {
  const { needs, wishes } = subject;
  const seen = (boxes: readonly Box[], from: Framing): number =>
    boxes.filter((box) => isInFrame(box, from, size)).length;
  const all = [...needs.flat(), ...wishes];
  if (seen(all, view) === all.length) return true;
  return (
    seen(
      needs[0].map((box) => withClearance(box, view.k)),
      view,
    ) > 0 &&
    needs.every((boxes) => seen(boxes, view) > 0 || seen(boxes, best) === 0) &&
    (isAfterMapChoice || seen(all, view) >= seen(all, best))
  );
}
