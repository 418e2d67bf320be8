import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Grid } from '../../battle/index.ts';
import { allHexes, polyline, sheetBoxOf } from './geometry.ts';
import { gridLinesOf } from './map/HexGrid.tsx';

/** A picture of the printed map, and where it lies. */
export interface LaidScan {
  readonly url: string;
  /** Row by row, the 3 × 3 matrix that takes the picture's pixels to points of the map. */
  readonly projection: readonly number[];
}

/** The scan, under a hex grid and over the drawn map, which shows wherever the scan stops short. */
export function ScanLayer({ grid, scan: { url, projection } }: { grid: Grid; scan: LaidScan }): JSX.Element {
  const { x, y, width, height } = useMemo(() => sheetBoxOf(grid), [grid]);
  const gridLines = useMemo(() => gridLinesOf(grid, allHexes(grid)).map(polyline).join(''), [grid]);
  const [a, b, c, d, e, f, g, h, i] = projection;
  const matrix = [a, d, 0, g, b, e, 0, h, 0, 0, 1, 0, c, f, 0, i].join();
  const transform = `scale(var(--qb-scale)) translate(${-x}px, ${-y}px) matrix3d(${matrix})`;
  return (
    <>
      <div class="qb-scan">
        <img src={url} alt="" style={{ transform }} />
      </div>
      <svg viewBox={`${x} ${y} ${width} ${height}`}>
        <path class="qb-scan-grid" d={gridLines} />
      </svg>
    </>
  );
}
