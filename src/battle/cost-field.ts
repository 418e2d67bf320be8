import { opposite, type Grid } from './grid.ts';
import { BARRED, NO_HEX, type Hex } from './vocabulary.ts';

/** By hex: the cheapest cost from there to any of the goals, ignoring counters and never entering a banned hex. */
export function costField(
  grid: Grid,
  steps: Uint16Array,
  banned: Uint8Array,
  goals: readonly Hex[],
): Uint16Array {
  const costs = new Uint16Array(grid.size).fill(BARRED);
  const queue = [...goals];
  for (const hex of goals) costs[hex] = 0;
  for (const hex of queue) {
    if (banned[hex]) continue;
    for (let direction = 0; direction < 6; direction++) {
      const from = grid.neighbours[hex * 6 + direction];
      if (from === NO_HEX) continue;
      const cost = costs[hex] + steps[from * 6 + opposite(direction)];
      if (cost < costs[from]) {
        costs[from] = cost;
        queue.push(from);
      }
    }
  }
  return costs;
}
