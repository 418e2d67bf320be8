import { strToU8, Unzip, UnzipInflate, unzipSync, zipSync } from 'fflate';
import { parseCellRef } from 'hucre/xlsx';
import { faultOf, quoted, type Fault } from '../../faults.ts';
import { WORKBOOK_LIMITS as LIMITS, workbookTooLarge } from './limits.ts';

/** The parts of the archive that are read: not pictures, charts, comments and the like. */
const NEEDED =
  /^(\[Content_Types\]\.xml|_rels\/\.rels|xl\/(_rels\/)?[^/]+\.(xml|rels)|xl\/(work|chart)sheets\/[^/]+\.xml)$/;
const MOST_UNPACKED = LIMITS.unpackedMegabytes * 2 ** 20;
/** The bytes fed to the inflater at a time. They unpack to 16 MB at most. */
const STEP = 2 ** 14;

/** The text of each part, or null past the limit. An archive may understate its sizes, so they are counted too. */
function unpack(archive: Uint8Array): Map<string, string> | null {
  let declared = 0;
  unzipSync(archive, {
    filter: ({ name, originalSize }) => ((declared += NEEDED.test(name) ? originalSize : 0), false),
  });
  if (declared > MOST_UNPACKED) return null;
  const parts = new Map<string, string>();
  let unpacked = 0;
  const unzip = new Unzip((part) => {
    if (!NEEDED.test(part.name)) return;
    const decoder = new TextDecoder();
    part.ondata = (error, bytes, isLast) => {
      if (error) throw error;
      unpacked += bytes.length;
      parts.set(part.name, (parts.get(part.name) ?? '') + decoder.decode(bytes, { stream: !isLast }));
    };
    part.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < archive.length && unpacked <= declared; at += STEP)
    unzip.push(archive.subarray(at, at + STEP), at + STEP >= archive.length);
  return unpacked > declared ? null : parts;
}

/** What a cell holds: a value, a formula or a text. A tag may have a prefix. */
const CONTENT = /<(?:\w{1,9}:)?(?:v|f|is)[ />]/g;
const FILLED_CELL =
  /<(?:\w{1,9}:)?c [^<>]{0,200}?\br=["']([A-Z]{1,3}\d{1,7})["'][^<>]{0,200}(?<!\/)>\s{0,99}<(?!\/)/g;

/** Formatting alone, which may reach the last column. */
const EMPTY_CELL = /<c r=[^<>]{0,200}(?:\/>|><\/c>)/g;

function indexOfTag(xml: string, tag: string, from: number): number {
  const pattern = new RegExp(tag.replace(/^<\/?/, '$&(?:\\w{1,9}:)?'), 'g');
  pattern.lastIndex = from;
  return pattern.exec(xml)?.index ?? -1;
}

/** A sheet less the rows after its last value, which may be formatted by the million. */
function withoutEmptyRows(xml: string): string {
  let last = 0;
  for (const { index } of xml.matchAll(CONTENT)) last = index;
  const [from, to] = ['<row[ />]', '</sheetData>'].map((tag) => indexOfTag(xml, tag, last));
  return from < 0 || to < from ? xml : xml.slice(0, from) + xml.slice(to);
}

/** The library would take a formula with no result for one whose result is an empty text. */
function withUncomputedShown(xml: string): string {
  return xml.replace(/ t="str"(?=[^<>]{0,200}>\s{0,99}<f[^<>]{0,200}(?:\/>|>[^<]*<\/f>)\s{0,99}<\/c>)/g, '');
}

/** The name on the tab of the sheet that a part holds, if it can be found. */
function sheetAt(parts: ReadonlyMap<string, string>, part: string): Pick<Fault, 'sheet'> {
  const attributeOf = (name: string, file: string, holding: string): string | undefined =>
    parts
      .get(file)
      ?.split('<')
      .find((tag) => tag.includes(holding))
      ?.match(` ${name}="([^"]*)"`)?.[1];
  const id = attributeOf('Id', 'xl/_rels/workbook.xml.rels', `${part.replace('xl/', '')}"`);
  const sheet = attributeOf('name', 'xl/workbook.xml', `:id="${id}"`);
  return sheet ? { sheet: quoted(sheet.replaceAll('&apos;', "'").replaceAll('&amp;', '&')) } : {};
}

/**
 * A workbook cut down to what is read, or the limit that it passes. The library
 * lays each sheet out in full, so it is given nothing that was not measured. Throws if it is no archive.
 */
export function trimWorkbook(archive: Uint8Array): Uint8Array | Fault {
  const parts = unpack(archive);
  if (!parts) return workbookTooLarge();
  let [length, cells] = [0, 0];
  for (const [name, whole] of parts) {
    const isSheet = name.includes('/worksheets/');
    const xml = isSheet ? withoutEmptyRows(whole) : whole;
    if ((length += xml.length) > LIMITS.filledMegabytes * 2 ** 20) return workbookTooLarge();
    if (!isSheet) continue;
    let [rows, columns] = [0, 0];
    for (const [, cell] of xml.matchAll(FILLED_CELL)) {
      const { row, col } = parseCellRef(cell);
      [rows, columns] = [Math.max(rows, row + 1), Math.max(columns, col + 1)];
      if (rows > LIMITS.rows || columns > LIMITS.columns)
        return faultOf('farCell', { cell, rows: LIMITS.rows, columns: LIMITS.columns }, sheetAt(parts, name));
    }
    if ((cells += rows * columns) > LIMITS.cells) return workbookTooLarge();
    parts.set(name, withUncomputedShown(xml.replace(EMPTY_CELL, '')));
  }
  return zipSync(Object.fromEntries([...parts].map(([name, xml]) => [name, strToU8(xml)])), { level: 0 });
}
