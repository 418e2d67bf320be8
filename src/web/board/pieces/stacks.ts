import { GUNS, type Hex } from '../../../battle/index.ts';
import type { Drawable } from '../drawable.ts';
import type { Point } from '../geometry.ts';
import type { CounterScene } from '../scene.ts';

export interface Stack {
  readonly hex: Hex;
  /** From the bottom up. */
  readonly counters: readonly CounterScene[];
  readonly fanned: boolean;
}

/** From one counter of a fan to the next. */
const PITCH = 66;

/** Guns lie under troops. The order never changes in a game: moving an element would cut its glide short. */
export function byLayer({ units }: Drawable): (a: CounterScene, b: CounterScene) => number {
  return (a, b) => Number(units[b.unit].arm === GUNS) - Number(units[a.unit].arm === GUNS) || a.unit - b.unit;
}

export function drawnStacks(counters: readonly CounterScene[], opened: Hex | null): Map<Hex, Stack> {
  return new Map(
    [...new Set(counters.map(({ hex }) => hex))].map((hex) => {
      const here = counters.filter((counter) => counter.hex === hex);
      const wanted = hex === opened || here.some(({ emphasis }) => emphasis === 'selected');
      return [hex, { hex, counters: here, fanned: wanted && here.length > 1 }];
    }),
  );
}

/** Where a counter lies from its hex's centre. A fan is two wide, to keep off the middles of the hexes around. */
export function offsetInStack(index: number, count: number, fanned: boolean): Point {
  if (!fanned) {
    const step = index - (count - 1) / 2;
    const spread = count > 2 ? 0.75 : 1;
    return { x: step * 9 * spread, y: step * 14 * spread };
  }
  const alone = index === count - 1 && count % 2 === 1;
  const rows = Math.ceil(count / 2);
  return { x: alone ? 0 : ((index % 2) - 0.5) * PITCH, y: (Math.floor(index / 2) - (rows - 1) / 2) * PITCH };
}
