import { unzipSync } from 'fflate';
import { faultOf, type Fault } from '../../../battle/faults.ts';
import { isHidden } from '../../../battle/files/format.ts';
import {
  chooseFiles,
  MAX_WORKBOOK_BYTES,
  OPENING_BYTES,
  partIn,
  readBattleFiles,
  withSheets,
  workbooksAmong,
  type BattleFile,
} from '../../../battle/files/index.ts';
import { workbookTooLarge } from '../../../battle/files/xlsx/limits.ts';
import { MAX_BATTLE_BYTES, type BattleData, type Checked } from '../../../battle/index.ts';
import { MAX_SCAN } from '../../storage/battles/picture.ts';
import { isAlignmentFile, isPicture, pictureFrom, readAlignment, type FolderScan } from './scan-files.ts';

/** What came of an import, and of each file. */
export interface Imported extends Checked {
  /** The names of the files that the battle was read from. */
  readonly read: readonly string[];
  /** The files picked by hand that were not read, and that no fault names. */
  readonly unused: readonly string[];
  /** The pictures that were not read. */
  readonly pictures: readonly string[];
  readonly scan: FolderScan | null;
  /** The files gave the map, and not only some tables. */
  readonly hasMap: boolean;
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
/** Room for a battle, a workbook and a scan. */
const MOST_ARCHIVE_MEGABYTES = 64;

const NOTHING: Imported = {
  battle: null,
  data: null,
  faults: [],
  read: [],
  unused: [],
  pictures: [],
  scan: null,
  hasMap: false,
};

function refusal(fault: Fault, file: string): Imported {
  return { ...NOTHING, faults: [{ ...fault, file }] };
}

/** The smallest of some files, as many as fit in so many bytes. */
function fitting<T extends Listed>(files: readonly T[], most: number): T[] {
  let bytes = 0;
  return files.toSorted((a, b) => a.size - b.size).filter(({ size }) => (bytes += size) <= most);
}

/** The scan that a `scan.json` names, with the names of its two files. */
async function scanAmong<T extends Listed>(
  given: ReadonlyMap<T, BattleFile>,
  read: Reader<T>,
): Promise<[scan: FolderScan | null, files: string[]]> {
  const [json] = [...given.values()]
    .filter(({ name }) => isAlignmentFile(name))
    .sort((a, b) => a.name.length - b.name.length);
  const found = json && readAlignment(json);
  const file = found && [...given.keys()].find(({ name }) => name === found.picture);
  if (!file || file.size > MAX_SCAN.megabytes * 2 ** 20) return [null, []];
  const picture = await pictureFrom({ name: file.name, bytes: (await read([file]))[0] });
  return picture ? [{ picture, alignment: found.alignment }, [file.name, json.name]] : [null, []];
}

/**
 * Loads in full only the files that make the battle. The others go to `readBattleFiles` by name, so that it can warn
 * of them.
 */
async function readAll<T extends Listed>(
  files: readonly T[],
  read: Reader<T>,
  base: BattleData,
  isFolder: boolean,
): Promise<Imported> {
  const given = new Map<T, { name: string; bytes: Uint8Array; fault?: Fault }>(
    files.map((file) => [file, { name: file.name, bytes: new Uint8Array() }]),
  );
  const load = async (wanted: readonly T[], most?: number): Promise<void> =>
    (await read(wanted, most)).forEach((bytes, i) => (given.get(wanted[i])!.bytes = bytes));
  const listed = (some: readonly BattleFile[]): T[] => {
    const own = new Set(some);
    return files.filter((file) => own.has(given.get(file)!));
  };
  // Text may be a table or a battle under any name, which only its opening tells.
  const texts = files.filter(({ name }) => /\.(txt|json)$/i.test(name));
  await load(fitting(texts, MOST_BYTES_PEEKED), OPENING_BYTES);

  const workbooks = listed(workbooksAmong([...given.values()]));
  const small = fitting(workbooks, 2 * MAX_WORKBOOK_BYTES).filter(({ size }) => size <= MAX_WORKBOOK_BYTES);
  for (const file of workbooks) if (!small.includes(file)) given.get(file)!.fault = workbookTooLarge();
  await load(small);
  const opened = await withSheets([...given.values()]);

  const chosen = chooseFiles(opened);
  const wanted = listed(chosen);
  if (fitting(wanted, MAX_BATTLE_BYTES).length < wanted.length) {
    const largest = wanted.reduce((a, b) => (b.size > a.size ? b : a));
    return refusal(faultOf('tooLarge', { megabytes: MAX_BATTLE_BYTES / 2 ** 20 }), largest.name);
  }
  await load(wanted);
  // A folder or a workbook with a `battle.json` is a whole battle, so what it lacks is a fault.
  const isWhole = opened.some((file) => partIn(file) === 'battle.json' && (isFolder || file.sheet));
  const checked = readBattleFiles(opened, isWhole ? undefined : base);
  if (!checked.data) return { ...NOTHING, ...checked };

  const [scan, ofScan] = await scanAmong(given, read);
  return {
    ...checked,
    read: [...new Set(chosen.map(({ name }) => name)), ...ofScan],
    unused: [],
    pictures: files.map(({ name }) => name).filter((name) => isPicture(name) && !ofScan.includes(name)),
    scan,
    hasMap: chosen.some((file) => (partIn(file) ?? 'map.json') === 'map.json'),
  };
}

function readArchive(archive: Uint8Array, base: BattleData): Promise<Imported> {
  const entries: Listed[] = [];
  unzipSync(archive, {
    filter: ({ name, size, originalSize }) => {
      // Not folders, nor the hidden twin that a Mac gives each file.
      if (!/\/$|(^|\/)\._/.test(name)) entries.push({ name, size: Math.max(size, originalSize) });
      return false;
    },
  });
  const unpack: Reader<Listed> = (wanted) => {
    const names = new Set(wanted.map(({ name }) => name));
    const bytes = unzipSync(archive, { filter: ({ name }) => names.has(name) });
    return Promise.resolve(wanted.map(({ name }) => bytes[name]));
  };
  return readAll(entries, unpack, base, true);
}

/**
 * A folder, an archive of one, loose files, a workbook or the shareable file. What a part of a battle lacks is taken
 * from `base`. Sizes are checked before anything is read. Rejects if a file cannot be read.
 */
export async function importBattle(chosen: readonly File[], base: BattleData): Promise<Imported> {
  const files = chosen.map((file) => ({ file, name: file.webkitRelativePath || file.name, size: file.size }));
  const names = files.map(({ name }) => name);
  const read: Reader<{ file: File }> = (wanted, most) =>
    Promise.all(wanted.map(async ({ file }) => new Uint8Array(await file.slice(0, most).arrayBuffer())));
  const [first] = files;
  if (!first) return { ...NOTHING, faults: [faultOf('notABattle')] };
  if (names.every(isPicture)) return { ...NOTHING, pictures: names };
  if (files.length === 1 && /\.zip$/i.test(first.name)) {
    if (first.size <= MOST_ARCHIVE_MEGABYTES * 2 ** 20) return readArchive((await read(files))[0], base);
    return refusal(faultOf('archiveTooLarge', { megabytes: MOST_ARCHIVE_MEGABYTES }), first.name);
  }
  const isFolder = Boolean(first.file.webkitRelativePath);
  const imported = await readAll(files, read, base, isFolder);
  // With nothing imported, the faults say why.
  if (isFolder || !imported.data) return imported;
  const told = new Set([...imported.read, ...imported.pictures, ...imported.faults.map(({ file }) => file)]);
  return { ...imported, unused: names.filter((name) => !told.has(name) && !isHidden(name)) };
}
