import { costField } from './cost-field.ts';
import type { Grid } from './grid.ts';
import type { Ground } from './ground.ts';
import type { Arm } from './vocabulary.ts';

/** The hexes that a scenario bans for one side on a turn, and the cost of running from each hex to its map edge. */
export class Bounds {
  /** The row of the side's own map edge. */
  readonly edgeRow: number;
  private readonly grid: Grid;
  private readonly ground: Ground;
  private readonly bannedColumns: readonly number[];
  private readonly toEdge: Float32Array[] = [];
  private bannedHexes: Uint8Array | undefined = undefined;

  constructor(grid: Grid, ground: Ground, edgeRow: number, bannedColumns: readonly number[]) {
    this.grid = grid;
    this.ground = ground;
    this.edgeRow = edgeRow;
    this.bannedColumns = bannedColumns;
  }

  /** By hex: 1 where the scenario forbids entry (12). Built lazily, since each turn may have bans of its own. */
  get banned(): Uint8Array {
    return (this.bannedHexes ??= this.markBanned());
  }

  /** By hex: what a routed unit pays from there to its edge, ignoring counters (10.4). */
  costsToEdge(arm: Arm): Float32Array {
    const { grid } = this;
    return (this.toEdge[arm] ??= costField(
      grid,
      this.ground.runCost[arm],
      this.banned,
      Array.from({ length: grid.columns }, (_, i) => ({ hex: grid.at(this.edgeRow, i + 1), cost: 0 })),
    ));
  }

  private markBanned(): Uint8Array {
    const { size, columns } = this.grid;
    const banned = new Uint8Array(size);
    for (const column of this.bannedColumns)
      for (let hex = column - 1; hex < size; hex += columns) banned[hex] = 1;
    return banned;
  }
}
