import { zipSync, type Zippable } from 'fflate';
import { writeBattleFile, writeBattleFiles, writeWorkbook } from '../../../battle/files/index.ts';
import type { FileStyle } from '../../../battle/files/write.ts';
import type { BattleData } from '../../../battle/index.ts';
import { describeFault, describeSetting, type Text } from '../../../text/index.ts';
import { download } from '../../kit/download.ts';
import type { Imported } from './import.ts';
import { isPicture, scanFiles, type FolderScan } from './scan-files.ts';

export { importBattle, type Imported } from './import.ts';

function styleOf(text: Text): FileStyle {
  return { language: text.language, explain: (setting) => describeSetting(text, setting) };
}

export function exportBattle(data: BattleData): void {
  const { name, bytes } = writeBattleFile(data);
  download(name, bytes, 'application/json');
}

/** Rejects if the library cannot be fetched. */
export async function exportWorkbook(text: Text, data: BattleData): Promise<void> {
  const { name, bytes } = await writeWorkbook(data, styleOf(text));
  download(name, bytes, 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet');
}

/** A page cannot hand over a folder, so the folder goes in an archive. */
export function exportFolder(text: Text, data: BattleData, scan: FolderScan | null): void {
  const files = [...writeBattleFiles(data, styleOf(text)), ...(scan ? scanFiles(scan) : [])];
  // A picture is compressed already.
  const entries = files.map(
    ({ name, bytes }) => [`${data.id}/${name}`, isPicture(name) ? [bytes, { level: 0 }] : bytes] as const,
  );
  download(`${data.id}.zip`, zipSync(Object.fromEntries(entries) as Zippable), 'application/zip');
}

/** A line for each fault, warning and unread file of an import. Empty if it went in cleanly. */
export function reportLinesOf(text: Text, { faults, unused, pictures }: Imported): string[] {
  return [
    ...faults.map((fault) => describeFault(text, fault)),
    ...unused.map((file) => text.t('app.editor.files.unused', { file })),
    ...pictures.map((file) => text.t('app.editor.exchange.scan.unread', { file })),
  ];
}
