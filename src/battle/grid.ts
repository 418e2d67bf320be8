import type { MapData } from './schema/map.ts';
import { NO_HEX, type Hex } from './vocabulary.ts';

/** Axial steps to the six neighbours, clockwise from north-east: NE, E, SE, SW, W, NW. */
const STEP_Q = [1, 1, 0, -1, -1, 0];
const STEP_R = [-1, 0, 1, 1, 0, -1];

/** The size of the cache of `within`, in hexes. It needs a limit: at long range, one answer is most of the map. */
const MOST_CACHED = 2 ** 20;

export function opposite(direction: number): number {
  return (direction + 3) % 6;
}

/** The geometry of 0.2: pointy-top hexes, rows from the north, columns from the east. */
export class Grid {
  readonly rows: number;
  readonly columns: number;
  readonly size: number;
  /** The neighbour of `hex` in each direction, at `hex * 6 + direction`; `NO_HEX` off the map. */
  readonly neighbours: Int16Array;
  /** Axial coordinates: `q` grows to the east, `r` (the row number) to the south. */
  readonly q: Int16Array;
  readonly r: Int16Array;
  private readonly rowShift: number;
  private readonly discs: Hex[][][] = [];
  private cached = 0;

  constructor({ rows, columns, westernRows }: Pick<MapData, 'rows' | 'columns' | 'westernRows'>) {
    this.rows = rows;
    this.columns = columns;
    this.size = rows * columns;
    this.rowShift = westernRows === 'even' ? 0 : 1;
    this.r = Int16Array.from({ length: this.size }, (_, hex) => Math.floor(hex / columns) + 1);
    this.q = this.r.map((row, hex) => columns - this.column(hex) - ((row + this.rowShift) >> 1));
    this.neighbours = new Int16Array(this.size * 6);
    for (let hex = 0; hex < this.size; hex++) {
      for (let direction = 0; direction < 6; direction++) {
        this.neighbours[hex * 6 + direction] = this.shifted(hex, STEP_Q[direction], STEP_R[direction]);
      }
    }
  }

  column(hex: Hex): number {
    return (hex % this.columns) + 1;
  }

  at(row: number, column: number): Hex {
    const onMap = row >= 1 && row <= this.rows && column >= 1 && column <= this.columns;
    return onMap ? (row - 1) * this.columns + column - 1 : NO_HEX;
  }

  shifted(hex: Hex, dq: number, dr: number): Hex {
    const row = this.r[hex] + dr;
    return this.at(row, this.columns - (this.q[hex] + dq) - ((row + this.rowShift) >> 1));
  }

  /** The hex with this `RRCC` number, or `NO_HEX`. */
  parse(number: string): Hex {
    return /^\d{4}$/.test(number) ? this.at(Number(number.slice(0, 2)), Number(number.slice(2))) : NO_HEX;
  }

  name(hex: Hex): string {
    return String(this.r[hex] * 100 + this.column(hex)).padStart(4, '0');
  }

  distance(a: Hex, b: Hex): number {
    const dq = this.q[a] - this.q[b];
    const dr = this.r[a] - this.r[b];
    return (Math.abs(dq) + Math.abs(dr) + Math.abs(dq + dr)) >> 1;
  }

  /** The direction from a hex to its neighbour, or -1 if they are not neighbours. */
  direction(from: Hex, to: Hex): number {
    for (let direction = 0; direction < 6; direction++) {
      if (this.neighbours[from * 6 + direction] === to) return direction;
    }
    return -1;
  }

  /** The other hexes at most `radius` away, in ascending order. */
  within(hex: Hex, radius: number): readonly Hex[] {
    const discs = (this.discs[radius] ??= new Array<Hex[]>(this.size));
    if (discs[hex]) return discs[hex];
    const disc = this.disc(hex, radius);
    this.cached += disc.length;
    if (this.cached <= MOST_CACHED) discs[hex] = disc;
    else [this.discs.length, this.cached] = [0, 0];
    return disc;
  }

  isOnEdge(hex: Hex): boolean {
    const [row, column] = [this.r[hex], this.column(hex)];
    return row === 1 || row === this.rows || column === 1 || column === this.columns;
  }

  /** The hexes of each map edge that `hex` lies on. */
  edgesThrough(hex: Hex): Hex[] {
    const row = this.r[hex];
    const column = this.column(hex);
    const hexes = new Set<Hex>();
    if (row === 1 || row === this.rows) for (let c = 1; c <= this.columns; c++) hexes.add(this.at(row, c));
    if (column === 1 || column === this.columns) {
      for (let r = 1; r <= this.rows; r++) hexes.add(this.at(r, column));
    }
    return [...hexes];
  }

  /** A hex's centre with north up, in hex widths: `x` to the east, `y` to the south. */
  centre(hex: Hex): { x: number; y: number } {
    return { x: this.q[hex] + (this.r[hex] + this.rowShift) / 2, y: ((this.r[hex] - 1) * Math.sqrt(3)) / 2 };
  }

  private disc(hex: Hex, radius: number): Hex[] {
    const hexes: Hex[] = [];
    const row = this.r[hex];
    for (let dr = Math.max(-radius, 1 - row); dr <= Math.min(radius, this.rows - row); dr++) {
      for (let dq = Math.min(radius, radius - dr); dq >= Math.max(-radius, -radius - dr); dq--) {
        const other = this.shifted(hex, dq, dr);
        if (other !== NO_HEX && other !== hex) hexes.push(other);
      }
    }
    return hexes;
  }
}
