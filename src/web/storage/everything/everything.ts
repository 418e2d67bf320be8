import type { Language, Text } from '../../../text/index.ts';
import { download } from '../../kit/download.ts';
import { askForPersistence } from '../browser/persistence.ts';
import { importOf } from '../games/lineage.ts';
import { exportBattles, importBattles } from './battles.ts';
import { FileWriter, readEverything } from './file.ts';
import { exportGames, importGames } from './games.ts';
import { parseSaveFile } from './given-file.ts';
import { isCarried, type ItemReport, type Stores } from './report.ts';
import { exportSeats, importSeats, ownAddress } from './seats.ts';
import { describeSettings, importSettings, settingsOf } from './settings.ts';

export interface TransferResult {
  readonly way: 'exported' | 'imported';
  readonly file: string;
  readonly lines: readonly ItemReport[];
  /** Of an export: some of the storage could not be read at all. */
  readonly blocked?: boolean;
  /** Of an import: where the file was made. */
  readonly address?: string;
  /** Imports the file's seats despite their other address, for a server that has two addresses or has moved. */
  readonly adoptSeats?: () => TransferResult;
}

export async function exportEverything(stores: Stores, text: Text): Promise<TransferResult> {
  const settings = await settingsOf(stores);
  const writer = new FileWriter(ownAddress(), settings);
  // Battles come last, so that their scans are the first to be left out of a full file.
  const lines = [
    ...exportSeats(text, writer),
    ...(await exportGames(stores, text, writer)),
    ...(await exportBattles(stores, writer)),
    ...describeSettings(text, settings),
  ];
  const lists = await Promise.all([stores.gameStore.list(), stores.battleStore.list()]);
  const file = `quatre-bras-${new Date().toISOString().slice(0, 10)}.json`;
  download(file, writer.finish(), 'application/json');
  return { way: 'exported', file, lines, blocked: lists.some(({ blocked }) => blocked) };
}

/** Adds what this browser lacks, and changes nothing that it has. Throws a `TransferError`. */
export async function importEverything(
  stores: Stores,
  text: Text,
  file: File,
  chooseLanguage: (language: Language) => void,
): Promise<TransferResult> {
  const { address, seats, battles, games, settings } = await readEverything(file);
  const ofGames = await importGames(stores, text, games, file);
  const { lines: ofBattles, idsHere } = await importBattles(stores, battles);
  const ofSettings = await importSettings(stores, text, settings, idsHere, chooseLanguage);
  const withSeatsOf = (server?: string): TransferResult => {
    const lines = [...importSeats(text, seats, server), ...ofGames, ...ofBattles, ...ofSettings];
    if (lines.some((line) => isCarried(line) && line.outcome !== 'forNow')) askForPersistence();
    return { way: 'imported', file: file.name, lines, address, adoptSeats: () => withSeatsOf(ownAddress()) };
  };
  return withSeatsOf(address);
}

/** The saves of an archive. As with an export of everything, a game that is already here is not added again. */
export async function importSaves(
  stores: Stores,
  text: Text,
  archive: File,
  saves: readonly File[],
): Promise<TransferResult> {
  const items = await Promise.all(
    saves.map(async (file) => ({
      savedAt: Date.now(),
      settled: 0,
      source: importOf(file),
      save: await parseSaveFile(file).catch(() => null),
    })),
  );
  const lines = await importGames(stores, text, items, archive);
  if (lines.some(({ outcome }) => outcome === 'added')) askForPersistence();
  const named = lines.map((line, index) => ({ ...line, name: saves[index].name }));
  return { way: 'imported', file: archive.name, lines: named };
}
