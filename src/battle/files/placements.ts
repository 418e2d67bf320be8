import * as z from 'zod';
import { childOf, faultOf, isRecord, type Fault, type Path } from '../faults.ts';
import type { BattleData } from '../schema/battle.ts';
import { hexNumber, id, listOf, MOST, positive } from '../schema/values.ts';
import { nearestWord } from '../spelling.ts';
import { columnOf } from './cells.ts';
import type { TableRead } from './rows.ts';
import type { Row, TableOf } from './table.ts';

type Field = 'setup' | 'arrivals';

/** A table of a workbook alone: in a folder, `scenarios.json` holds the same. */
function placementTable(
  name: Field,
  schemas: Record<string, z.ZodType>,
  rowsOf: (scenario: BattleData['scenarios'][number]) => Row[],
): TableOf<Field> {
  const columns = Object.entries({ scenario: id, ...schemas }).map(([key, schema]) => columnOf(key, schema));
  return {
    name,
    file: name,
    columns,
    keys: null,
    most: MOST.scenarios * MOST.items,
    paths: [],
    rowsOf: (data) =>
      data.scenarios.flatMap((each) => rowsOf(each).map((row) => ({ scenario: each.id, ...row }))),
    // Its rows belong to several scenarios: see `applyPlacements`.
    withRows: (data) => data,
    cellAt: () => null,
    columnIn: (_, column) => columns.find((each) => each.name === column) ?? null,
  };
}

/** Where each scenario sets its counters up, and where it brings them on. */
export const PLACEMENTS = {
  setup: placementTable('setup', { counter: id, hex: hexNumber }, ({ setup }) =>
    Object.entries(setup).map(([counter, hex]) => ({ counter, hex })),
  ),
  arrivals: placementTable(
    'arrivals',
    { turn: positive, hex: hexNumber, counters: listOf(id).min(1) },
    ({ arrivals }) => arrivals,
  ),
};

/** Whether a scenario that is not yet checked has anything in this field. */
export function hasPlacements(scenario: unknown, field: Field): boolean {
  return Object.keys(childOf(scenario, field) ?? {}).length > 0;
}

interface Placed {
  readonly scenarios: unknown[];
  /** The indexes of the scenarios that the rows name. */
  readonly named: readonly number[];
  readonly faults: readonly Fault[];
  /** The row's number and the column's name, if the table holds the value at a path. */
  cellAt(path: Path): { row?: number; column?: string } | undefined;
}

/** Gives each scenario that the rows name its own rows, in place of what it had. */
export function applyPlacements(scenarios: readonly unknown[], field: Field, read: TableRead): Placed {
  const ids = scenarios.map((scenario) => String(childOf(scenario, 'id')));
  const faults: Fault[] = [];
  /** By scenario, then by a counter's id or an arrival's index: the index of the row. */
  const owned = new Map<number, Map<string | number, number>>();
  read.rows.forEach(({ scenario, counter }, i) => {
    const at = (column: string): Partial<Fault> => ({
      row: read.rowNumbers[i],
      column: read.headings.get(column),
    });
    if (typeof scenario !== 'string') return;
    const index = ids.includes(scenario)
      ? ids.indexOf(scenario)
      : ids.findIndex((each) => each.toLowerCase() === scenario.toLowerCase());
    if (index < 0) {
      const suggestion = nearestWord(scenario, ids);
      return void faults.push(
        faultOf('noSuchScenario', { value: scenario }, { ...at('scenario'), suggestion }),
      );
    }
    const own = owned.get(index) ?? owned.set(index, new Map()).get(index)!;
    const key = field === 'setup' ? (counter as string | undefined) : own.size;
    if (key === undefined) return;
    if (!own.has(key)) return void own.set(key, i);
    const also = { path: [], where: [], row: read.rowNumbers[own.get(key)!] };
    faults.push(faultOf('twice', { value: key }, { ...at('counter'), also }));
  });
  const valueOf = (own: ReadonlyMap<string | number, number>): object => {
    const rows = [...own].map(([key, i]) => [key, read.rows[i]] as const);
    return field === 'setup'
      ? Object.fromEntries(rows.map(([counter, { hex }]) => [counter, hex]))
      : rows.map(([, { turn, hex, counters }]) => ({ turn, hex, counters }));
  };
  return {
    scenarios: scenarios.map((scenario, i) =>
      owned.has(i) && isRecord(scenario) ? { ...scenario, [field]: valueOf(owned.get(i)!) } : scenario,
    ),
    named: [...owned.keys()],
    faults,
    cellAt([list, index, within, key, column]) {
      const own = list === 'scenarios' && within === field ? owned.get(index as number) : undefined;
      if (!own) return undefined;
      // The checks may have given an id another case.
      const row = own.get(key) ?? [...own].find(([each]) => isSameId(each, key))?.[1];
      return row === undefined ? {} : { row: read.rowNumbers[row], column: column as string | undefined };
    },
  };
}

function isSameId(a: string | number, b: string | number | undefined): boolean {
  return String(a).toLowerCase() === String(b).toLowerCase();
}
