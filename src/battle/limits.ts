import { costField } from './cost-field.ts';
import type { Grid } from './grid.ts';
import type { Ground } from './ground.ts';
import { MOVER_NAMES, type Arm, type Hex } from './vocabulary.ts';

/** Where one side may go while a given set of the scenario's bans holds, and what its marches cost. */
export class Limits {
  /** By hex: 1 where the scenario forbids entry (12). */
  readonly banned: Uint8Array;
  /** The row of the side's own map edge. */
  readonly edgeRow: number;
  private readonly grid: Grid;
  private readonly ground: Ground;
  private readonly homeward: Uint16Array[] = [];
  private readonly marches = new Map<number, Uint16Array>();

  constructor(grid: Grid, ground: Ground, edgeRow: number, bannedColumns: readonly number[]) {
    this.grid = grid;
    this.ground = ground;
    this.edgeRow = edgeRow;
    this.banned = new Uint8Array(grid.size).map((_, hex) => Number(bannedColumns.includes(grid.column(hex))));
  }

  /** By hex: what a routed unit pays from there to its edge, ignoring counters (10.4). */
  costsToEdge(arm: Arm): Uint16Array {
    const { grid } = this;
    return (this.homeward[arm] ??= costField(
      grid,
      this.ground.runCost[arm],
      this.banned,
      Array.from({ length: grid.columns }, (_, i) => grid.at(this.edgeRow, i + 1)),
    ));
  }

  /** By hex: what a march from there to `goal` costs, ignoring counters. */
  costsTo(goal: Hex, arm: Arm): Uint16Array {
    const key = goal * MOVER_NAMES.length + arm;
    let costs = this.marches.get(key);
    if (!costs)
      this.marches.set(key, (costs = costField(this.grid, this.ground.stepCost[arm], this.banned, [goal])));
    return costs;
  }
}
