import { readBattle } from '../dist/src/battle/index.js';

const ACROSS = 4;
const DOWN = 3;
const ARMIES = 10;

const pad = (number) => String(number).padStart(2, '0');

/** The first scenario ten times over, on the map tiled twelve times: 760 units on 6,720 hexes. */
export function largeBattle({ data }) {
  const { map, scenarios } = data;
  const [scenario] = scenarios;
  // An even number of rows to a tile keeps the same rows offset.
  const height = map.rows + (map.rows % 2);
  const rows = DOWN * height;
  const columns = ACROSS * map.columns;
  const shift = (hex, tile) =>
    pad(Number(hex.slice(0, 2)) + Math.floor(tile / ACROSS) * height) +
    pad(Number(hex.slice(2)) + (tile % ACROSS) * map.columns);
  const onEdge = (hex, tile) =>
    pad(Number(hex.slice(0, 2)) > map.rows / 2 ? rows : 1) + shift(hex, tile).slice(2);
  const times = (count, make) => Array.from({ length: count }, (_, tile) => make(tile)).flat();
  const tiles = (make) => times(ACROSS * DOWN, make);
  const armies = (list, make) =>
    times(ARMIES, (army) => list.map((item) => make(item, (id) => `${id}-${army}`, army)));
  const layer = (hexesByKind) =>
    Object.fromEntries(
      Object.entries(hexesByKind).map(([kind, hexes]) => [
        kind,
        tiles((tile) => hexes.map((hex) => shift(hex, tile))),
      ]),
    );
  const keyed = (record, value = (same) => same) =>
    Object.fromEntries(
      armies(Object.entries(record), ([id, item], name, army) => [name(id), value(item, army)]),
    );
  const isUnit = (id) => data.units.some((unit) => unit.id === id);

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
