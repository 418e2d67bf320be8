import type { Language, Text } from '../../../text/index.ts';
import { download } from '../../kit/download.ts';
import { askForPersistence } from '../browser/persistence.ts';
import { exportBattles, importBattles } from './battles.ts';
import { FileWriter, readEverything } from './file.ts';
import { exportGames, importGames } from './games.ts';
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
  /** Takes in its seats all the same, for a server that has two addresses or has moved. */
  readonly adoptSeats?: () => TransferResult;
}

export async function exportEverything(stores: Stores, text: Text): Promise<TransferResult> {
  const settings = await settingsOf(stores);
  const writer = new FileWriter(ownAddress(), settings);
  // Should room run out, it is the scans that are left out first.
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
