import type { PathName } from '../faults.ts';
import type { MapData } from '../schema/map.ts';
import type { Wording } from '../schema/values.ts';
import { ROADS } from '../vocabulary.ts';
import { compare, keyed, type Difference, type Keyed, type Part, type DifferenceSite } from './compare.ts';

type Layer = Map<string, string | number>;

function layerOf(groups: [value: string | number, hexes: readonly string[]][]): Layer {
  return new Map(groups.flatMap(([value, hexes]) => hexes.map((hex) => [hex, value] as const)));
}

function between(a: string, b: string): string {
  return a < b ? `${a}-${b}` : `${b}-${a}`;
}

function stretchesOf(hexes: readonly string[]): string[] {
  return hexes.slice(1).map((hex, i) => between(hexes[i], hex));
}

function hexesOf({ rows, columns }: MapData): string[] {
  const number = (i: number): number => (Math.floor(i / columns) + 1) * 100 + (i % columns) + 1;
  return Array.from({ length: rows * columns }, (_, i) => String(number(i)).padStart(4, '0'));
}

function compareLayers(site: DifferenceSite, from: Layer, to: Layer): Difference[] {
  const groups = new Map<string, Difference & { hexes: string[] }>();
  for (const hex of [...new Set([...from.keys(), ...to.keys()])].sort()) {
    const [difference] = compare(site, from.get(hex), to.get(hex));
    if (!difference) continue;
    const key = [from.get(hex), to.get(hex)].join();
    if (!groups.has(key)) groups.set(key, { ...difference, hexes: [] });
    groups.get(key)!.hexes.push(hex);
  }
  return [...groups.values()];
}

/**
 * Compares hex by hex, whatever the order and grouping of the lists. Hexes that a smaller grid drops are not listed.
 */
export function compareMaps(from: MapData, to: MapData): Difference[] {
  const hexes = hexesOf(to);
  const everywhere = (layer: Layer, usual: string | number): Layer =>
    new Map(hexes.map((hex) => [hex, layer.get(hex) ?? usual]));
  const both = (part: Part, key: string, where: PathName[], layer: (map: MapData) => Layer): Difference[] =>
    compareLayers({ part, path: ['map', key], where }, layer(from), layer(to));
  const grid = ({ rows, columns, westernRows, defaultLevel }: MapData): object => ({
    rows,
    columns,
    westernRows,
    defaultLevel,
  });
  const roads =
    (kind: string) =>
    (map: MapData): Layer =>
      layerOf(map.roads.filter((road) => road.kind === kind).map((road) => [kind, stretchesOf(road.hexes)]));
  const byName = (items: { name: Wording }[], value: (index: number) => unknown): Keyed =>
    keyed([...items.entries()], ([i, { name }]) => [JSON.stringify([name, value(i)]), name, value(i)]);
  const labels = (map: MapData): object => ({
    places: byName(map.places, (i) => ({ hex: map.places[i].hex, basis: map.places[i].basis })),
    roads: byName(map.roads, (i) => ({ kind: map.roads[i].kind })),
    streams: byName(map.streams, (i) => ({ kind: map.streams[i].kind })),
  });
  return [
    ...compare({ part: 'grid', path: ['map'], where: [] }, grid(from), grid(to)),
    ...both('hexes', 'terrain', ['terrain'], (map) =>
      everywhere(layerOf(Object.entries(map.terrain)), 'clear'),
    ),
    ...both('hexes', 'elevation', ['elevation'], (map) =>
      everywhere(
        layerOf(Object.entries(map.elevation).map(([level, list]) => [Number(level), list])),
        map.defaultLevel,
      ),
    ),
    ...both('hexsides', 'streams', ['hexsides'], (map) =>
      layerOf(map.streams.map(({ kind, hexsides }) => [kind, hexsides.map(([a, b]) => between(a, b))])),
    ),
    ...ROADS.flatMap((kind) => both('roads', 'roads', ['roads'], roads(kind))),
    ...compare({ part: 'labels', path: ['map'], where: [] }, labels(from), labels(to)),
  ];
}
