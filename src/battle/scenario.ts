import type { Armies } from './armies.ts';
import { Bounds } from './bounds.ts';
import type { Grid } from './grid.ts';
import type { Ground } from './ground.ts';
import type { BattleData } from './schema/battle.ts';
import type { ScenarioData } from './schema/scenario.ts';
import {
  NO_HEX,
  SIDE_NAMES,
  sideNamed,
  type BySide,
  type Hex,
  type Marker,
  type Side,
  type SideName,
  type Unit,
} from './vocabulary.ts';

/** Later than any turn. */
export const NEVER = 1000;

/** Where a counter is set up (`turn` 0), or when and where it arrives (`NEVER` if it takes no part). */
interface Arrival {
  readonly turn: number;
  readonly hex: Hex;
}

interface Objective {
  readonly hex: Hex;
  readonly points: BySide<number>;
  readonly holder: Side;
}

/** A scenario's data, with ids resolved to indexes and tables worked out for the rules. */
export interface Scenario {
  readonly id: string;
  readonly data: ScenarioData;
  /** By unit. */
  readonly arrivals: readonly Arrival[];
  readonly commanderArrivals: BySide<Arrival>;
  readonly orderedAtStart: readonly Unit[];
  /** By formation: its units that take part, in the order of their ids. */
  readonly formationUnits: readonly (readonly Unit[])[];
  /** By formation: the first turn of each of its two markers. */
  readonly markerTurns: readonly (readonly [number, number])[];
  /** By formation: the prices of a reserve's markers, or null if it is no reserve. */
  readonly reservePrices: readonly (ScenarioData['reserves'][string] | null)[];
  readonly entryOrder: readonly (readonly [Marker, Marker])[];
  readonly specials: readonly { marker: Marker; fromTurn: number; uses: number }[];
  readonly objectives: readonly Objective[];
  /** By side, then turn. */
  readonly bounds: BySide<readonly Bounds[]>;
}

export function turnsOf({ firstTurn, lastTurn }: ScenarioData): number[] {
  return Array.from({ length: lastTurn - firstTurn + 1 }, (_, index) => firstTurn + index);
}

interface BattleParts extends Armies {
  readonly data: BattleData;
  readonly grid: Grid;
  readonly ground: Ground;
}

function boundsByTurn({ data, grid, ground }: BattleParts, scenario: ScenarioData, side: SideName): Bounds[] {
  const edgeRow = data.sides[side].edge === 'north' ? 1 : grid.rows;
  /** By column: the last turn of its ban. */
  const ends = new Map<number, number>();
  for (const { column, untilTurn } of scenario.bans.filter((ban) => ban.side === side))
    ends.set(column, Math.max(untilTurn, ends.get(column) ?? 0));
  const lastTurns = new Set(ends.values());
  const bounds: Bounds[] = [];
  for (let turn = 0; turn <= scenario.lastTurn; turn++) {
    const columns = (): number[] => [...ends.keys()].filter((column) => turn <= ends.get(column)!);
    const isNew = turn === 0 || lastTurns.has(turn - 1);
    bounds.push(isNew ? new Bounds(grid, ground, edgeRow, columns()) : bounds[turn - 1]);
  }
  return bounds;
}

export function buildScenario(parts: BattleParts, data: ScenarioData): Scenario {
  const { grid, units, formations, unitById, markerById } = parts;
  const listed = new Map<string | undefined, Arrival>();
  for (const [id, hex] of Object.entries(data.setup)) listed.set(id, { turn: 0, hex: grid.parse(hex) });
  for (const { turn, hex, counters } of data.arrivals) {
    for (const id of counters) listed.set(id, { turn, hex: grid.parse(hex) });
  }
  const arrivalOf = (id?: string): Arrival => listed.get(id) ?? { turn: NEVER, hex: NO_HEX };
  const arrivals = units.map(({ id }) => arrivalOf(id));
  const bySide = <T>(value: (side: SideName) => T): BySide<T> => [value(SIDE_NAMES[0]), value(SIDE_NAMES[1])];
  const markerTurns = new Map(Object.entries(data.markersFromTurn));
  const reserves = new Map(Object.entries(data.reserves));

  return {
    id: data.id,
    data,
    arrivals,
    commanderArrivals: bySide((side) => arrivalOf(parts.data.commanders.find((c) => c.side === side)?.id)),
    orderedAtStart: data.orderedAtStart.map((id) => unitById.get(id)!),
    formationUnits: formations.map((formation) =>
      formation.units.filter((unit) => arrivals[unit].turn !== NEVER).sort((a, b) => a - b),
    ),
    markerTurns: formations.map(({ id }) => markerTurns.get(id) ?? [NEVER, NEVER]),
    reservePrices: formations.map(({ id }) => reserves.get(id) ?? null),
    entryOrder: data.entryOrder.map(([first, second]) => [markerById.get(first)!, markerById.get(second)!]),
    specials: data.specialMarkers.map((special) => ({ ...special, marker: markerById.get(special.marker)! })),
    objectives: data.victory.objectives.map((objective) => ({
      hex: grid.parse(objective.hex),
      points: bySide((side) => objective[side]),
      holder: sideNamed(objective.holder),
    })),
    bounds: bySide((side) => boundsByTurn(parts, data, side)),
  };
}
