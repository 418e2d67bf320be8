import { NO_HEX, type Grid, type Hex, type Hexside, type Road, type Terrain } from '../../../battle/index.ts';
import type { MapData } from '../../../battle/schema/map.ts';
import { between, centreOf, distance, hexAt, type Point } from '../../board/geometry.ts';
import { withHexside, withLevel, withRoad, withTerrain, type Pair } from '../edits/paint.ts';
import { wayTo } from '../edits/regrid.ts';

/** What a stroke lays down. A `kind` of null rubs out. */
export type Tool =
  | { readonly layer: 'terrain'; readonly kind: Terrain }
  | { readonly layer: 'level'; readonly kind: number }
  | { readonly layer: 'hexside'; readonly kind: Hexside | null }
  | { readonly layer: 'road'; readonly kind: Road | null };

export type Link = readonly [Hex, Hex];

/** What a stroke has touched: hexes for terrain and levels, pairs of neighbours for hexsides and roads. */
export interface Touched {
  readonly hexes: readonly Hex[];
  readonly links: readonly Link[];
}

/** In units of the map. A drag takes a hex or a hexside only when it passes this near its middle. */
const NEAR = { hex: 44, hexside: 19 };
/** A tap this near a hex's centre means the hex, and none of its sides. */
const CENTRE_RADIUS = 24;
const TAP = 14;
const STRIDE = 6;

/** Interpolates between pointer events, so that a fast stroke skips no hex. */
function filledIn(trail: readonly Point[]): Point[] {
  return trail.flatMap((to, i) => {
    const from = trail[Math.max(0, i - 1)];
    const steps = Math.max(1, Math.ceil(distance(from, to) / STRIDE));
    return Array.from({ length: steps }, (_, step) => between(from, to, (step + 1) / steps));
  });
}

function nearestSide(grid: Grid, hex: Hex, point: Point): { link: Link; far: number } | undefined {
  return [...grid.neighbours.subarray(hex * 6, hex * 6 + 6)]
    .filter((other) => other !== NO_HEX)
    .map((other) => ({
      link: [Math.min(hex, other), Math.max(hex, other)] as const,
      far: distance(between(centreOf(grid, hex), centreOf(grid, other)), point),
    }))
    .sort((a, b) => a.far - b.far)[0];
}

export function touchedBy(grid: Grid, { layer }: Tool, trail: readonly Point[]): Touched {
  const isTap = trail.every((point) => distance(point, trail[0]) < TAP);
  const spots = (isTap ? trail.slice(0, 1) : filledIn(trail)).flatMap((point) => {
    const hex = hexAt(grid, point);
    return hex === null ? [] : [{ point, hex, fromCentre: distance(centreOf(grid, hex), point) }];
  });
  const hexes = spots
    .filter(({ fromCentre }, i) => i === 0 || fromCentre < NEAR.hex)
    .map(({ hex }) => hex)
    .filter((hex, i, all) => hex !== all[i - 1]);
  if (layer === 'road') {
    const way = hexes.flatMap((hex, i) => (i === 0 ? [hex] : wayTo(grid, hexes[i - 1], hex)));
    return { hexes, links: way.slice(1).map((hex, i) => [way[i], hex]) };
  }
  if (layer !== 'hexside') return { hexes, links: [] };
  const links = spots.flatMap(({ point, hex, fromCentre }) => {
    const side = nearestSide(grid, hex, point);
    return side && (isTap ? fromCentre > CENTRE_RADIUS : side.far < NEAR.hexside) ? [side.link] : [];
  });
  return { hexes, links: [...new Map(links.map((link) => [link.join(), link])).values()] };
}

export function painted(map: MapData, grid: Grid, tool: Tool, { hexes, links }: Touched): MapData {
  const numbers = hexes.map((hex) => grid.name(hex));
  const pairs = links.map(([a, b]): Pair => [grid.name(a), grid.name(b)]);
  switch (tool.layer) {
    case 'terrain':
      return withTerrain(map, numbers, tool.kind);
    case 'level':
      return withLevel(map, numbers, tool.kind);
    case 'hexside':
      return pairs.reduce((next, pair) => withHexside(next, pair, tool.kind), map);
    case 'road':
      return pairs.reduce((next, pair) => withRoad(next, pair, tool.kind), map);
  }
}

/** The map with nothing on one layer, to trace it afresh. */
export function cleared(map: MapData, layer: Tool['layer']): MapData {
  const empty = {
    terrain: { terrain: {} },
    level: { elevation: {} },
    hexside: { streams: [] },
    road: { roads: [] },
  };
  return { ...map, ...empty[layer] };
}
