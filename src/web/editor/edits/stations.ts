import type { BattleData } from '../../../battle/index.ts';
import type { ScenarioData } from '../../../battle/schema/scenario.ts';
import { debutsOf, usualMarkers } from './markers.ts';

/** Where a counter is set up, or with a turn, where it arrives. */
export interface Station {
  readonly hex: string;
  readonly turn?: number;
}

export function stationsOf({ setup, arrivals }: ScenarioData): Map<string, Station> {
  return new Map([
    ...Object.entries(setup).map(([id, hex]): [string, Station] => [id, { hex }]),
    ...arrivals.flatMap(({ turn, hex, counters }) =>
      counters.map((id): [string, Station] => [id, { hex, turn }]),
    ),
  ]);
}

function filtered<T>(record: Record<string, T>, keeps: (key: string) => boolean): Record<string, T> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => keeps(key)));
}

/**
 * Puts counters at their stations, or with null leaves them out. A formation that comes into the scenario gets
 * its two markers, the second a turn late if it is a reinforcement; one that leaves it takes all that names it along.
 */
export function withStations(
  data: BattleData,
  scenario: ScenarioData,
  moves: ReadonlyMap<string, Station | null>,
): ScenarioData {
  const formationOf = new Map(data.units.map(({ id, formation }) => [id, formation]));
  const setup = filtered(scenario.setup, (id) => !moves.has(id));
  const arrivals = scenario.arrivals.map((arrival) => ({
    ...arrival,
    counters: arrival.counters.filter((id) => !moves.has(id)),
  }));
  for (const [id, station] of moves) {
    if (!station) continue;
    const { hex, turn } = station;
    const formation = formationOf.get(id);
    const column = arrivals.find(
      (each) => each.turn === turn && each.hex === hex && formationOf.get(each.counters[0]) === formation,
    );
    if (turn === undefined) setup[id] = hex;
    else if (column) column.counters.push(id);
    else arrivals.push({ turn, hex, counters: [id] });
  }

  const placed = { ...scenario, setup, arrivals: arrivals.filter(({ counters }) => counters.length > 0) };
  const present = debutsOf(data, placed);
  const moved = new Set([...moves.keys()].map((id) => formationOf.get(id)));
  const markers = new Map(Object.entries(scenario.markersFromTurn));
  for (const [formation, debut] of present)
    if (moved.has(formation) && !markers.has(formation)) markers.set(formation, usualMarkers(debut));
  const stays = (formation: string): boolean => present.has(formation) || !moved.has(formation);
  const orderedAtStart = scenario.orderedAtStart.filter((id) => !moves.has(id) || Object.hasOwn(setup, id));
  return withFormations({ ...placed, orderedAtStart, markersFromTurn: Object.fromEntries(markers) }, stays);
}

export function inScenarios(data: BattleData, change: (scenario: ScenarioData) => ScenarioData): BattleData {
  return { ...data, scenarios: data.scenarios.map(change) };
}

/** Without the markers, the price or the place in line of any formation that does not stay. */
export function withFormations(scenario: ScenarioData, stays: (formation: string) => boolean): ScenarioData {
  return {
    ...scenario,
    entryOrder: scenario.entryOrder.filter((pair) => pair.every(stays)),
    markersFromTurn: filtered(scenario.markersFromTurn, stays),
    reserves: filtered(scenario.reserves, stays),
  };
}

/** With the turns and the objectives of `model`, and nobody on the field. */
export function emptied(model: ScenarioData): ScenarioData {
  const lists = {
    orderedAtStart: [],
    arrivals: [],
    entryOrder: [],
    specialMarkers: [],
    orderLimits: [],
    bans: [],
  };
  return { ...model, ...lists, setup: {}, markersFromTurn: {}, reserves: {} };
}
