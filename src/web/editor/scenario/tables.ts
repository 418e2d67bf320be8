import { columnOf } from '../../../battle/files/cells.ts';
import type { TableOf } from '../../../battle/files/table.ts';
import type { BattleData } from '../../../battle/index.ts';
import { SCENARIO_PARTS, type PartName } from './parts.ts';

const MOST_ROWS = 1000;

/** A part of the scenario at `index`, as a table. Another battle's rows are those of its scenario of the same id. */
export function scenarioTable(name: PartName, data: BattleData, index: number): TableOf {
  const part = SCENARIO_PARTS[name];
  const scenario = data.scenarios[index];
  const columns = Object.entries(part.columns).map(([column, schema]) => columnOf(column, schema));
  const keys = part.rowsOf(scenario, data).map((row) => String(row[columns[0].name]));
  return {
    name,
    file: '',
    paths: [],
    columns,
    keys: part.fixed ? keys : null,
    most: Math.max(keys.length, MOST_ROWS),
    rowsOf: (other) => {
      const same = other === data ? scenario : other.scenarios.find((each) => each.id === scenario.id);
      return same ? part.rowsOf(same, other) : [];
    },
    withRows: (into, rows) => ({
      ...into,
      scenarios: into.scenarios.with(index, part.withRows(scenario, rows, into)),
    }),
    columnIn: (row, column) => {
      const schema = part.schemaIn?.(row, column);
      return schema === undefined
        ? (columns.find((each) => each.name === column) ?? null)
        : schema && columnOf(column, schema);
    },
    cellAt: ([first, position, ...path]) => {
      const [at, column] = (first === 'scenarios' && position === index && part.cellAt(path, scenario)) || [];
      const row = typeof at === 'number' ? at : keys.indexOf(at ?? '');
      return row < 0 ? null : { row, column: typeof column === 'string' ? column : null };
    },
  };
}
