import type { Point } from '../geometry.ts';

/** A place as a style, not an attribute, so that CSS can glide to it. */
export function placedAt({ x, y }: Point, scale = 1): { transform: string } {
  return { transform: `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) scale(${scale})` };
}
