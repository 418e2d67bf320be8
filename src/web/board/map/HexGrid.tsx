import type { JSX } from 'preact';
import { NO_HEX, type Grid, type Hex } from '../../../battle/index.ts';
import type { Drawable } from '../drawable.ts';
import {
  allHexes,
  boxAround,
  centreOf,
  MARGIN,
  plus,
  polyline,
  sideOf,
  xy,
  type Point,
} from '../geometry.ts';
import { NUMBER_AT } from './layer.ts';
import { chained } from './roads-and-streams.ts';
import { loop } from './shapes.ts';

/** The sides of these hexes, each once, or the shared ones would be darker. */
export function gridLinesOf(grid: Grid, hexes: readonly Hex[]): [Point, Point][] {
  return hexes.flatMap((hex) =>
    [0, 1, 2, 3, 4, 5]
      .filter((direction) => direction < 3 || grid.neighbours[hex * 6 + direction] === NO_HEX)
      .map((direction) => sideOf(grid, hex, direction)),
  );
}

/** The hexes, their numbers, and a small mark under the number for each level above or below the usual. */
export function HexGrid({ battle: { grid, ground, data } }: { battle: Drawable }): JSX.Element {
  const hexes = allHexes(grid);
  const levelMarks = (hex: number): string => {
    const rise = ground.level[hex] - data.map.defaultLevel;
    return Array.from({ length: Math.abs(rise) }, (_, i) => {
      const at = plus(centreOf(grid, hex), { x: (i - (Math.abs(rise) - 1) / 2) * 8, y: NUMBER_AT.y - 10 });
      return `M${xy(at)}${rise > 0 ? 'm0-3l3.5 5.5h-7z' : 'm0 3l3.5-5.5h-7z'}`;
    }).join('');
  };
  const rows = Array.from({ length: grid.rows }, (_, row) => hexes.filter((hex) => grid.r[hex] === row + 1));
  return (
    <g>
      {rows.map((row) => (
        <>
          <path class="qb-grid" d={gridLinesOf(grid, row).map(polyline).join('')} />
          <path class="qb-level-marks" d={row.map(levelMarks).join('')} />
        </>
      ))}
      <g class="qb-numbers">
        {hexes.map((hex) => (
          <text {...plus(centreOf(grid, hex), { x: 0, y: NUMBER_AT.y + 3.5 })}>{grid.name(hex)}</text>
        ))}
      </g>
    </g>
  );
}

/** The margin and its ruled border. They cover whatever was drawn past the map's edge. */
export function Border({ grid }: { grid: Grid }): JSX.Element {
  const hexes = allHexes(grid);
  const rule = (padding: number): string => {
    const { x, y, width, height } = boxAround(grid, hexes, padding);
    return `M${xy({ x, y })}h${width}v${height}h${-width}z`;
  };
  const edge = hexes.flatMap((hex) =>
    [0, 1, 2, 3, 4, 5].flatMap((side) =>
      grid.neighbours[hex * 6 + side] === NO_HEX ? [sideOf(grid, hex, side)] : [],
    ),
  );
  return (
    <g>
      <path class="qb-beyond" d={rule(8) + chained(edge).map(loop).join('')} />
      <path class="qb-margin" d={rule(MARGIN + 2) + rule(8)} />
      <path class="qb-rule" d={rule(8) + rule(14)} />
      <path class="qb-rule qb-graduation" d={rule(11)} />
      <path class="qb-rule qb-heavy" d={rule(21)} />
    </g>
  );
}
