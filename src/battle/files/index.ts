// Apart from the room's index, so that the app loads the parsers only when it reads or writes a battle's files.
export { readCell, showCell, type Column, type CellValue } from './cells.ts';
export { chooseFiles, OPENING_BYTES } from './choose-files.ts';
export {
  isBattleFile,
  isStrayTable,
  isWorkbook,
  isXlsx,
  looksLikeData,
  partIn,
  partOf,
  type BattleFile,
} from './format.ts';
export { readBattleFiles } from './read.ts';
export { reconcileIds } from './reconcile.ts';
export { readTable } from './rows.ts';
export { splitCells } from './parse-table.ts';
export type { Row } from './table.ts';
export { TABLES, type BattleTable, type TableName } from './tables.ts';
export { withSheets, workbooksAmong } from './workbook.ts';
export { writeWorkbook } from './write-workbook.ts';
export { MAX_WORKBOOK_BYTES } from './xlsx/limits.ts';
export { writeBattleFile, writeBattleFiles } from './write.ts';
