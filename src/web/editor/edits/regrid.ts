import isEqual from 'fast-deep-equal';
import { Grid, NO_HEX, type Hex } from '../../../battle/index.ts';
import type { Layout, MapData } from '../../../battle/schema/map.ts';
import { cutRoad, type Pair } from './paint.ts';

/** The hexes after `from` on a shortest way to `to`, by no `shunned` hex where there is a choice. */
export function wayTo(grid: Grid, from: Hex, to: Hex, shunned?: ReadonlySet<Hex>): Hex[] {
  const way: Hex[] = [];
  for (let hex = from; hex !== to; way.push(hex)) {
    const left = grid.distance(hex, to);
    const nearer = grid.within(hex, 1).filter((next) => grid.distance(next, to) < left);
    hex = nearer.find((next) => !shunned?.has(next)) ?? nearer.at(0) ?? to;
  }
  return way;
}

export interface Regridded {
  readonly map: MapData;
  /** Hexes with something in them that are no longer on the map. */
  readonly lost: number;
  /** Stretches of road and hexsides that were redrawn. */
  readonly mended: number;
}

/** A road's hexes, joined up on a grid, less those that it can do without and that are not `kept`. */
function rerouted(
  grid: Grid,
  hexes: readonly Hex[],
  kept: ReadonlySet<Hex>,
  others: ReadonlySet<Hex>,
): Hex[] {
  const way = [hexes[0]];
  for (const hex of hexes.slice(1).flatMap((to, i) => wayTo(grid, hexes[i], to, others))) {
    while (way.length > 1 && !kept.has(way.at(-1)!) && grid.distance(way.at(-2)!, hex) <= 1) way.pop();
    if (hex !== way.at(-1)) way.push(hex);
  }
  return way;
}

/** The hexes that no road may leave: ends, junctions, named places, and sharp bends that were drawn so. */
function landmarksOf(map: MapData): string[] {
  const grid = new Grid(map);
  const seen = new Set<string>();
  const onRoads = map.roads.flatMap(({ hexes }) =>
    hexes.filter((hex, i) => {
      const isJunction = seen.has(hex);
      seen.add(hex);
      const around = [hexes[i - 1] ?? '', hexes[i + 1] ?? ''].map((other) => grid.parse(other));
      return isJunction || around.includes(NO_HEX) || grid.distance(around[0], around[1]) <= 1;
    }),
  );
  return [...onRoads, ...map.places.map(({ hex }) => hex)];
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

  const landmarks = new Set(landmarksOf(map).map((hex) => grid.parse(hex)));
  const paved = map.roads.flatMap(({ hexes }) => hexes.map((hex) => grid.parse(hex)));
  const roads = map.roads
    .flatMap((road) => cutRoad(road, (stretch) => stretch.filter(stays).length < 2))
    .map((road) => {
      const old = road.hexes.map((hex) => grid.parse(hex));
      // A step onto another road would make a junction that the map never had.
      const hexes = rerouted(grid, old, landmarks, new Set(paved.filter((hex) => !old.includes(hex))));
      const stretches = new Set(hexes.map((hex, i) => `${hexes[i - 1]} ${hex}`));
      mended += old.filter((hex, i) => i > 0 && !stretches.has(`${old[i - 1]} ${hex}`)).length;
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

/** For each regridded map: the last map edited by hand, from which it was made. */
const origins = new WeakMap<MapData, MapData>();

/**
 * Changes the grid. Regridding is lossy, so it always starts from the map last painted, and going back to that grid
 * restores it. After a reload, this works only for an unedited `standard` map.
 */
export function tryGrid(map: MapData, change: Partial<Layout>, standard: MapData): Regridded {
  const { rows, columns, westernRows } = map;
  const layout = { rows, columns, westernRows };
  const origin = origins.get(map) ?? (isEqual(regridded(standard, layout).map, map) ? standard : map);
  const wanted = { ...layout, ...change };
  if (isEqual({ ...origin, ...wanted }, origin)) return { map: origin, lost: 0, mended: 0 };
  const result = regridded(origin, wanted);
  origins.set(result.map, origin);
  return result;
}
