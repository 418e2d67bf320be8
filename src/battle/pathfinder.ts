import type { Grid } from './grid.ts';
import { MOST_FORCED_MARCH_RATE } from './schema/charts.ts';
import { BARRED, NO_HEX, POINT, type Hex } from './vocabulary.ts';

/** How one counter may travel. `blocked`, `shunned`, `stops` and `friends` are masks over `cells`. */
export interface Walk {
  readonly costs: Uint16Array;
  readonly budget: number;
  readonly banned: Uint8Array;
  readonly cells: readonly number[];
  /** Never entered. */
  readonly blocked: number;
  /** Entered only where there are friends. */
  readonly shunned: number;
  /** Entered, but not left. */
  readonly stops: number;
  readonly friends: number;
  /** The extra cost of passing through a hex that holds friends. */
  readonly throughFriends: number;
}

const MAX_BUDGET = 99 * MOST_FORCED_MARCH_RATE * POINT;

export function mayWalkInto(walk: Walk, hex: Hex): boolean {
  const cell = walk.cells[hex];
  if ((cell & walk.blocked) !== 0 || walk.banned[hex] !== 0) return false;
  return (cell & walk.shunned) === 0 || (cell & walk.friends) !== 0;
}

/**
 * Cheapest paths by Dijkstra's method over a bucket queue. It allocates nothing, and its cost depends on the
 * hexes reached, not on the map's size. The results hold until the next `begin`.
 */
export class Pathfinder {
  /** The first `count` entries are the hexes reached, cheapest first, without the origin. */
  readonly reached: Int16Array;
  count = 0;
  /** By hex: a scratch buffer for callers, which saves them an allocation. */
  readonly spare: Uint8Array;
  private readonly grid: Grid;
  private readonly cost: Uint16Array;
  private readonly parent: Int16Array;
  private readonly buckets = new Int32Array(MAX_BUDGET + 1);
  private readonly queuedHex: Int16Array;
  private readonly queuedNext: Int32Array;
  private queued = 0;
  private origin = NO_HEX;

  constructor(grid: Grid) {
    this.grid = grid;
    this.reached = new Int16Array(grid.size);
    this.spare = new Uint8Array(grid.size);
    this.cost = new Uint16Array(grid.size).fill(BARRED);
    this.parent = new Int16Array(grid.size);
    // A hex is queued at most once as a seed and once from each neighbour; slot 0 ends a bucket.
    this.queuedHex = new Int16Array(grid.size * 7 + 1);
    this.queuedNext = new Int32Array(grid.size * 7 + 1);
  }

  /** Starts a search from a hex, or from off the map with `NO_HEX`. Then `seed` the first steps, and `spread`. */
  begin(origin: Hex): void {
    const { cost, queuedHex } = this;
    for (let slot = 1; slot <= this.queued; slot++) cost[queuedHex[slot]] = BARRED;
    if (this.origin !== NO_HEX) cost[this.origin] = BARRED;
    if (origin !== NO_HEX) cost[origin] = 0;
    this.origin = origin;
    this.queued = 0;
    this.count = 0;
  }

  seed(hex: Hex, cost: number): void {
    if (cost >= this.cost[hex]) return;
    const slot = ++this.queued;
    this.cost[hex] = cost;
    this.parent[hex] = NO_HEX;
    this.queuedHex[slot] = hex;
    this.queuedNext[slot] = this.buckets[cost];
    this.buckets[cost] = slot;
  }

  /** Searches on from the seeds. With a `goal`, the results hold for that hex alone. */
  spread(walk: Walk, goal: Hex = NO_HEX): void {
    const { grid, cost, parent, buckets, queuedHex, queuedNext, reached } = this;
    const { neighbours } = grid;
    const { costs, budget, cells, stops, friends, throughFriends } = walk;
    let { count, queued } = this;
    search: for (let spent = 0; spent <= budget; spent++) {
      for (let slot = buckets[spent]; slot !== 0; slot = queuedNext[slot]) {
        const hex = queuedHex[slot];
        if (cost[hex] !== spent) continue;
        reached[count++] = hex;
        if (hex === goal) break search;
        const cell = cells[hex];
        if ((cell & stops) !== 0) continue;
        const leaving = (cell & friends) === 0 ? spent : spent + throughFriends;
        // No step costs less than half a point.
        if (leaving + (goal === NO_HEX ? 1 : grid.distance(hex, goal)) > budget) continue;
        for (let step = hex * 6, last = step + 6; step < last; step++) {
          const total = leaving + costs[step];
          if (total > budget) continue;
          const next = neighbours[step];
          if (total >= cost[next] || !mayWalkInto(walk, next)) continue;
          cost[next] = total;
          parent[next] = hex;
          queuedHex[++queued] = next;
          queuedNext[queued] = buckets[total];
          buckets[total] = queued;
        }
      }
    }
    for (let spent = 0; spent <= budget; spent++) buckets[spent] = 0;
    this.count = count;
    this.queued = queued;
  }

  hexes(): Hex[] {
    const hexes: Hex[] = [];
    for (let i = 0; i < this.count; i++) hexes.push(this.reached[i]);
    return hexes;
  }

  /** In half points; `BARRED` if the search did not get there. */
  costTo(hex: Hex): number {
    return this.cost[hex];
  }

  /** The hexes entered on the way to one that was reached. */
  pathTo(hex: Hex): Hex[] {
    const path: Hex[] = [];
    for (let at = hex; at !== NO_HEX && at !== this.origin; at = this.parent[at]) path.push(at);
    return path.reverse();
  }
}
