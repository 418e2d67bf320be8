import { faultOf, type Fault } from '../../faults.ts';

/** What a workbook may be. Its size as a file allows for pictures in it, which are not read. */
export const WORKBOOK_LIMITS = {
  megabytes: 16,
  /** Enough for formatting on each of a sheet's 1,048,576 rows. */
  unpackedMegabytes: 160,
  /** Unpacked, and less the empty rows that end each sheet. */
  filledMegabytes: 24,
  sheets: 50,
  rows: 50_000,
  columns: 256,
  /** Over all sheets, from A1 to the last row and column that hold anything. */
  cells: 2_000_000,
};

export const MAX_WORKBOOK_BYTES = WORKBOOK_LIMITS.megabytes * 2 ** 20;

export function workbookTooLarge(): Fault {
  const { megabytes, filledMegabytes, sheets, cells } = WORKBOOK_LIMITS;
  return faultOf('workbookTooLarge', { megabytes, filledMegabytes, sheets, millions: cells / 1e6 });
}
