import { readBattle, type Battle } from '../src/battle/index.ts';

const ACROSS = 4;
const DOWN = 3;
const ARMIES = 10;

/** Gives an id the suffix of one copy of the armies. */
type Rename = (id: string) => string;

const pad = (number: number): string => String(number).padStart(2, '0');

/** The first scenario ten times over, on the map tiled twelve times: 760 units on 6,720 hexes. */
export function largeBattle({ data }: Battle): Battle {
  const { map, scenarios } = data;
  const [scenario] = scenarios;
  // An even number of rows to a tile keeps the same rows offset.
  const height = map.rows + (map.rows % 2);
  const rows = DOWN * height;
  const columns = ACROSS * map.columns;
  const shift = (hex: string, tile: number): string =>
    pad(Number(hex.slice(0, 2)) + Math.floor(tile / ACROSS) * height) +
    pad(Number(hex.slice(2)) + (tile % ACROSS) * map.columns);
  const onEdge = (hex: string, tile: number): string =>
    pad(Number(hex.slice(0, 2)) > map.rows / 2 ? rows : 1) + shift(hex, tile).slice(2);
  const times = <T>(count: number, make: (copy: number) => T[]): T[] =>
    Array.from({ length: count }, (_, copy) => make(copy)).flat();
  const tiles = <T>(make: (tile: number) => T[]): T[] => times(ACROSS * DOWN, make);
  const armies = <T, U>(list: readonly T[], make: (item: T, name: Rename, army: number) => U): U[] =>
    times(ARMIES, (army) => list.map((item) => make(item, (id) => `${id}-${army}`, army)));
  const layer = (hexesByKind: Partial<Record<string, readonly string[]>>): object =>
    Object.fromEntries(
      Object.entries(hexesByKind).map(([kind, hexes = []]) => [
        kind,
        tiles((tile) => hexes.map((hex) => shift(hex, tile))),
      ]),
    );
  const keyed = <T>(
    record: Record<string, T>,
    value: (item: T, army: number) => T = (same) => same,
  ): object =>
    Object.fromEntries(
      armies(Object.entries(record), ([id, item], name, army) => [name(id), value(item, army)] as const),
    );
  const isUnit = (id: string): boolean => data.units.some((unit) => unit.id === id);

  return readBattle({
    ...data,
    units: armies(data.units, (unit, name) => ({
      ...unit,
      id: name(unit.id),
      formation: name(unit.formation),
    })),
    formations: armies(data.formations, (formation, name) => ({
      ...formation,
      id: name(formation.id),
      division: formation.division && name(formation.division),
    })),
    divisions: armies(data.divisions, (division, name) => ({
      ...division,
      id: name(division.id),
      mayPrecede: division.mayPrecede?.map(name),
    })),
    map: {
      ...map,
      rows,
      columns,
      terrain: layer(map.terrain),
      elevation: layer(map.elevation),
      roads: tiles((tile) =>
        map.roads.map((road) => ({ ...road, hexes: road.hexes.map((hex) => shift(hex, tile)) })),
      ),
      streams: tiles((tile) =>
        map.streams.map((stream) => ({
          ...stream,
          hexsides: stream.hexsides.map((pair) => pair.map((hex) => shift(hex, tile))),
        })),
      ),
    },
    scenarios: [
      {
        ...scenario,
        setup: keyed(Object.fromEntries(Object.entries(scenario.setup).filter(([id]) => isUnit(id))), shift),
        orderedAtStart: armies(scenario.orderedAtStart, (id, name) => name(id)),
        arrivals: armies(
          scenario.arrivals.filter(({ counters }) => counters.every(isUnit)),
          ({ turn, hex, counters }, name, army) => ({
            turn,
            hex: onEdge(hex, army),
            counters: counters.map(name),
          }),
        ),
        entryOrder: armies(scenario.entryOrder, (pair, name) => pair.map(name)),
        markersFromTurn: keyed(scenario.markersFromTurn),
        reserves: keyed(scenario.reserves),
        orderLimits: [],
      },
    ],
  });
}
