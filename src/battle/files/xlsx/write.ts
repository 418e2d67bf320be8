import { writeXlsx, type Cell, type WriteSheet } from 'hucre/xlsx';

/** A sheet to be written. Its texts are never formulas, whatever they begin with. */
export interface SheetToWrite {
  readonly name: string;
  readonly rows: readonly (readonly (string | number | null)[])[];
  /** By column: whether it is formatted as text, so that what is typed in it stays as typed. */
  readonly isText: readonly boolean[];
  readonly hasHeader: boolean;
  /** Empty rows that are formatted like the others, for what will be added. */
  readonly spareRows: number;
}

const TEXT_FORMAT = '@';
const WIDTH = { least: 9, most: 110 };

/** Always the same, so that an export of the same battle is the same file. */
const WRITTEN_ON = new Date('2000-01-01T00:00:00Z');

/** The format reads `_x0041_` as `A`, and the library leaves it so. */
function escaped(value: string | number | null): string | number | null {
  return typeof value === 'string' ? value.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_') : value;
}

function laidOut({ name, rows, isText, hasHeader, spareRows }: SheetToWrite): WriteSheet {
  const widthOf = (columnIndex: number): number =>
    rows.reduce((most, row) => Math.max(most, String(row[columnIndex] ?? '').length + 2), WIDTH.least);
  const heading: Partial<Cell> = { style: { font: { bold: true }, numFmt: TEXT_FORMAT } };
  return {
    name,
    rows: [
      ...rows.map((row) => row.map(escaped)),
      ...Array.from({ length: spareRows }, () => isText.map(() => null)),
    ],
    columns: isText.map((text, columnIndex) => ({
      width: Math.min(widthOf(columnIndex), WIDTH.most),
      ...(text && { numFmt: TEXT_FORMAT }),
    })),
    ...(hasHeader && {
      cells: new Map(isText.map((_, columnIndex) => [`0,${columnIndex}`, heading])),
      freezePane: { rows: 1 },
    }),
  };
}

export function writeWorksheets(sheets: readonly SheetToWrite[]): Promise<Uint8Array> {
  return writeXlsx({
    sheets: sheets.map(laidOut),
    properties: { created: WRITTEN_ON, modified: WRITTEN_ON },
  });
}
