import type { Grid } from './grid.ts';
import type { Hex } from './vocabulary.ts';

/** Flags the hexes near a set of hexes. It caches its last answer, since a movement step repeats the same query. */
export class Surroundings {
  private readonly grid: Grid;
  private readonly marked: Uint8Array;
  private last: { base: Uint8Array; centres: readonly Hex[]; radius: number } | null = null;

  constructor(grid: Grid) {
    this.grid = grid;
    this.marked = new Uint8Array(grid.size);
  }

  /** By hex: 1 if it is marked in `base`, or within `radius` of a centre. It holds until the next call. */
  of(base: Uint8Array, centres: readonly Hex[], radius: number): Uint8Array {
    const { marked, last } = this;
    const isAsked = last?.base === base && last.radius === radius && last.centres.length === centres.length;
    if (isAsked && centres.every((hex, index) => hex === last.centres[index])) return marked;
    this.last = { base, centres, radius };
    marked.set(base);
    for (const centre of centres) {
      marked[centre] = 1;
      const around = this.grid.within(centre, radius);
      for (let i = 0; i < around.length; i++) marked[around[i]] = 1;
    }
    return marked;
  }
}
