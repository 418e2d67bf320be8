import Papa from 'papaparse';
import { MAX_BATTLE_BYTES } from '../battle.ts';
import type { BattleData } from '../schema/battle.ts';
import { showCell, type FileLanguage } from './cells.ts';
import { escapeCell } from './escape.ts';
import { BATTLE_FORMAT, BATTLE_VERSION, type BattleFile } from './format.ts';
import { writeJson } from './json.ts';
import { jsonSchemas, schemaFileOf } from './schemas.ts';
import { TABLES, type BattleTable } from './tables.ts';

export interface FileStyle {
  /** A French spreadsheet expects semicolons and decimal commas. */
  readonly language: FileLanguage;
  /** Words a row of `charts.csv`. */
  readonly explain: (setting: string) => string;
}

const HEADING = { format: BATTLE_FORMAT, version: BATTLE_VERSION };

function fileOf(name: string, text: string): BattleFile {
  return { name, bytes: new TextEncoder().encode(text) };
}

function jsonFile(name: string, value: object): BattleFile {
  return fileOf(name, `${writeJson(value)}\n`);
}

function tableFile(table: BattleTable, data: BattleData, { language, explain }: FileStyle): BattleFile {
  const isExplained = table === TABLES.charts;
  const header = [...table.columns.map(({ name }) => name), ...(isExplained ? ['meaning'] : [])];
  const rows = table.rowsOf(data).map((row) => [
    ...table.columns.map((column) => {
      const value = row[column.name];
      const cell = showCell(value, language);
      return typeof value === 'number' ? cell : escapeCell(cell);
    }),
    ...(isExplained ? [explain(row.setting as string)] : []),
  ]);
  // Quoted whichever delimiter it holds, so that a spreadsheet of the other language cuts no formula out of it.
  const quotes = (cell: string): boolean => /[,;\t]/.test(cell) && !/^-?\d+,\d+$/.test(cell);
  const csv = Papa.unparse([header, ...rows], { delimiter: language === 'fr' ? ';' : ',', quotes });
  // Without a byte-order mark, Excel takes UTF-8 for Windows-1252.
  return fileOf(table.file, `\ufeff${csv}\r\n`);
}

/** The JSON files of a folder, which hold all that is in no table. */
export function jsonParts(data: BattleData): BattleFile[] {
  const { id, name, turnOneHour, sides, standings, map, scenarios, briefings, dispatches } = data;
  return [
    jsonFile('battle.json', {
      $schema: schemaFileOf('battle'),
      ...HEADING,
      id,
      name,
      turnOneHour,
      sides,
      standings,
    }),
    jsonFile('map.json', { $schema: schemaFileOf('map'), ...map }),
    jsonFile('scenarios.json', { $schema: schemaFileOf('scenarios'), scenarios }),
    // Written even if empty, so that it replaces the one that an earlier export left in the folder.
    jsonFile('briefings.json', { $schema: schemaFileOf('briefings'), briefings, dispatches }),
  ];
}

/** The files of a folder that a person can edit, with the schemas that its JSON files point to. */
export function writeBattleFiles(data: BattleData, style: FileStyle): BattleFile[] {
  return [
    ...jsonParts(data),
    ...Object.values(TABLES).map((table) => tableFile(table, data, style)),
    ...Object.entries(jsonSchemas()).map(([file, schema]) => jsonFile(file, schema)),
  ];
}

/** The whole battle in one file. It is minified if the indented form would pass the size limit. */
export function writeBattleFile(data: BattleData): BattleFile {
  const file = jsonFile(`${data.id}.battle.json`, { ...HEADING, ...data });
  return file.bytes.length <= MAX_BATTLE_BYTES
    ? file
    : fileOf(file.name, JSON.stringify({ ...HEADING, ...data }));
}
