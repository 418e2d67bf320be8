import type { BattleData } from '../../../battle/index.ts';
import type { ScenarioData } from '../../../battle/schema/scenario.ts';
import { firstAppearancesOf, usualMarkers } from './markers.ts';

/** Where a counter is set up, or with a turn, where it arrives. */
export interface CounterStart {
  readonly hex: string;
  readonly turn?: number;
}

export function counterStartsOf({ setup, arrivals }: ScenarioData): Map<string, CounterStart> {
  return new Map([
    ...Object.entries(setup).map(([id, hex]): [string, CounterStart] => [id, { hex }]),
    ...arrivals.flatMap(({ turn, hex, counters }) =>
      counters.map((id): [string, CounterStart] => [id, { hex, turn }]),
    ),
  ]);
}

function filtered<T>(record: Record<string, T>, keeps: (key: string) => boolean): Record<string, T> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => keeps(key)));
}

/**
 * Sets where counters start, or with null leaves them out. A formation that comes into the scenario gets its two
 * markers; one that leaves it loses its markers, its reserve prices and its entry order.
 */
export function withCounterStarts(
  data: BattleData,
  scenario: ScenarioData,
  moves: ReadonlyMap<string, CounterStart | null>,
): ScenarioData {
  const formationOf = new Map(data.units.map(({ id, formation }) => [id, formation]));
  const setup = filtered(scenario.setup, (id) => !moves.has(id));
  const arrivals = scenario.arrivals.map((arrival) => ({
    ...arrival,
    counters: arrival.counters.filter((id) => !moves.has(id)),
  }));
  for (const [id, start] of moves) {
    if (!start) continue;
    const { hex, turn } = start;
    const formation = formationOf.get(id);
    const column = arrivals.find(
      (each) => each.turn === turn && each.hex === hex && formationOf.get(each.counters[0]) === formation,
    );
    if (turn === undefined) setup[id] = hex;
    else if (column) column.counters.push(id);
    else arrivals.push({ turn, hex, counters: [id] });
  }

  const placed = { ...scenario, setup, arrivals: arrivals.filter(({ counters }) => counters.length > 0) };
  const present = firstAppearancesOf(data, placed);
  const moved = new Set([...moves.keys()].map((id) => formationOf.get(id)));
  const markers = new Map(Object.entries(scenario.markersFromTurn));
  for (const [formation, appearance] of present)
    if (moved.has(formation) && !markers.has(formation)) markers.set(formation, usualMarkers(appearance));
  const stays = (formation: string): boolean => present.has(formation) || !moved.has(formation);
  const orderedAtStart = scenario.orderedAtStart.filter((id) => !moves.has(id) || Object.hasOwn(setup, id));
  return withFormations({ ...placed, orderedAtStart, markersFromTurn: Object.fromEntries(markers) }, stays);
}

export function inScenarios(data: BattleData, change: (scenario: ScenarioData) => ScenarioData): BattleData {
  return { ...data, scenarios: data.scenarios.map(change) };
}

/** Drops the markers, the reserve prices and the entry order of each formation that does not stay. */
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
