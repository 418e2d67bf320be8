import { armOf } from './armies.ts';
import { Grid } from './grid.ts';
import type { BattleData } from './schema/battle.ts';
import type { ScenarioData } from './schema/scenario.ts';
import { GUNS, MOVER_NAMES, NO_HEX, TERRAINS } from './vocabulary.ts';

/** The faults that the schema cannot see, each as `where: what`. */
class Inspection {
  readonly faults: string[] = [];
  readonly grid: Grid;

  constructor(data: BattleData) {
    this.grid = new Grid(data.map);
  }

  expect(holds: boolean, where: string, fault: string): void {
    if (!holds) this.faults.push(`${where}: ${fault}`);
  }

  unique(where: string, values: readonly string[]): void {
    const seen = new Set<string>();
    for (const value of values) {
      this.expect(!seen.has(value), where, `"${value}" appears twice`);
      seen.add(value);
    }
  }

  known(where: string, ids: readonly string[], among: readonly { id: string }[]): void {
    const names = new Set(among.map(({ id }) => id));
    for (const id of ids) this.expect(names.has(id), where, `"${id}" is unknown`);
  }

  rising(where: string, values: readonly number[]): void {
    this.expect(
      values.slice(1).every((value, i) => value > values[i]),
      where,
      'they are out of order',
    );
  }

  onMap(where: string, hexes: readonly string[]): void {
    for (const hex of hexes) this.expect(this.grid.parse(hex) !== NO_HEX, where, `${hex} is off the map`);
  }

  adjacent(where: string, a: string, b: string): void {
    const [from, to] = [this.grid.parse(a), this.grid.parse(b)];
    const touch = from !== NO_HEX && to !== NO_HEX && this.grid.distance(from, to) === 1;
    this.expect(touch, where, `${a} and ${b} are not neighbours`);
  }
}

function ids(...lists: (readonly { id: string }[])[]): string[] {
  return lists.flat().map(({ id }) => id);
}

function inspectMap(inspection: Inspection, { map }: BattleData): void {
  for (const layer of ['terrain', 'elevation'] as const) {
    const hexes = Object.values(map[layer]).flat();
    inspection.onMap(`map.${layer}`, hexes);
    inspection.unique(`map.${layer}`, hexes);
  }
  inspection.onMap(
    'map.places',
    map.places.map(({ hex }) => hex),
  );
  for (const { hexes } of map.roads) {
    hexes.slice(1).forEach((hex, i) => inspection.adjacent('map.roads', hexes[i], hex));
  }
  for (const [a, b] of map.streams.flatMap(({ hexsides }) => hexsides))
    inspection.adjacent('map.streams', a, b);
}

function inspectArmies(inspection: Inspection, data: BattleData): void {
  const { units, commanders, formations, divisions } = data;
  inspection.unique('units', ids(units, commanders));
  inspection.unique('formations', ids(formations, divisions, data.specialMarkers));
  inspection.unique(
    'commanders',
    commanders.map(({ side }) => side),
  );
  inspection.unique(
    'sides',
    Object.values(data.sides).map(({ edge }) => edge),
  );
  inspection.known(
    'units',
    units.map(({ formation }) => formation),
    formations,
  );
  inspection.known(
    'formations',
    formations.flatMap(({ division }) => division ?? []),
    divisions,
  );
  const nationalities = formations.map(({ nationality }) => ({ id: nationality }));
  inspection.known(
    'charts.stacking.mixedNationalities',
    data.charts.stacking.mixedNationalities,
    nationalities,
  );
  for (const marker of data.specialMarkers) {
    if ('nationalities' in marker)
      inspection.known(`specialMarkers.${marker.id}`, marker.nationalities, nationalities);
  }
  for (const { id, type, range, goodOrder, disordered } of units) {
    if (armOf(type) === GUNS) inspection.expect(range !== undefined, `units.${id}`, 'guns need a range');
    else {
      const rated = goodOrder.engagement !== undefined && disordered.engagement !== undefined;
      inspection.expect(rated, `units.${id}`, 'troops need an engagement rating');
    }
  }
  for (const { id, mayPrecede = [] } of divisions) {
    const members = formations.filter(({ division }) => division === id);
    const sides = new Set(members.map(({ side }) => side));
    inspection.expect(sides.size === 1, `divisions.${id}`, 'it needs formations, all of one side');
    inspection.known(`divisions.${id}.mayPrecede`, mayPrecede, members);
  }
}

function inspectCharts(inspection: Inspection, { charts: { fire, shock, charge } }: BattleData): void {
  inspection.rising(
    'charts.fire.ranges',
    fire.ranges.map(({ from }) => from),
  );
  inspection.rising('charts.fire.bands', [fire.bands.test, fire.bands.loss]);
  inspection.rising(
    'charts.shock.ratios',
    shock.ratios.map(({ attack, defence }) => defence / attack),
  );
  inspection.rising('charts.shock.bands', [
    shock.bands.repulse,
    shock.bands.success,
    shock.bands.breakthrough,
  ]);
  inspection.expect(charge.minDistance <= charge.maxDistance, 'charts.charge', 'no distance allows a charge');
}

function inspectScenario(inspection: Inspection, data: BattleData, scenario: ScenarioData): void {
  const where = `scenarios.${scenario.id}`;
  const { setup, arrivals, markersFromTurn, reserves, victory } = scenario;
  const counters = [...Object.keys(setup), ...arrivals.flatMap((arrival) => arrival.counters)];
  const formations = [
    ...Object.keys(markersFromTurn),
    ...Object.keys(reserves),
    ...scenario.entryOrder.flat(),
  ];
  const specials = scenario.specialMarkers.map(({ marker }) => marker);
  const objectives = victory.objectives.map(({ hex }) => hex);

  inspection.expect(scenario.firstTurn <= scenario.lastTurn, where, 'it ends before it starts');
  inspection.known(where, counters, [...data.units, ...data.commanders]);
  inspection.known(`${where}.orderedAtStart`, scenario.orderedAtStart, data.units);
  inspection.known(where, formations, data.formations);
  inspection.known(`${where}.specialMarkers`, specials, data.specialMarkers);
  for (const values of [counters, specials, objectives]) inspection.unique(where, values);
  inspection.onMap(where, [...Object.values(setup), ...objectives]);
  for (const { hex } of arrivals) {
    const entry = inspection.grid.parse(hex);
    const onEdge = entry !== NO_HEX && inspection.grid.edgesThrough(entry).length > 0;
    inspection.expect(onEdge, `${where}.arrivals`, `${hex} is not on a map edge`);
  }

  for (const [id, prices] of Object.entries(reserves)) {
    inspection.rising(
      `${where}.reserves.${id}`,
      prices.map(({ fromTurn }) => fromTurn),
    );
  }
  for (const { column } of scenario.bans) {
    inspection.expect(column <= data.map.columns, `${where}.bans`, `column ${column} is off the map`);
  }
}

function inspectSetUp(inspection: Inspection, data: BattleData, { id: scenario, setup }: ScenarioData): void {
  const where = `scenarios.${scenario}`;
  for (const terrain of TERRAINS) {
    if (MOVER_NAMES.some((mover) => data.charts.terrain[terrain][mover] !== null)) continue;
    const impassable = new Set(data.map.terrain[terrain]);
    for (const hex of Object.values(setup))
      inspection.expect(!impassable.has(hex), where, `${hex} is impassable`);
  }
  const sideOf = new Map(data.formations.map(({ id, side }) => [id, side]));
  const holders = new Map<string, string | undefined>();
  for (const { id, formation } of data.units.filter((unit) => Object.hasOwn(setup, unit.id))) {
    const side = sideOf.get(formation);
    inspection.expect((holders.get(setup[id]) ?? side) === side, where, `${setup[id]} holds both sides`);
    holders.set(setup[id], side);
  }
}

export function crossCheck(data: BattleData): string[] {
  const inspection = new Inspection(data);
  inspectMap(inspection, data);
  inspectArmies(inspection, data);
  inspectCharts(inspection, data);
  inspection.unique('scenarios', ids(data.scenarios));
  for (const scenario of data.scenarios) {
    inspectScenario(inspection, data, scenario);
    inspectSetUp(inspection, data, scenario);
  }
  return inspection.faults;
}
