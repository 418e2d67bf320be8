import { Grid, NO_HEX } from '../../../battle/index.ts';
import { centreOf, distance, HEX_WIDTH, sheetOf } from '../../board/geometry.ts';
import type { Layout } from '../map/regrid.ts';
import type { Anchor } from '../storage/scans.ts';
import { determinant, fit, inverse, project, type Match, type Model, type Projection } from './projection.ts';

function matchesOf(grid: Grid, anchors: readonly Anchor[]): Match[] {
  return anchors
    .filter(({ hex }) => grid.parse(hex) !== NO_HEX)
    .map(({ hex, x, y }) => ({ from: centreOf(grid, grid.parse(hex)), to: { x, y } }));
}

/** A wrong number can bend the map past its own horizon, where nothing can be drawn. */
function isInFront(grid: Grid, [, , , , , , g, h, i]: Projection): boolean {
  const { x, y, width, height } = sheetOf(grid);
  return [x, x + width].every((across) => [y, y + height].every((down) => g * across + h * down + i > 0.2));
}

/** From the map to the picture, by the freest model that the anchors hold firm. Null with fewer than two. */
export function align(grid: Grid, anchors: readonly Anchor[]): Projection | null {
  const matches = matchesOf(grid, anchors);
  const fits = (['slanted', 'stretched', 'turned'] as const).map((model) => fit(matches, model));
  return fits.find((found) => found && isInFront(grid, found)) ?? null;
}

/** In hexes: how far the worst anchor lies from its hex. */
function misfit(grid: Grid, anchors: readonly Anchor[], model: Model): number | null {
  const matches = matchesOf(grid, anchors);
  const found = fit(matches, model);
  if (!found) return null;
  return Math.max(...matches.map(({ from, to }) => distance(from, project(inverse(found), to)))) / HEX_WIDTH;
}

/** In hexes: what a careful click stays within. */
const CLOSE = 0.12;

export type Verdict = 'tooFew' | 'laid' | 'otherOffset' | 'mirrored' | 'astray';

/** What the anchors say of the grid. A model can only be doubted with more anchors than it needs. */
export function judge(layout: Layout, anchors: readonly Anchor[]): Verdict {
  const grid = new Grid(layout);
  const found = align(grid, anchors);
  if (!found) return 'tooFew';
  if (determinant(found) < 0) return 'mirrored';
  const other = new Grid({ ...layout, westernRows: layout.westernRows === 'even' ? 'odd' : 'even' });
  const doubted = (['turned', 'stretched', 'slanted'] as const).slice(0, matchesOf(grid, anchors).length - 2);
  for (const model of doubted) {
    const [own, others] = [misfit(grid, anchors, model), misfit(other, anchors, model)];
    if (own === null || others === null) continue;
    if (others < CLOSE && own > Math.max(CLOSE, 2 * others)) return 'otherOffset';
    if (own < CLOSE) return 'laid';
  }
  // Three or four anchors fit any photograph, however slanted; only a gross misfit tells of a wrong number.
  const [model, tolerance] =
    doubted.length > 2 ? (['slanted', 3 * CLOSE] as const) : (['turned', 3] as const);
  return (misfit(grid, anchors, model) ?? 0) > tolerance ? 'astray' : 'laid';
}

/** The hex to ask for next: by each corner in turn, since anchors far apart hold best, then in the middle. */
export function nextAnchor(grid: Grid, anchors: readonly Anchor[]): string {
  const [top, east] = [Math.min(2, grid.rows), Math.min(2, grid.columns)];
  const [bottom, west] = [Math.max(1, grid.rows - 1), Math.max(1, grid.columns - 1)];
  // The last is in a row of the other parity, which is what shows the offset.
  const middle = [Math.floor(grid.rows / 4) * 2 + 1, Math.ceil(grid.columns / 2)];
  const numbers = [[top, west], [bottom, east], [top, east], [bottom, west], middle].map(([row, column]) =>
    grid.name(grid.at(row, column)),
  );
  return numbers.find((number) => anchors.every(({ hex }) => hex !== number)) ?? '';
}
