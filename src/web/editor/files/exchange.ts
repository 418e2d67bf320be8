import { unzipSync, zipSync } from 'fflate';
import { faultOf } from '../../../battle/faults.ts';
import { partOf } from '../../../battle/files/format.ts';
import {
  chooseFiles,
  OPENING_BYTES,
  readBattleFiles,
  writeBattleFile,
  writeBattleFiles,
} from '../../../battle/files/index.ts';
import { MAX_BATTLE_BYTES, type BattleData, type Checked } from '../../../battle/index.ts';
import { describeFault, describeSetting, type Text } from '../../../text/index.ts';
import { download } from '../../kit/download.ts';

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

/** Gives each file's bytes: all of them, or at least the first `most`. */
type Reader<T> = (files: readonly T[], most?: number) => Promise<Uint8Array[]>;

/** An archive's entry is unpacked whole to see its opening, so there is a limit to how many are. */
const MOST_BYTES_PEEKED = 16 * MAX_BATTLE_BYTES;

/** Text may be a table or a battle under any name, which only its opening tells. The smallest come first. */
function toPeekAt<T extends Listed>(files: readonly T[]): T[] {
  let bytes = 0;
  return files
    .filter(({ name }) => /\.(txt|json)$/i.test(name))
    .sort((a, b) => a.size - b.size)
    .filter(({ size }) => (bytes += size) <= MOST_BYTES_PEEKED);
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

/** The reader is given every name, to warn of what it passes over, but whole only the files that make the battle. */
async function readAll<T extends Listed>(
  files: readonly T[],
  read: Reader<T>,
  base?: BattleData,
): Promise<Imported> {
  const given = new Map<T, { name: string; bytes: Uint8Array }>(
    files.map((file) => [file, { name: file.name, bytes: new Uint8Array() }]),
  );
  const load = async (wanted: readonly T[], most?: number): Promise<void> =>
    (await read(wanted, most)).forEach((bytes, i) => (given.get(wanted[i])!.bytes = bytes));
  await load(toPeekAt(files), OPENING_BYTES);
  const chosen = new Set(chooseFiles([...given.values()]));
  const wanted = files.filter((file) => chosen.has(given.get(file)!));
  if (isTooLarge(wanted)) return tooLarge(wanted.toSorted((a, b) => b.size - a.size)[0].name);
  await load(wanted);
  const checked = readBattleFiles([...given.values()], base);
  return { ...checked, read: checked.data ? wanted.map(({ name }) => name) : [], unused: [] };
}

function readArchive(archive: Uint8Array, base: BattleData): Promise<Imported> {
  const entries: Listed[] = [];
  unzipSync(archive, {
    filter: (entry) => {
      // Not folders, nor the hidden twin that a Mac gives each file.
      if (!/\/$|(^|\/)\._/.test(entry.name)) entries.push({ name: entry.name, size: entry.originalSize });
      return false;
    },
  });
  const unpack: Reader<Listed> = (wanted) => {
    const names = new Set(wanted.map(({ name }) => name));
    const bytes = unzipSync(archive, { filter: ({ name }) => names.has(name) });
    return Promise.resolve(wanted.map(({ name }) => bytes[name]));
  };
  return readAll(entries, unpack, baseFor(entries, base));
}

/**
 * A folder, an archive of one, loose files or the shareable file. What a part of a battle lacks is taken from `base`.
 * Sizes are checked before anything is read, so a scan left in the folder costs nothing. Rejects if a file cannot
 * be read.
 */
export async function importBattle(chosen: readonly File[], base: BattleData): Promise<Imported> {
  const files = chosen.map((file) => ({ file, name: file.webkitRelativePath || file.name, size: file.size }));
  const read: Reader<{ file: File }> = (wanted, most) =>
    Promise.all(wanted.map(async ({ file }) => new Uint8Array(await file.slice(0, most).arrayBuffer())));
  const [first] = files;
  if (files.length === 1 && /\.zip$/i.test(first.name))
    return isTooLarge(files) ? tooLarge(first.name) : readArchive((await read(files))[0], base);
  if (first.file.webkitRelativePath) return readAll(files, read, baseFor(files, base));
  const imported = await readAll(files, read, base);
  const told = new Set([...imported.read, ...imported.faults.map(({ file }) => file)]);
  const unused = files.map(({ name }) => name).filter((name) => !told.has(name));
  // With nothing imported, the faults say why.
  return imported.data ? { ...imported, unused } : imported;
}

/** Its faults, its warnings and the files left aside. With none, all that was chosen went in as it was. */
export function remarksOn(text: Text, { faults, unused }: Imported): string[] {
  return [
    ...faults.map((fault) => describeFault(text, fault)),
    ...unused.map((file) => text.t('app.editor.files.unused', { file })),
  ];
}
