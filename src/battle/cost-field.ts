import { opposite, type Grid } from './grid.ts';
import { BARRED, NO_HEX, type Hex } from './vocabulary.ts';

/** A destination, with a cost that is added to every path that ends there. */
export interface Goal {
  readonly hex: Hex;
  readonly cost: number;
}

/**
 * By hex: the cheapest cost from there to any of the goals, ignoring counters and never entering a banned hex. `tolls`
 * adds a cost for entering each hex. The method is Bellman-Ford with a queue, from the goals outward.
 */
export function costField(
  grid: Grid,
  steps: Uint16Array,
  banned: Uint8Array,
  goals: readonly Goal[],
  tolls?: Float32Array,
): Float32Array {
  const { neighbours } = grid;
  const costs = new Float32Array(grid.size).fill(BARRED);
  const queued = new Uint8Array(grid.size);
  const queue = goals.map(({ hex }) => hex);
  for (const { hex, cost } of goals) costs[hex] = Math.min(costs[hex], cost);
  for (let next = 0; next < queue.length; next++) {
    const hex = queue[next];
    queued[hex] = 0;
    if (banned[hex]) continue;
    const onward = costs[hex] + (tolls ? tolls[hex] : 0);
    for (let direction = 0; direction < 6; direction++) {
      const from = neighbours[hex * 6 + direction];
      if (from === NO_HEX) continue;
      const cost = Math.fround(onward + steps[from * 6 + opposite(direction)]);
      if (cost >= costs[from]) continue;
      costs[from] = cost;
      if (!queued[from]) queue.push(from);
      queued[from] = 1;
    }
  }
  return costs;
}
