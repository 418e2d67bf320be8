import type { Hexside, Road, Terrain, Wording } from '../../../battle/index.ts';
import type { MapData } from '../../../battle/schema/map.ts';

/** Two neighbours by number: a hexside, or a stretch of road. */
export type Pair = [string, string];

const UNNAMED: Record<Road | Hexside, Wording> = {
  road: { en: 'Road', fr: 'Route' },
  track: { en: 'Track', fr: 'Chemin' },
  stream: { en: 'Stream', fr: 'Ruisseau' },
  ravine: { en: 'Ravine', fr: 'Ravin' },
};

type Layer = Partial<Record<string, string[]>>;

/** Moves hexes to one list of a layer; those of the `usual` kind are listed nowhere. */
function relisted(
  layer: Layer,
  hexes: readonly string[],
  kind: string,
  usual: string,
): Record<string, string[]> {
  const lists = Object.entries({ ...layer, [kind]: layer[kind] }).map(([key, listed = []]) => {
    const kept = key === kind ? listed : listed.filter((hex) => !hexes.includes(hex));
    const added = key === kind && kind !== usual ? hexes.filter((hex) => !listed.includes(hex)) : [];
    return [key, added.length > 0 ? [...new Set([...kept, ...added])].sort() : kept] as const;
  });
  return Object.fromEntries(lists.filter(([, listed]) => listed.length > 0));
}

export function withTerrain(map: MapData, hexes: readonly string[], terrain: Terrain): MapData {
  return { ...map, terrain: relisted(map.terrain, hexes, terrain, 'clear') };
}

export function withLevel(map: MapData, hexes: readonly string[], level: number): MapData {
  return { ...map, elevation: relisted(map.elevation, hexes, String(level), String(map.defaultLevel)) };
}

function isSame([a, b]: Pair, pair: readonly string[]): boolean {
  return pair.includes(a) && pair.includes(b);
}

/** A new hexside joins a stream of its kind that runs by one of its hexes. With null, it is rubbed out. */
export function withHexside(map: MapData, side: Pair, kind: Hexside | null): MapData {
  const holds = ({ hexsides }: MapData['streams'][number]): boolean =>
    hexsides.some((pair) => isSame(side, pair));
  if ((map.streams.findLast(holds)?.kind ?? null) === kind) return map;
  const streams = map.streams
    .map((stream) => ({ ...stream, hexsides: stream.hexsides.filter((pair) => !isSame(side, pair)) }))
    .filter(({ hexsides }) => hexsides.length > 0);
  if (kind === null) return { ...map, streams };
  const joined = streams.find(
    (stream) => stream.kind === kind && stream.hexsides.flat().some((hex) => side.includes(hex)),
  );
  if (joined) joined.hexsides.push(side);
  else streams.push({ name: UNNAMED[kind], kind, hexsides: [side] });
  return { ...map, streams };
}

/** What is left of a road once it is cut wherever `cut` says. */
export function cutRoad(road: MapData['roads'][number], cut: (stretch: Pair) => boolean): MapData['roads'] {
  const pieces: string[][] = [];
  road.hexes.forEach((hex, i) => {
    if (i === 0 || cut([road.hexes[i - 1], hex])) pieces.push([hex]);
    else pieces.at(-1)!.push(hex);
  });
  return pieces.filter((hexes) => hexes.length > 1).map((hexes) => ({ ...road, hexes }));
}

/** A new stretch lengthens a road of its kind that ends there, and joins two into one. With null, it is rubbed out. */
export function withRoad(map: MapData, stretch: Pair, kind: Road | null): MapData {
  const along = map.roads.filter(({ hexes }) => hexes.some((_, i) => isSame(stretch, hexes.slice(i, i + 2))));
  if (kind === null ? along.length === 0 : along.length > 0 && along.every((road) => road.kind === kind))
    return map;
  const roads = map.roads.flatMap((road) => cutRoad(road, (pair) => isSame(stretch, pair)));
  if (kind === null) return { ...map, roads };

  const endsAt = (hex: string) => (road: MapData['roads'][number]) =>
    road.kind === kind && (road.hexes[0] === hex || road.hexes.at(-1) === hex);
  const [from, to] = stretch;
  const before = roads.find(endsAt(from));
  const after = roads.find((road) => road !== before && endsAt(to)(road));
  const toward = (hex: string, hexes = [hex]): string[] =>
    hexes.at(-1) === hex ? hexes : hexes.toReversed();
  const hexes = [...toward(from, before?.hexes), ...toward(to, after?.hexes).toReversed()];
  const kept = roads.find((road) => road === before || road === after);
  if (!kept) return { ...map, roads: [...roads, { name: UNNAMED[kind], kind, hexes }] };
  // It runs the way it did, so that rubbing a stretch out and drawing it again changes nothing.
  const forward = kept === before ? kept.hexes.at(-1) === from : kept.hexes[0] === to;
  return {
    ...map,
    roads: roads
      .filter((road) => road === kept || (road !== before && road !== after))
      .map((road) => (road === kept ? { ...road, hexes: forward ? hexes : hexes.toReversed() } : road)),
  };
}

/** Names the first place in a hex. With null, it has no name. */
export function withPlace(map: MapData, hex: string, name: Wording | null): MapData {
  const index = map.places.findIndex((place) => place.hex === hex);
  if (name === null) return { ...map, places: map.places.filter((_, i) => i !== index) };
  if (index < 0) return { ...map, places: [...map.places, { name, hex, basis: 'estimate' }] };
  return { ...map, places: map.places.with(index, { ...map.places[index], name }) };
}
