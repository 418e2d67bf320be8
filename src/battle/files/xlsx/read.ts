import { colToLetter, readXlsx, type Cell, type CellValue, type Sheet } from 'hucre/xlsx';
import { faultOf, type Fault } from '../../faults.ts';
import { cellKey, type CellKind, type Worksheet } from '../worksheet.ts';
import { WORKBOOK_LIMITS as LIMITS, workbookTooLarge } from './limits.ts';
import { trimWorkbook } from './trim.ts';

const RANGE = `A1:${colToLetter(LIMITS.columns - 1)}${LIMITS.rows}`;

function showDate(date: Date): string {
  if (Number.isNaN(date.getTime())) return '###';
  const [day, time] = date.toISOString().split('T');
  // A time alone is kept as a time of the first days of the calendar.
  return date.getUTCFullYear() < 1905 ? time.slice(0, 5) : day;
}

function showNumber(value: number, format = ''): string {
  // As many digits as a spreadsheet shows, so that a formula's 2.9999999999999996 is 3.
  const text = String(Number(value.toPrecision(15)));
  return /^0{2,9}$/.test(format) && /^\d+$/.test(text) ? text.padStart(format.length, '0') : text;
}

function readValue(value: CellValue, cell: Cell | undefined): [text: string, kind?: CellKind] {
  if (cell?.type === 'error') return [String(value), 'error'];
  if (value === null) return cell?.formula === undefined ? [''] : [`=${cell.formula}`, 'uncomputed'];
  if (value instanceof Date) return [showDate(value), 'date'];
  if (typeof value === 'boolean') return [value ? 'TRUE' : 'FALSE'];
  if (typeof value === 'string') return [value.replace(/\r\n?/g, '\n')];
  const text = showNumber(value, cell?.style?.numFmt);
  return text.includes('.') ? [text, 'decimal'] : [text];
}

function worksheetOf({ name, rows, cells: details, merges = [], hidden, veryHidden }: Sheet): Worksheet {
  const kinds = new Map<string, CellKind>();
  const cells = rows.map((values, row) =>
    values.map((value, columnIndex) => {
      const [text, kind] = readValue(value, details?.get(`${row},${columnIndex}`));
      if (kind) kinds.set(cellKey(row, columnIndex), kind);
      return text;
    }),
  );
  // A cell that is merged down several rows, as a formation beside its units, is shown in each.
  for (const { startRow, endRow, startCol: columnIndex } of merges) {
    const [text, kind] = [cells[startRow]?.[columnIndex], kinds.get(cellKey(startRow, columnIndex))];
    for (let row = startRow + 1; text && row <= endRow && cells[row]?.[columnIndex] === ''; row++) {
      cells[row][columnIndex] = text;
      if (kind) kinds.set(cellKey(row, columnIndex), kind);
    }
  }
  return { name, isHidden: Boolean(hidden || veryHidden), cells, kinds };
}

/** The sheets of an `.xlsx` file, or why it has none to give. */
export async function readWorksheets(bytes: Uint8Array): Promise<Worksheet[] | Fault> {
  // Excel wraps an encrypted workbook in the container of `.xls`.
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf) return faultOf('lockedWorkbook');
  if (new TextDecoder().decode(bytes.subarray(0, 100)).includes('opendocument')) return faultOf('workbook');
  try {
    const archive = trimWorkbook(bytes);
    if ('code' in archive) return archive;
    let count = 0;
    const { sheets } = await readXlsx(archive, {
      readStyles: true,
      range: RANGE,
      sheets: () => ++count <= LIMITS.sheets,
    });
    return count > LIMITS.sheets ? workbookTooLarge() : sheets.map(worksheetOf);
  } catch {
    return faultOf('brokenWorkbook');
  }
}
