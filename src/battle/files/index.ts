// Apart from the room's index, so that the app loads the parsers only when it reads or writes a battle's files.
export { readCell, showCell, type Column, type CellValue } from './cells.ts';
export { chooseFiles, OPENING_BYTES } from './choice.ts';
export { isBattleFile, isStrayTable, isWorkbook, looksLikeData, partOf, type BattleFile } from './format.ts';
export { readBattleFiles } from './read.ts';
export { reconcileIds } from './reconcile.ts';
export { readTable } from './rows.ts';
export { splitCells } from './sheet.ts';
export type { Row } from './table.ts';
export { TABLES, type BattleTable, type TableName } from './tables.ts';
export { writeBattleFile, writeBattleFiles } from './write.ts';
