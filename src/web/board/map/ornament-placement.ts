import { NO_HEX, type Hex } from '../../../battle/index.ts';
import type { Drawable } from '../drawable.ts';
import { allHexes, boxAround, centreOf, distance, type Box, type Point } from '../geometry.ts';
import { MARGIN_LINE, type Label } from './lettering.ts';
import type { RoadsAndStreams } from './roads-and-streams.ts';

export interface OrnamentPoint extends Point {
  /** Where the hexes have no room for it, an ornament takes a smaller form in the margin. */
  readonly inMargin: boolean;
}

/** Null where the sheet is too small to carry one. */
type Ornaments = Record<'title' | 'north' | 'scale', OrnamentPoint | null>;

/** Half the width and height of the title's cartouche, and of the compass rose. */
export const CARTOUCHE: Point = { x: 275, y: 128 };
const ROSE: Point = { x: 95, y: 95 };
/** Half the width that each ornament takes in the margin. */
export const IN_MARGIN = { title: 170, scale: 215, north: 25 };

function overlaps(at: Point, half: Point, point: Point, gap: Point): boolean {
  return Math.abs(point.x - at.x) < half.x + gap.x && Math.abs(point.y - at.y) < half.y + gap.y;
}

function holds({ x, y, width, height }: Box, at: Point, half: Point): boolean {
  return at.x - half.x > x && at.x + half.x < x + width && at.y - half.y > y && at.y + half.y < y + height;
}

/** Finds room for the title and the compass on level, empty ground near a corner, and for the scale below. */
export function placeOrnaments(
  { grid, ground }: Drawable,
  lines: RoadsAndStreams,
  labels: readonly Label[],
): Ornaments {
  const hexes = allHexes(grid);
  const field = boxAround(grid, hexes);
  const [west, east, north, south] = [field.x, field.x + field.width, field.y, field.y + field.height];
  const corners = [north, south].flatMap((y) => [east, west].map((x) => ({ x, y })));
  const isFeature = (hex: Hex): boolean =>
    ground.terrain[hex] !== 'clear' ||
    grid.neighbours
      .subarray(hex * 6, hex * 6 + 6)
      .some((next) => next !== NO_HEX && ground.level[next] !== ground.level[hex]);
  const taken = [
    ...hexes.filter(isFeature).map((hex) => ({ at: centreOf(grid, hex), gap: { x: 45, y: 45 } })),
    ...[...lines.onWays, ...lines.onWaters].map((at) => ({ at, gap: { x: 30, y: 30 } })),
    ...labels.map((at) => ({ at, gap: { x: at.text.length * at.size * 0.32, y: at.size } })),
  ];
  const claim = (spots: readonly Point[], half: Point, inMargin: boolean): OrnamentPoint | null => {
    const spot = spots.find((each) => !taken.some(({ at, gap }) => overlaps(each, half, at, gap)));
    if (spot) taken.push({ at: spot, gap: { x: half.x + 20, y: half.y + 20 } });
    return spot ? { ...spot, inMargin } : null;
  };

  const inset = boxAround(grid, hexes, -50);
  const onGround = (half: Point): OrnamentPoint | null => {
    const spots = hexes
      .map((hex) => centreOf(grid, hex))
      .filter((at) => holds(inset, at, half))
      .map((at) => ({ at, far: Math.min(...corners.map((corner) => distance(corner, at))) }))
      // The middle of the map is where the fighting is.
      .filter(({ far }) => far < Math.min(field.width, field.height) / 3)
      .sort((a, b) => a.far - b.far);
    return claim(
      spots.map(({ at }) => at),
      half,
      false,
    );
  };
  const inMargin = (half: number, edges: readonly number[]): OrnamentPoint | null => {
    const count = Math.max(0, Math.ceil((field.width - 2 * half) / 50));
    const spots = edges.flatMap((y) =>
      Array.from({ length: count }, (_, i) => ({ x: west + half + i * 50, y })),
    );
    return claim(spots, { x: half, y: 0 }, true);
  };
  const edges = [north - MARGIN_LINE, south + MARGIN_LINE];
  return {
    title: onGround(CARTOUCHE) ?? inMargin(IN_MARGIN.title, edges),
    scale: inMargin(IN_MARGIN.scale, edges.toReversed()),
    north: onGround(ROSE) ?? inMargin(IN_MARGIN.north, edges),
  };
}
