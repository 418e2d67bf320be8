import type { Point } from '../geometry.ts';

/** A position as a CSS transform, not an SVG attribute, so that a transition can animate it. */
export function placedAt({ x, y }: Point, scale = 1): { transform: string } {
  return { transform: `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) scale(${scale})` };
}
