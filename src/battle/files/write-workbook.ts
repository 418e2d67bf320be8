import type { BattleData } from '../schema/battle.ts';
import { showCell, type CellValue } from './cells.ts';
import { escapeCell, unescapeCell } from './escape.ts';
import type { BattleFile } from './format.ts';
import { PLACEMENTS } from './placements.ts';
import type { Row, TableOf } from './table.ts';
import { TABLES } from './tables.ts';
import { jsonParts, type FileStyle } from './write.ts';
import type { SheetToWrite } from './xlsx/write.ts';

const SPARE_ROWS = 100;

function cellOf(value: CellValue, { language }: FileStyle): string | number | null {
  if (typeof value === 'number') return value;
  const text = showCell(value, language);
  // A text cell needs no apostrophe, unless it would be read as another text or as an error such as `#N/A`.
  return (unescapeCell(text) !== text || /^#[A-Z]/.test(text) ? escapeCell(text) : text) || null;
}

/** A column for the reader alone, if the table has one. */
function commentOn(
  table: TableOf,
  data: BattleData,
  style: FileStyle,
): [string, (row: Row) => string] | null {
  if (table === TABLES.charts) return ['meaning', (row) => style.explain(row.setting as string)];
  if (table !== PLACEMENTS.setup) return null;
  const names = new Map([...data.units, ...data.commanders].map(({ id, name }) => [id, name]));
  return ['meaning', (row) => names.get(row.counter as string) ?? ''];
}

function tableSheet(table: TableOf, data: BattleData, style: FileStyle): SheetToWrite {
  const { name, columns, keys } = table;
  const comment = commentOn(table, data, style);
  const rows = table
    .rowsOf(data)
    .map((row) => [...columns.map((column) => row[column.name]), ...(comment ? [comment[1](row)] : [])]);
  return {
    name,
    rows: [
      [...columns.map((column) => column.name), ...(comment ? [comment[0]] : [])],
      ...rows.map((row) => row.map((value) => cellOf(value, style))),
    ],
    isText: [
      ...columns.map(({ kind }) => kind !== 'number' && kind !== 'boolean'),
      ...(comment ? [true] : []),
    ],
    hasHeader: true,
    spareRows: keys ? 0 : SPARE_ROWS,
  };
}

function jsonSheet({ name, bytes }: BattleFile): SheetToWrite {
  const lines = new TextDecoder().decode(bytes).trimEnd().split('\n');
  return { name, rows: lines.map((line) => [line]), isText: [true], hasHeader: false, spareRows: 0 };
}

/** The whole battle: a sheet for each table, then one for each JSON file of its folder, with a line to a row. */
export async function writeWorkbook(data: BattleData, style: FileStyle): Promise<BattleFile> {
  const { writeWorksheets } = await import('./xlsx/write.ts');
  const { units, formations, divisions, commanders, markers, ...charts } = TABLES;
  const tables = [
    units,
    formations,
    divisions,
    commanders,
    markers,
    ...Object.values({ ...PLACEMENTS, ...charts }),
  ];
  const scenarios = data.scenarios.map((scenario) => ({ ...scenario, setup: {}, arrivals: [] }));
  const bytes = await writeWorksheets([
    ...tables.map((table) => tableSheet(table, data, style)),
    ...jsonParts({ ...data, scenarios }).map(jsonSheet),
  ]);
  return { name: `${data.id}.xlsx`, bytes };
}
