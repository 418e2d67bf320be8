import { Grid, NO_HEX, type Hex } from '../../../battle/index.ts';
import { allHexes, between, centreOf, corner, plus, type Point } from '../geometry.ts';

/** Rows and columns imagined around the map. Even, so that each row keeps its offset. */
const BEYOND = 2;

function clamp(value: number, most: number): number {
  return Math.min(most, Math.max(1, value));
}

/**
 * The corners around each patch of the hexes that are `inside`, with the patch on the right hand. A patch at the
 * map's edge runs on past it, as the country does.
 */
export function outlines(grid: Grid, inside: (hex: Hex) => boolean): Point[][] {
  const wide = new Grid({
    rows: grid.rows + 2 * BEYOND,
    columns: grid.columns + 2 * BEYOND,
    westernRows: grid.rows > 1 && grid.centre(grid.at(2, 1)).x > grid.centre(0).x ? 'odd' : 'even',
  });
  const [own, moved] = [centreOf(grid, 0), centreOf(wide, wide.at(1 + BEYOND, 1 + BEYOND))];
  const shift = { x: own.x - moved.x, y: own.y - moved.y };
  const within = (hex: Hex): boolean =>
    hex !== NO_HEX &&
    inside(grid.at(clamp(wide.r[hex] - BEYOND, grid.rows), clamp(wide.column(hex) - BEYOND, grid.columns)));

  const walked = new Set<number>();
  const walk = (hex: Hex, direction: number): Point[] => {
    const corners: Point[] = [];
    while (!walked.has(hex * 6 + direction)) {
      walked.add(hex * 6 + direction);
      corners.push(plus(plus(centreOf(wide, hex), shift), corner(direction)));
      const ahead = wide.neighbours[hex * 6 + ((direction + 1) % 6)];
      [hex, direction] = within(ahead) ? [ahead, (direction + 5) % 6] : [hex, (direction + 1) % 6];
    }
    return corners;
  };
  return allHexes(wide)
    .filter(within)
    .flatMap((hex) =>
      [0, 1, 2, 3, 4, 5].map((side) => (within(wide.neighbours[hex * 6 + side]) ? [] : walk(hex, side))),
    )
    .filter((corners) => corners.length > 0);
}

/** Draws each corner toward the line between its neighbours, which calms the zigzag of the hexsides. */
export function relaxed(corners: readonly Point[], share: number): Point[] {
  return corners.map((point, i) =>
    between(point, between(corners.at(i - 1)!, corners[(i + 1) % corners.length]), share),
  );
}

/** Removes the zigzag altogether (Taubin smoothing). The second pass gives a small patch its size back. */
export function smoothed(corners: readonly Point[]): Point[] {
  return relaxed(relaxed(corners, 0.45), -0.4);
}
