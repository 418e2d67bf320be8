import {
  keptOf,
  writeEntry,
  writeHeader,
  writeLatestState,
  writeState,
  type Checkpoint,
  type Entry,
} from '../../record/index.ts';
import { freshSeed } from '../../rules/index.ts';
import type { Seats, Table } from '../../table/index.ts';
import { database, listFrom, STORES } from './database.ts';
import { askForPersistence } from './persistence.ts';
import { readSummary, summarise } from './summary.ts';

/** What storage holds of a game, as far as this tab knows. */
interface Stored {
  readonly revision: number;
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
  status: 'saved' | 'saving' | 'failed' = 'saved';
  /** Another tab changed or deleted the game, so this one has gone on as a copy. */
  forked = false;
  onChange: (() => void) | null = null;
  private stored: Stored;
  private queue: Promise<void> = Promise.resolve();

  /** Without `origin`, a new game: it takes an id of its own. */
  constructor(table: Table, seats: Seats, origin?: { id: string; revision: number }) {
    const { entries, checkpoints } = table.record;
    this.table = table;
    this.seats = seats;
    this.id = origin?.id ?? freshId();
    this.stored = origin
      ? { revision: origin.revision, entries: [...entries], checkpoints: [...checkpoints] }
      : UNSTORED;
  }

  /** Never rejects: a failure shows in `status`, and the next save makes up for it. */
  save(savedAt = Date.now()): Promise<void> {
    if (this.status === 'saved') this.status = 'saving';
    const saved: Promise<void> = this.queue
      .then(() => this.write(savedAt))
      .then(
        () => (this.queue === saved ? 'saved' : this.status),
        () => 'failed' as const,
      )
      .then((status) => {
        this.status = status;
        this.onChange?.();
      });
    return (this.queue = saved);
  }

  private async write(savedAt: number): Promise<void> {
    const transaction = (await database()).transaction(STORES, 'readwrite');
    const requests: Promise<unknown>[] = [transaction.done];
    try {
      const found = readSummary(await transaction.objectStore('summaries').get(this.id));
      if ((found?.revision ?? 0) !== this.stored.revision) {
        this.id = freshId();
        this.stored = UNSTORED;
        this.forked = true;
      }
      const { id, stored } = this;
      const { record } = this.table;
      const next: Stored = {
        revision: stored.revision + 1,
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
      for (let place = keptEntries; place < next.entries.length; place++)
        requests.push(entries.put(writeEntry(record.game.battle, next.entries[place]), [id, place]));
      requests.push(checkpoints.delete(listFrom(id, keptCheckpoints)));
      for (let place = keptCheckpoints; place < next.checkpoints.length; place++)
        requests.push(checkpoints.put(writeState(next.checkpoints[place]), [id, place]));
      requests.push(transaction.objectStore('states').put(writeLatestState(record), id));
      requests.push(
        transaction.objectStore('summaries').put({ ...summarise(this, next.revision), savedAt }, id),
      );
      transaction.commit();
      await Promise.all(requests);
      this.stored = next;
      askForPersistence();
    } catch (error) {
      // A request that throws leaves the transaction open, and half a save must not be committed.
      await Promise.allSettled([...requests, Promise.resolve().then(() => transaction.abort())]);
      throw error;
    }
  }
}
