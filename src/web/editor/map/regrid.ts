import { Grid, NO_HEX, type Hex } from '../../../battle/index.ts';
import { cutRoad, type MapData, type Pair } from './paint.ts';

export type Layout = Pick<MapData, 'rows' | 'columns' | 'westernRows'>;

/** The hexes after `from` on a shortest way to `to`. */
export function wayTo(grid: Grid, from: Hex, to: Hex): Hex[] {
  const way: Hex[] = [];
  for (let hex = from; hex !== to; way.push(hex)) {
    const left = grid.distance(hex, to);
    hex = grid.within(hex, 1).find((next) => grid.distance(next, to) < left) ?? to;
  }
  return way;
}

export interface Regridded {
  readonly map: MapData;
  /** Hexes with something in them that are no longer on the map. */
  readonly lost: number;
  /** Stretches of road and hexsides whose two hexes no longer touched. */
  readonly mended: number;
}

/** The map on another grid. Every hex keeps its number, and roads and streams are kept in one piece. */
export function regridded(map: MapData, layout: Layout): Regridded {
  const grid = new Grid(layout);
  const lost = new Set<string>();
  let mended = 0;
  const stays = (hex: string): boolean => {
    if (grid.parse(hex) === NO_HEX) lost.add(hex);
    return !lost.has(hex);
  };
  const touch = ([a, b]: Pair): boolean => grid.distance(grid.parse(a), grid.parse(b)) === 1;
  const clipped = (layer: Partial<Record<string, string[]>>): Record<string, string[]> =>
    Object.fromEntries(Object.entries(layer).map(([kind, hexes = []]) => [kind, hexes.filter(stays)]));

  const roads = map.roads
    .flatMap((road) => cutRoad(road, (stretch) => stretch.filter(stays).length < 2))
    .map((road) => {
      const [first, ...rest] = road.hexes.map((hex) => grid.parse(hex));
      const hexes = [first, ...rest.flatMap((hex, i) => wayTo(grid, i === 0 ? first : rest[i - 1], hex))];
      mended += Math.max(0, hexes.length - road.hexes.length);
      return { ...road, hexes: hexes.map((hex) => grid.name(hex)) };
    })
    .filter(({ hexes }) => hexes.length > 1);
  const streams = map.streams
    .map((stream) => {
      const hexsides = stream.hexsides
        .filter((side) => side.filter(stays).length === 2)
        .map(([a, b]): Pair => {
          if (touch([a, b])) return [a, b];
          mended++;
          // With the other rows offset, the diagonal between two rows leans the other way.
          return [a.slice(0, 2) + b.slice(2), b.slice(0, 2) + a.slice(2)];
        });
      return { ...stream, hexsides: hexsides.filter(touch) };
    })
    .filter(({ hexsides }) => hexsides.length > 0);
  const places = map.places.filter(({ hex }) => stays(hex));
  const [terrain, elevation] = [clipped(map.terrain), clipped(map.elevation)];
  return { map: { ...map, ...layout, terrain, elevation, roads, streams, places }, lost: lost.size, mended };
}
