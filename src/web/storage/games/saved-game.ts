import {
  keptOf,
  writeEntry,
  writeHeader,
  writeLatestState,
  writeState,
  type Checkpoint,
  type Entry,
} from '../../../record/index.ts';
import { freshSeed } from '../../../rules/index.ts';
import type { Seating, Seats, Table } from '../../../table/index.ts';
import { askForPersistence } from '../browser/persistence.ts';
import { withTimeLimit } from '../browser/time-limit.ts';
import { database, listFrom, GAME_STORES } from './database.ts';
import { lineageFrom, type Lineage } from './lineage.ts';
import { readSummary, summarise } from './summary.ts';

/** What storage holds of a game, as far as this tab knows. */
interface Stored {
  readonly revision: number;
  readonly name?: string;
  readonly entries: readonly Entry[];
  readonly checkpoints: readonly Checkpoint[];
}

const UNSTORED: Stored = { revision: 0, entries: [], checkpoints: [] };

function freshId(): string {
  return freshSeed().slice(0, 16);
}

/** A game at the table, and its autosave. */
export class SavedGame {
  readonly table: Table;
  readonly seats: Seats;
  id: string;
  /** Changed through `GameStore.rename`. */
  name: string | undefined;
  /** The subordinates' state, which the next `save` stores. */
  missions: unknown;
  source: Lineage | undefined;
  savedAt: number;
  status: 'saved' | 'saving' | 'failed' = 'saved';
  /** Another tab changed or deleted the game, so this one has gone on as a copy. */
  forked = false;
  onChange: (() => void) | null = null;
  private stored: Stored;
  private queue: Promise<void> = Promise.resolve();

  /** Without `origin`, a new game: it takes an id of its own. */
  constructor(
    { table, seats, name, missions, source }: Seating & { source?: Lineage },
    origin?: { id: string; revision: number; savedAt: number },
  ) {
    const { entries, checkpoints } = table.record;
    this.table = table;
    this.seats = seats;
    this.name = name;
    this.missions = missions;
    this.source = source;
    this.id = origin?.id ?? freshId();
    this.savedAt = origin?.savedAt ?? Date.now();
    this.stored = origin
      ? { revision: origin.revision, name, entries: [...entries], checkpoints: [...checkpoints] }
      : UNSTORED;
  }

  /** Never rejects: a failure or a timeout shows in `status`, and the next save writes what this one could not. */
  save(savedAt = Date.now()): Promise<void> {
    if (this.status === 'saved') this.status = 'saving';
    return new Promise((resolve) => {
      const show = (status: SavedGame['status']): void => {
        this.status = status;
        this.onChange?.();
        resolve();
      };
      const saved: Promise<void> = this.queue
        .then(() => withTimeLimit(this.write(savedAt), () => show('failed')))
        .then(
          () => show(this.queue === saved ? 'saved' : this.status),
          () => show('failed'),
        );
      this.queue = saved;
    });
  }

  /** Waits for the saves under way, however long they take. */
  written(): Promise<void> {
    return this.queue;
  }

  /** Writes what has changed, in one transaction. If another tab has written since, this game is stored as a copy. */
  private async write(savedAt: number): Promise<void> {
    const transaction = (await database()).transaction(GAME_STORES, 'readwrite');
    const requests: Promise<unknown>[] = [transaction.done];
    try {
      const found = readSummary(await transaction.objectStore('summaries').get(this.id));
      // A new name leaves the revision alone, so that a tab in which the game is open plays on with it.
      if (found && found.name !== this.stored.name) this.name = found.name;
      if ((found?.revision ?? 0) !== this.stored.revision) {
        this.source = lineageFrom('copy', this, this.table);
        this.id = freshId();
        this.stored = UNSTORED;
        this.forked = true;
      }
      const { id, stored } = this;
      const { record } = this.table;
      const next: Stored = {
        revision: stored.revision + 1,
        name: this.name,
        entries: [...record.entries],
        checkpoints: [...record.checkpoints],
      };
      const [entries, checkpoints] = [
        transaction.objectStore('entries'),
        transaction.objectStore('checkpoints'),
      ];
      const keptEntries = keptOf(stored.entries, next.entries);
      const keptCheckpoints = keptOf(stored.checkpoints, next.checkpoints);

      if (stored === UNSTORED) requests.push(transaction.objectStore('headers').put(writeHeader(record), id));
      requests.push(entries.delete(listFrom(id, keptEntries)));
      for (let index = keptEntries; index < next.entries.length; index++)
        requests.push(entries.put(writeEntry(record.game.battle, next.entries[index]), [id, index]));
      requests.push(checkpoints.delete(listFrom(id, keptCheckpoints)));
      for (let index = keptCheckpoints; index < next.checkpoints.length; index++)
        requests.push(checkpoints.put(writeState(next.checkpoints[index]), [id, index]));
      requests.push(transaction.objectStore('states').put(writeLatestState(record), id));
      requests.push(
        transaction.objectStore('summaries').put({ ...summarise(this, next.revision), savedAt }, id),
      );
      transaction.commit();
      await Promise.all(requests);
      this.stored = next;
      this.savedAt = savedAt;
      askForPersistence();
    } catch (error) {
      // A request that throws leaves the transaction open, and half a save must not be committed.
      await Promise.allSettled([...requests, Promise.resolve().then(() => transaction.abort())]);
      throw error;
    }
  }
}
