import * as z from 'zod';
import type { Path } from '../../../battle/faults.ts';
import type { Row } from '../../../battle/files/index.ts';
import type { BattleData } from '../../../battle/index.ts';
import type { ScenarioData } from '../../../battle/schema/scenario.ts';
import { count, id, positive, sideName } from '../../../battle/schema/values.ts';
import type { Schema } from '../../../battle/schema/walk.ts';
import { counterStartsOf, withCounterStarts, type CounterStart } from '../edits/counter-starts.ts';

/** A part of a scenario as rows. */
interface Part {
  readonly columns: Readonly<Record<string, Schema>>;
  /** Its rows follow from the armies, and none is added by hand. */
  readonly fixed?: true;
  readonly rowsOf: (scenario: ScenarioData, data: BattleData) => Row[];
  readonly withRows: (scenario: ScenarioData, rows: readonly Row[], data: BattleData) => ScenarioData;
  /** The row, by its index or its key, and the column that hold a path within the scenario. */
  readonly cellAt: (
    path: Path,
    scenario: ScenarioData,
  ) => readonly [Path[number] | undefined, Path[number]?] | false;
  /** Null where a row has no such cell. */
  readonly schemaIn?: (row: Row, column: string) => Schema | null | undefined;
}

/** Read as a number, so that `912` is `0912`. */
const hex = z.int().min(101).max(9999);

function numbered(value: Row[string]): string {
  return String(value).padStart(4, '0');
}

function list(field: 'specialMarkers' | 'orderLimits' | 'bans', columns: Part['columns']): Part {
  return {
    columns,
    rowsOf: (scenario) => scenario[field],
    withRows: (scenario, rows) => ({ ...scenario, [field]: rows }),
    cellAt: ([first, row, column]) => first === field && [row, column],
  };
}

const TERMS = ['firstTurn', 'lastTurn', 'firstInitiative'] as const;
const POINTS = ['margin', 'eliminated', 'routed'] as const;
const TERM_SCHEMAS: Record<string, Schema> = { firstInitiative: sideName, eliminated: count, routed: count };

const terms: Part = {
  fixed: true,
  columns: { setting: z.enum([...TERMS, ...POINTS]), value: positive },
  schemaIn: ({ setting }, column) => (column === 'value' ? TERM_SCHEMAS[String(setting)] : undefined),
  rowsOf: (scenario) => [
    ...TERMS.map((setting) => ({ setting, value: scenario[setting] })),
    ...POINTS.map((setting) => ({ setting, value: scenario.victory[setting] })),
  ],
  withRows: (scenario, rows) => {
    const entries = rows.map(({ setting, value }) => [String(setting), value] as const);
    const victory = { ...scenario.victory, ...Object.fromEntries(entries.slice(TERMS.length)) };
    return { ...scenario, ...Object.fromEntries(entries.slice(0, TERMS.length)), victory };
  },
  cellAt: ([first, second]) => [first === 'victory' ? second : first, 'value'],
};

const objectives: Part = {
  columns: { hex, french: count, allied: count, holder: sideName },
  rowsOf: ({ victory }) => victory.objectives,
  withRows: (scenario, rows) => {
    const listed = rows.map((row) => ({
      ...row,
      hex: numbered(row.hex),
    })) as ScenarioData['victory']['objectives'];
    return { ...scenario, victory: { ...scenario.victory, objectives: listed } };
  },
  cellAt: ([, second, row, column]) => second === 'objectives' && [row, column],
};

const stations: Part = {
  fixed: true,
  columns: { id, hex: hex.optional(), turn: positive.optional(), orderedAtStart: z.boolean().optional() },
  schemaIn: (row, column) => {
    const applies = {
      turn: row.hex !== undefined,
      orderedAtStart: row.hex !== undefined && row.turn === undefined && !row.leads,
    };
    return applies[column as keyof typeof applies] === false ? null : undefined;
  },
  rowsOf: (scenario, { commanders, units }) => {
    const placed = counterStartsOf(scenario);
    return [...commanders, ...units].map((counter, position) => ({
      id: counter.id,
      ...placed.get(counter.id),
      orderedAtStart: scenario.orderedAtStart.includes(counter.id),
      leads: position < commanders.length,
    }));
  },
  withRows: (scenario, rows, data) => {
    const placed = counterStartsOf(scenario);
    const moves = rows
      .map((row): [string, CounterStart | null] => [
        String(row.id),
        row.hex === undefined ? null : { hex: numbered(row.hex), turn: row.turn as number | undefined },
      ])
      .filter(
        ([counter, to]) => to?.hex !== placed.get(counter)?.hex || to?.turn !== placed.get(counter)?.turn,
      );
    const ordered = new Set(rows.filter((row) => row.orderedAtStart).map((row) => String(row.id)));
    const orderedAtStart = [
      ...new Set([...scenario.orderedAtStart.filter((unit) => ordered.has(unit)), ...ordered]),
    ];
    return withCounterStarts(data, { ...scenario, orderedAtStart }, new Map(moves));
  },
  cellAt: ([first, second, third, position = 0], { arrivals }) =>
    first === 'setup'
      ? [second, 'hex']
      : first === 'arrivals' && [
          arrivals.at(Number(second))?.counters[Number(position)],
          third === 'turn' ? third : 'hex',
        ],
};

const markers: Part = {
  fixed: true,
  columns: { formation: id, firstMarker: positive.optional(), secondMarker: positive.optional() },
  rowsOf: (scenario, { formations, units }) => {
    const [placed, turns] = [counterStartsOf(scenario), new Map(Object.entries(scenario.markersFromTurn))];
    const present = units.filter((unit) => placed.has(unit.id)).map(({ formation }) => formation);
    const shown = new Set([...present, ...turns.keys()]);
    return [...new Set([...formations.map((each) => each.id), ...shown])]
      .filter((formation) => shown.has(formation))
      .map((formation) => ({
        formation,
        firstMarker: turns.get(formation)?.[0],
        secondMarker: turns.get(formation)?.[1],
      }));
  },
  withRows: (scenario, rows) => {
    const given = rows.filter(({ firstMarker }) => firstMarker !== undefined);
    const turns = given.map(({ formation, firstMarker, secondMarker }) => [
      formation,
      [firstMarker, secondMarker ?? firstMarker],
    ]);
    return { ...scenario, markersFromTurn: Object.fromEntries(turns) as ScenarioData['markersFromTurn'] };
  },
  schemaIn: (row, column) => (column === 'secondMarker' && row.firstMarker === undefined ? null : undefined),
  cellAt: ([first, formation]) => first === 'markersFromTurn' && [formation, 'firstMarker'],
};

const reserves: Part = {
  columns: { formation: id, fromTurn: positive, points: count },
  rowsOf: (scenario) =>
    Object.entries(scenario.reserves).flatMap(([formation, prices]) =>
      prices.map((price) => ({ formation, ...price })),
    ),
  withRows: (scenario, rows) => {
    const pricesOf = (name: unknown): Row[] =>
      rows
        .filter(({ formation }) => formation === name)
        .map(({ fromTurn, points }) => ({ fromTurn, points }));
    const prices = rows.map(({ formation }) => [formation, pricesOf(formation)]);
    return { ...scenario, reserves: Object.fromEntries(prices) as ScenarioData['reserves'] };
  },
  cellAt: ([first, formation, price], scenario) => {
    const owners = Object.entries(scenario.reserves).flatMap(([id, prices]) => prices.map(() => id));
    const start = first === 'reserves' ? owners.indexOf(String(formation)) : -1;
    return start >= 0 && (price === undefined ? [start, 'formation'] : [start + Number(price), 'fromTurn']);
  },
};

const entryOrder: Part = {
  columns: { leader: id, follower: id },
  rowsOf: (scenario) => scenario.entryOrder.map(([leader, follower]) => ({ leader, follower })),
  withRows: (scenario, rows) => ({
    ...scenario,
    entryOrder: rows.map(({ leader, follower }) => [String(leader), String(follower)]),
  }),
  cellAt: ([first, row]) => first === 'entryOrder' && [row, 'follower'],
};

export const SCENARIO_PARTS = {
  terms,
  objectives,
  specialMarkers: list('specialMarkers', { marker: id, fromTurn: positive, uses: positive }),
  reserves,
  entryOrder,
  orderLimits: list('orderLimits', { side: sideName, orders: count, untilTurn: positive }),
  bans: list('bans', { side: sideName, column: positive, untilTurn: positive }),
  markers,
  stations,
};
export type PartName = keyof typeof SCENARIO_PARTS;
