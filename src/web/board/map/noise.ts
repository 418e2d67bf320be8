// Repeatable randomness, which makes the map look hand-drawn.
import { plus, polar, type Point } from '../geometry.ts';

function hashed(x: number, y: number, salt: number): number {
  let hash = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1);
  hash = Math.imul(hash ^ (hash >>> 15) ^ Math.imul(salt + 1, 0x9e3779b1), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** From 0 up to 1, and always the same for one place and `salt`: the map looks hand-drawn but never changes. */
export function noiseAt({ x, y }: Point, salt = 0): number {
  return hashed(Math.round(x), Math.round(y), salt);
}

export function jittered(point: Point, most: number): Point {
  return plus(point, polar(noiseAt(point, 1) * 360, Math.sqrt(noiseAt(point, 2)) * most));
}

function eased(share: number): number {
  return share * share * (3 - 2 * share);
}

/** Value noise: from -1 to 1, changing smoothly over about `span`. */
export function smoothNoise({ x, y }: Point, span: number, salt = 0): number {
  const column = Math.floor(x / span);
  const row = Math.floor(y / span);
  const east = eased(x / span - column);
  const south = eased(y / span - row);
  const above = hashed(column, row, salt) * (1 - east) + hashed(column + 1, row, salt) * east;
  const below = hashed(column, row + 1, salt) * (1 - east) + hashed(column + 1, row + 1, salt) * east;
  return 2 * (above * (1 - south) + below * south) - 1;
}

/** Unlike `jittered`, it moves neighbouring points alike, so that a line bends and stays whole. */
export function warped(point: Point, span: number, most: number): Point {
  return plus(point, { x: smoothNoise(point, span, 1) * most, y: smoothNoise(point, span, 2) * most });
}
