import { SIDES, type BySide, type Hex, type Side } from '../../battle/index.ts';
import type { Situation } from '../../rules/index.ts';

/** In hexes: the radius of the short-range influence, and of the long-range one. */
const NEAR = 3;
export const ABOUT = 7;
/** What reads as 1: about two ordinary battalions one hex off, and about five within a move. */
const FULL_NEAR = 240;
const FULL_ABOUT = 600;

/** One integer holds the counts of units within 1, 2, 3 and 4 hexes, a byte each. */
const COUNTED = 4;
/** By distance: what a unit adds to those counts. */
const COUNTS = [0x01010101, 0x01010101, 0x01010100, 0x01010000, 0x01000000];

/**
 * An influence map: each side's weight, fading with distance. It holds integers, so removing a unit undoes adding it
 * exactly.
 */
export class Influence {
  private readonly nearby: BySide<Int32Array>;
  private readonly around: BySide<Int32Array>;

  private readonly counts: BySide<Int32Array>;

  constructor(s: Situation) {
    const bySide = (): BySide<Int32Array> => [
      new Int32Array(s.battle.grid.size),
      new Int32Array(s.battle.grid.size),
    ];
    this.nearby = bySide();
    this.around = bySide();
    this.counts = bySide();
    for (const { hex } of s.scenario.objectives) for (const side of SIDES) this.add(s, side, hex, 0, 1);
  }

  /** Adds a unit of this weight, or with a count of -1 takes it away. */
  add({ battle: { grid } }: Situation, side: Side, hex: Hex, weight: number, count: 1 | -1): void {
    if (hex < 0) return;
    const nearby = this.nearby[side];
    const around = this.around[side];
    const counts = this.counts[side];
    const signed = count * weight;
    nearby[hex] += NEAR * signed;
    around[hex] += ABOUT * signed;
    counts[hex] += count * COUNTS[0];
    const disc = grid.within(hex, weight === 0 ? COUNTED : ABOUT);
    for (let index = 0; index < disc.length; index++) {
      const other = disc[index];
      const distance = grid.distance(hex, other);
      around[other] += (ABOUT + 1 - distance) * signed;
      if (distance > COUNTED) continue;
      counts[other] += count * COUNTS[distance];
      nearby[other] += (NEAR + 1 - distance) * signed;
    }
  }

  /** False only if no unit of the side, and no objective, is this near a hex. */
  mayBeWithin(side: Side, hex: Hex, distance: number): boolean {
    return distance > COUNTED || (this.counts[side][hex] & (0xff << (8 * (distance - 1)))) !== 0;
  }

  /** `own` is a weight in the hex itself to leave out. */
  near(side: Side, hex: Hex, own = 0): number {
    return Math.sqrt((this.nearby[side][hex] - NEAR * own) / FULL_NEAR);
  }

  about(side: Side, hex: Hex, own = 0): number {
    return Math.sqrt((this.around[side][hex] - ABOUT * own) / FULL_ABOUT);
  }
}
