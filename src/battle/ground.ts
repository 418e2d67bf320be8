import { opposite, type Grid } from './grid.ts';
import { rulesOf } from './rules.ts';
import type { Charts } from './schema/charts.ts';
import type { MapData } from './schema/map.ts';
import {
  BARRED,
  CAVALRY,
  MOVER_NAMES,
  NO_HEX,
  POINT,
  TERRAINS,
  type Hex,
  type Hexside,
  type Road,
  type Terrain,
} from './vocabulary.ts';

/** What the map shows. A *step* is `hex * 6 + direction`. */
interface Features {
  readonly terrain: readonly Terrain[];
  readonly level: readonly number[];
  /** By step. */
  readonly hexside: readonly (Hexside | null)[];
  /** By step. */
  readonly road: readonly (Road | null)[];
}

/** The map and the terrain chart (0.2), worked into tables. Costs are in half points, or `BARRED`. */
export interface Ground extends Features {
  /** Each hex's row of the terrain chart. */
  readonly effects: readonly Charts['terrain'][Terrain][];
  /** By mover, then step: the cheaper of the terrain and the road. */
  readonly stepCost: readonly Uint16Array[];
  /** By mover: its cheapest step on the map. */
  readonly leastCost: readonly number[];
  /** By mover, then step: `stepCost` for a routed unit (10.4). */
  readonly runCost: readonly Uint16Array[];
  /** By step: cavalry's terrain cost where both hexes and the hexside allow a charge (9.1). */
  readonly chargeCost: Uint16Array;
  /** By mover, then hex: coming from off the map (5.2). */
  readonly entryCost: readonly Uint16Array[];
  /** By mover, then hex: a bit for each direction that a zone of control can reach (6). */
  readonly zoneReach: readonly Uint8Array[];
}

function halves(points: number | null): number {
  return points === null ? BARRED : points * POINT;
}

function readFeatures(map: MapData, charts: Charts, grid: Grid): Features {
  const terrain = new Array<Terrain>(grid.size).fill('clear');
  const level = new Array<number>(grid.size).fill(map.defaultLevel);
  const hexside = new Array<Hexside | null>(grid.size * 6).fill(null);
  const road = new Array<Road | null>(grid.size * 6).fill(null);
  const bothWays = (from: string, to: string): number[] => {
    const [a, b] = [grid.parse(from), grid.parse(to)];
    const direction = a === NO_HEX || b === NO_HEX ? -1 : grid.direction(a, b);
    // The battle's checks also call this, on maps whose roads may have gaps.
    return direction < 0 ? [] : [a * 6 + direction, b * 6 + opposite(direction)];
  };

  for (const kind of TERRAINS) for (const hex of map.terrain[kind] ?? []) terrain[grid.parse(hex)] = kind;
  for (const [height, hexes] of Object.entries(map.elevation)) {
    for (const hex of hexes) level[grid.parse(hex)] = Number(height);
  }
  for (const { kind, hexsides } of map.streams) {
    for (const step of hexsides.flatMap(([a, b]) => bothWays(a, b))) hexside[step] = kind;
  }
  for (const { kind, hexes } of map.roads) {
    for (const step of hexes.slice(1).flatMap((hex, i) => bothWays(hexes[i], hex))) {
      const other = road[step];
      // Where two kinds of road cost the same, `road` wins, since commanders may ride faster on it.
      const saving = other ? charts.roads[other] - charts.roads[kind] : Infinity;
      if (saving > 0 || (saving === 0 && kind === 'road')) road[step] = kind;
    }
  }
  return { terrain, level, hexside, road };
}

export function buildGround(map: MapData, charts: Charts, grid: Grid): Ground {
  const features = readFeatures(map, charts, grid);
  const { level, hexside, road } = features;
  const effects = features.terrain.map((kind) => charts.terrain[kind]);

  const byStep = (cost: (step: number, from: Hex, to: Hex) => number): Uint16Array =>
    new Uint16Array(grid.size * 6).map((_, step) => {
      const to = grid.neighbours[step];
      return to === NO_HEX ? BARRED : Math.min(BARRED, cost(step, Math.floor(step / 6), to));
    });
  const roadCost = MOVER_NAMES.map((mover) => {
    const rates =
      mover === 'commander' ? { ...charts.roads, road: rulesOf(charts).commanderRoad } : charts.roads;
    return byStep((step) => halves(road[step] && rates[road[step]]));
  });
  const terrainCost = MOVER_NAMES.map((mover) =>
    byStep((step, from, to) => {
      const crossing = hexside[step] ? halves(charts.hexsides[hexside[step]][mover]) : 0;
      const climb = Math.max(0, level[to] - level[from]) * halves(charts.slope[mover]);
      return halves(effects[to][mover]) + crossing + climb;
    }),
  );
  const stepCost = terrainCost.map((costs, mover) =>
    costs.map((cost, step) => Math.min(cost, roadCost[mover][step])),
  );

  return {
    ...features,
    effects,
    stepCost,
    leastCost: stepCost.map((costs) => costs.reduce((least, cost) => Math.min(least, cost))),
    runCost: stepCost.map((costs) =>
      costs.map((cost) => Math.max(cost, halves(charts.results.runStepMinimum))),
    ),
    chargeCost: byStep((step, from, to) => {
      const crossable = !hexside[step] || charts.hexsides[hexside[step]].charge;
      return crossable && effects[from].charge && effects[to].charge ? terrainCost[CAVALRY][step] : BARRED;
    }),
    entryCost: MOVER_NAMES.map((mover, index) =>
      new Uint16Array(grid.size).map((_, hex) => {
        let cost = halves(effects[hex][mover]);
        for (let step = hex * 6; step < hex * 6 + 6; step++) cost = Math.min(cost, roadCost[index][step]);
        return cost;
      }),
    ),
    zoneReach: stepCost.map((costs) =>
      new Uint8Array(grid.size).map((_, hex) => {
        let directions = 0;
        for (let direction = 0; direction < 6; direction++) {
          const step = hex * 6 + direction;
          if (costs[step] < BARRED && !effects[grid.neighbours[step]].allRound) directions |= 1 << direction;
        }
        return directions;
      }),
    ),
  };
}
