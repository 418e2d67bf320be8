import type { Grid } from './grid.ts';
import type { Ground } from './ground.ts';
import { BARRED, NO_HEX, type Arm, type Hex } from './vocabulary.ts';

/** Where one side may go while a given set of the scenario's bans holds, and its way home. */
export class Limits {
  /** By hex: 1 where the scenario forbids entry (12). */
  readonly banned: Uint8Array;
  /** The row of the side's own map edge. */
  readonly edgeRow: number;
  private readonly grid: Grid;
  private readonly ground: Ground;
  private readonly homeward: Uint16Array[] = [];

  constructor(grid: Grid, ground: Ground, edgeRow: number, bannedColumns: readonly number[]) {
    this.grid = grid;
    this.ground = ground;
    this.edgeRow = edgeRow;
    this.banned = new Uint8Array(grid.size).map((_, hex) => Number(bannedColumns.includes(grid.column(hex))));
  }

  /** By hex: what a routed unit pays from there to its edge, ignoring counters (10.4). */
  costsToEdge(arm: Arm): Uint16Array {
    return (this.homeward[arm] ??= this.surveyHomeward(arm));
  }

  private surveyHomeward(arm: Arm): Uint16Array {
    const { grid, banned } = this;
    const steps = this.ground.runCost[arm];
    const costs = new Uint16Array(grid.size).fill(BARRED);
    const queue: Hex[] = Array.from({ length: grid.columns }, (_, i) => grid.at(this.edgeRow, i + 1));
    for (const hex of queue) costs[hex] = 0;
    for (const hex of queue) {
      if (banned[hex]) continue;
      for (let direction = 0; direction < 6; direction++) {
        const from = grid.neighbours[hex * 6 + direction];
        if (from === NO_HEX) continue;
        const cost = costs[hex] + steps[from * 6 + grid.direction(from, hex)];
        if (cost < costs[from]) {
          costs[from] = cost;
          queue.push(from);
        }
      }
    }
    return costs;
  }
}
