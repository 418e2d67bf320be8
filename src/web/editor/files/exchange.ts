import { unzipSync, zipSync } from 'fflate';
import { faultOf } from '../../../battle/faults.ts';
import {
  isBattleFile,
  isWorkbook,
  readBattleFiles,
  writeBattleFile,
  writeBattleFiles,
} from '../../../battle/files/index.ts';
import { MAX_BATTLE_BYTES, type BattleData, type Checked, type Fault } from '../../../battle/index.ts';
import { describeSetting, type Text } from '../../../text/index.ts';
import { download } from '../../storage/download.ts';

export function exportBattle(data: BattleData): void {
  const { name, bytes } = writeBattleFile(data);
  download(name, bytes, 'application/json');
}

/** A page cannot hand over a folder, so the folder goes in an archive. */
export function exportFolder(text: Text, data: BattleData): void {
  const files = writeBattleFiles(data, {
    language: text.language,
    explain: (setting) => describeSetting(text, setting),
  });
  const bytes = zipSync(Object.fromEntries(files.map((file) => [`${data.id}/${file.name}`, file.bytes])));
  download(`${data.id}.zip`, bytes, 'application/zip');
}

/** Of a workbook, the reader needs only the name. */
function isRead(name: string): boolean {
  return isBattleFile(name) && !isWorkbook(name);
}

function refusal(fault: Fault): Checked {
  return { battle: null, data: null, faults: [fault] };
}

function tooLarge(file: string): Checked {
  return refusal(faultOf('tooLarge', { megabytes: MAX_BATTLE_BYTES / 2 ** 20 }, { file }));
}

function readArchive(name: string, archive: Uint8Array, base?: BattleData): Checked {
  let size = 0;
  const entries = unzipSync(archive, {
    filter: (entry) => isRead(entry.name) && (size += entry.originalSize) <= MAX_BATTLE_BYTES,
  });
  if (size > MAX_BATTLE_BYTES) return tooLarge(name);
  return readBattleFiles(
    Object.entries(entries).map(([path, bytes]) => ({ name: path, bytes })),
    base,
  );
}

/**
 * A folder, an archive of one, loose files or the shareable file. What they lack is taken from `base`. Sizes are
 * checked before anything is read, so a scan left in the folder costs nothing. Rejects if a file cannot be read.
 */
export async function importBattle(chosen: readonly File[], base?: BattleData): Promise<Checked> {
  const files = chosen.length === 1 ? chosen : chosen.filter(({ name }) => isBattleFile(name));
  const read = files.filter(({ name }) => !isWorkbook(name)).toSorted((a, b) => b.size - a.size);
  if (read.reduce((sum, { size }) => sum + size, 0) > MAX_BATTLE_BYTES) return tooLarge(read[0].name);
  const opened = await Promise.all(
    files.map(async (file) => ({
      name: file.webkitRelativePath || file.name,
      bytes: new Uint8Array(isWorkbook(file.name) ? [] : await file.arrayBuffer()),
    })),
  );
  const isArchive = opened.length === 1 && /\.zip$/i.test(opened[0].name);
  return isArchive ? readArchive(opened[0].name, opened[0].bytes, base) : readBattleFiles(opened, base);
}
