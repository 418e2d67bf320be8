import { Grid, NO_HEX } from '../../../battle/index.ts';
import type { Layout } from '../../../battle/schema/map.ts';
import { centreOf, distance, HEX_WIDTH, plus, polar, sheetBoxOf } from '../../board/geometry.ts';
import {
  determinant,
  fit,
  project,
  type PointPair,
  type Model,
  type Projection,
} from '../../board/projection.ts';
import type { Anchor } from './scans.ts';

function matchesOf(grid: Grid, anchors: readonly Anchor[]): PointPair[] {
  return anchors
    .filter(({ hex }) => grid.parse(hex) !== NO_HEX)
    .map(({ hex, x, y }) => ({ from: centreOf(grid, grid.parse(hex)), to: { x, y } }));
}

/**
 * Whether the whole map is in front of the projection's horizon. A wrong hex number can put part of it behind, where
 * it cannot be drawn.
 */
function isInFront(grid: Grid, [, , , , , , g, h, i]: Projection): boolean {
  const { x, y, width, height } = sheetBoxOf(grid);
  return [x, x + width].every((across) => [y, y + height].every((down) => g * across + h * down + i > 0.2));
}

/**
 * The projection from the map to the picture, by the most general model that the anchors determine. Null with fewer
 * than two.
 */
export function align(grid: Grid, anchors: readonly Anchor[]): Projection | null {
  const matches = matchesOf(grid, anchors);
  const fits = (['slanted', 'stretched', 'turned'] as const).map((model) => fit(matches, model));
  return fits.find((found) => found && isInFront(grid, found)) ?? null;
}

/** In hexes: how far each mark lies from its hex, under the best fit. Null if the marks do not hold the model. */
function errorsOf(matches: readonly PointPair[], model: Model): number[] | null {
  const back = fit(
    matches.map(({ from, to }) => ({ from: to, to: from })),
    model,
  );
  return back && matches.map(({ from, to }) => distance(from, project(back, to)) / HEX_WIDTH);
}

function worstError(matches: readonly PointPair[], model: Model): number {
  return Math.max(...(errorsOf(matches, model) ?? [Infinity]));
}

/** Every variant of the marks in which one of them is moved to a neighbouring hex. */
function slipsOf(matches: readonly PointPair[]): PointPair[][] {
  return matches.flatMap(({ from, to }, index) =>
    [30, 90, 150, 210, 270, 330].map((bearing) =>
      matches.with(index, { from: plus(from, polar(bearing, HEX_WIDTH)), to }),
    ),
  );
}

/** In hexes: the error of a careful click, and the most that a click on the right hex can have. */
const CLOSE = 0.12;
const FAR = 0.3;
/** In hexes squared: the least gap between two sums of squared errors that imprecise clicks cannot explain. */
const CLEARLY = 0.02;
/** Four marks fit a photograph whatever their numbers. */
const FEWEST_CHECKED = 5;

/** By how much the marks fit better as they are than in the best of some other readings. */
function leadOver(rivals: readonly PointPair[][], own: readonly PointPair[], model: Model): number {
  const squares = (matches: readonly PointPair[]): number =>
    errorsOf(matches, model)?.reduce((sum, error) => sum + error ** 2, 0) ?? Infinity;
  return Math.min(...rivals.map(squares)) - squares(own);
}

/** `unchecked`: the marks place the grid, but would fit as well if one were wrong. */
type AlignmentCheck = 'tooFew' | 'unchecked' | 'laid' | 'otherOffset' | 'mirrored' | 'astray';

/**
 * What the anchors say of the grid. A close fit is no proof, since a slant can take up a wrong corner: the grid is
 * laid only if the marks fit clearly worse with any one of them a hex away, and with the other rows offset.
 */
export function checkAlignment(layout: Layout, anchors: readonly Anchor[]): AlignmentCheck {
  const grid = new Grid(layout);
  const found = align(grid, anchors);
  if (!found) return 'tooFew';
  if (determinant(found) < 0) return 'mirrored';
  const own = matchesOf(grid, anchors);
  const offset = matchesOf(
    new Grid({ ...layout, westernRows: layout.westernRows === 'even' ? 'odd' : 'even' }),
    anchors,
  );
  // A model can be tested only with more marks than it needs.
  const doubted = (['turned', 'stretched', 'slanted'] as const).slice(0, own.length - 2);
  const model = doubted.find((each) => Math.min(worstError(own, each), worstError(offset, each)) < CLOSE);
  if (model && worstError(own, model) > CLOSE && leadOver([offset], own, model) < -CLEARLY)
    return 'otherOffset';
  if (own.length < FEWEST_CHECKED) return worstError(own, 'turned') > 3 ? 'astray' : 'unchecked';

  const freest = doubted.findLast((each) => errorsOf(own, each)) ?? 'turned';
  const rivals = [offset, ...slipsOf(own)];
  const lead = leadOver(rivals, own, freest);
  if (worstError(own, freest) > FAR || lead < -CLEARLY) return 'astray';
  const isFlat = worstError(own, 'stretched') < CLOSE && leadOver(rivals, own, 'stretched') > CLEARLY;
  return isFlat || (freest === 'slanted' && lead > CLEARLY) ? 'laid' : 'unchecked';
}

/**
 * The hexes to ask for, as shares of the way south and west. The first five stand in a ring, where each checks the
 * others: four corners and the middle do not, since a corner can slide along its diagonal unnoticed. Rows of both
 * parities show the offset.
 */
const ASKED = [
  { south: 0, west: 0.75, isOdd: false },
  { south: 1, west: 0.5, isOdd: false },
  { south: 0.62, west: 0, isOdd: true },
  { south: 0.62, west: 1, isOdd: false },
  { south: 0, west: 0.2, isOdd: true },
  { south: 1, west: 0, isOdd: false },
  { south: 1, west: 1, isOdd: true },
  { south: 0.4, west: 0.5, isOdd: false },
];

export function nextAnchor(grid: Grid, anchors: readonly Anchor[]): string {
  // A hex on the rim is often cut, or under the frame.
  const inside = (share: number, count: number): number =>
    count < 4 ? 1 + Math.round(share * (count - 1)) : 2 + Math.round(share * (count - 3));
  const numbers = ASKED.map(({ south, west, isOdd }) => {
    const near = inside(south, grid.rows);
    const row = near % 2 === Number(isOdd) ? near : near + (south < 0.5 ? 1 : -1);
    return grid.name(grid.at(Math.max(1, Math.min(row, grid.rows)), inside(west, grid.columns)));
  });
  return numbers.find((number) => anchors.every(({ hex }) => hex !== number)) ?? '';
}
