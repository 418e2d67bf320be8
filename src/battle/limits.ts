import { costField } from './cost-field.ts';
import type { Grid } from './grid.ts';
import type { Ground } from './ground.ts';
import type { Arm } from './vocabulary.ts';

/** Where one side may go while a given set of the scenario's bans holds, and what its runs cost. */
export class Limits {
  /** By hex: 1 where the scenario forbids entry (12). */
  readonly banned: Uint8Array;
  /** The row of the side's own map edge. */
  readonly edgeRow: number;
  private readonly grid: Grid;
  private readonly ground: Ground;
  private readonly homeward: Float32Array[] = [];

  constructor(grid: Grid, ground: Ground, edgeRow: number, bannedColumns: readonly number[]) {
    this.grid = grid;
    this.ground = ground;
    this.edgeRow = edgeRow;
    this.banned = new Uint8Array(grid.size);
    for (const column of new Set(bannedColumns))
      for (let hex = column - 1; hex < grid.size; hex += grid.columns) this.banned[hex] = 1;
  }

  /** By hex: what a routed unit pays from there to its edge, ignoring counters (10.4). */
  costsToEdge(arm: Arm): Float32Array {
    const { grid } = this;
    return (this.homeward[arm] ??= costField(
      grid,
      this.ground.runCost[arm],
      this.banned,
      Array.from({ length: grid.columns }, (_, i) => ({ hex: grid.at(this.edgeRow, i + 1), cost: 0 })),
    ));
  }
}
