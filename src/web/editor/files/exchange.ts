import { unzipSync, zipSync } from 'fflate';
import { faultOf } from '../../../battle/faults.ts';
import { partOf } from '../../../battle/files/format.ts';
import {
  isBattleFile,
  isWorkbook,
  readBattleFiles,
  writeBattleFile,
  writeBattleFiles,
} from '../../../battle/files/index.ts';
import { MAX_BATTLE_BYTES, type BattleData, type Checked } from '../../../battle/index.ts';
import { describeFault, describeSetting, type Text } from '../../../text/index.ts';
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

/** What came of an import, and of each file. */
export interface Imported extends Checked {
  /** The names of the files that the battle was read from. */
  readonly read: readonly string[];
  /** Those picked by hand that were not read, and that no fault speaks of. */
  readonly unused: readonly string[];
}

/** A file or an archive's entry, before it is read. */
interface Listed {
  readonly name: string;
  readonly size: number;
}

/** Those whose bytes are needed. Of the others, the reader needs only the name, to warn of them. */
function toOpen<T extends Listed>(files: readonly T[]): T[] {
  return files.filter(({ name }) => (files.length === 1 || isBattleFile(name)) && !isWorkbook(name));
}

function isTooLarge(files: readonly Listed[]): boolean {
  return files.reduce((sum, { size }) => sum + size, 0) > MAX_BATTLE_BYTES;
}

function tooLarge(file: string): Imported {
  const fault = faultOf('tooLarge', { megabytes: MAX_BATTLE_BYTES / 2 ** 20 }, { file });
  return { battle: null, data: null, faults: [fault], read: [], unused: [] };
}

/** A folder or an archive with a `battle.json` is a whole battle, so what it lacks is a fault. */
function baseFor(files: readonly Listed[], base: BattleData): BattleData | undefined {
  return files.some(({ name }) => partOf(name) === 'battle.json') ? undefined : base;
}

function readAll(
  files: readonly Listed[],
  opened: ReadonlyMap<Listed, Uint8Array>,
  base?: BattleData,
): Imported {
  const checked = readBattleFiles(
    files.map((file) => ({ name: file.name, bytes: opened.get(file) ?? new Uint8Array() })),
    base,
  );
  const passedOver = new Set(
    checked.faults.filter(({ code }) => code === 'unusedFile').map(({ file }) => file),
  );
  const read = [...opened.keys()].map(({ name }) => name).filter((name) => !passedOver.has(name));
  return { ...checked, read: checked.data ? read : [], unused: [] };
}

function readArchive(name: string, archive: Uint8Array, base: BattleData): Imported {
  const entries: Listed[] = [];
  unzipSync(archive, {
    filter: (entry) => {
      // Not folders, nor the hidden twin that a Mac gives each file.
      if (!/\/$|(^|\/)\._/.test(entry.name)) entries.push({ name: entry.name, size: entry.originalSize });
      return false;
    },
  });
  const wanted = toOpen(entries);
  if (isTooLarge(wanted)) return tooLarge(name);
  const names = new Set(wanted.map((entry) => entry.name));
  const bytes = unzipSync(archive, { filter: (entry) => names.has(entry.name) });
  return readAll(entries, new Map(wanted.map((entry) => [entry, bytes[entry.name]])), baseFor(entries, base));
}

/**
 * A folder, an archive of one, loose files or the shareable file. What a part of a battle lacks is taken from `base`.
 * Sizes are checked before anything is read, so a scan left in the folder costs nothing. Rejects if a file cannot
 * be read.
 */
export async function importBattle(chosen: readonly File[], base: BattleData): Promise<Imported> {
  const files = chosen.map((file) => ({ file, name: file.webkitRelativePath || file.name, size: file.size }));
  const wanted = toOpen(files);
  if (isTooLarge(wanted)) return tooLarge(wanted.toSorted((a, b) => b.size - a.size)[0].name);
  const opened = new Map(
    await Promise.all(
      wanted.map(async (each) => [each, new Uint8Array(await each.file.arrayBuffer())] as const),
    ),
  );
  const [first] = files;
  if (files.length === 1 && /\.zip$/i.test(first.name))
    return readArchive(first.name, opened.get(first)!, base);
  if (first.file.webkitRelativePath) return readAll(files, opened, baseFor(files, base));
  const imported = readAll(files, opened, base);
  const unused = files.filter(
    (each) => !opened.has(each) && imported.faults.every(({ file }) => file !== each.name),
  );
  return { ...imported, unused: unused.map(({ name }) => name) };
}

/** Its faults, its warnings and the files left aside. With none, all that was chosen went in as it was. */
export function remarksOn(text: Text, { faults, unused }: Imported): string[] {
  return [
    ...faults.map((fault) => describeFault(text, fault)),
    ...unused.map((file) => text.t('app.editor.files.unused', { file })),
  ];
}
