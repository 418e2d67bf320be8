import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { SavedEntry, SavedHeader, SavedState } from '../../record/index.ts';
import type { Summary } from './summary.ts';

const NAME = 'quatre-bras';
const VERSION = 1;

/** A game's id, then a place in one of its lists. */
type Place = [string, number];

/** A save is kept in parts, so that an action writes only what it has changed. Keys are games' ids. */
interface Schema extends DBSchema {
  summaries: { key: string; value: Summary };
  headers: { key: string; value: SavedHeader };
  states: { key: string; value: SavedState };
  entries: { key: Place; value: SavedEntry };
  checkpoints: { key: Place; value: SavedState };
}

export type Database = IDBPDatabase<Schema>;

export const STORES = ['summaries', 'headers', 'states', 'entries', 'checkpoints'] as const;

/** A game's entries or checkpoints, from this place on. */
export function listFrom(id: string, place = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, place], [id, Infinity]);
}

let connection: Promise<Database> | null = null;

async function connect(): Promise<Database> {
  const opened = await openDB<Schema>(NAME, VERSION, {
    upgrade: (created) => STORES.forEach((store) => created.createObjectStore(store)),
    // A later version of the app, in another tab, needs every connection closed.
    blocking: () => {
      opened.close();
      connection = null;
    },
    terminated: () => (connection = null),
  });
  return opened;
}

/** Rejects while storage is blocked; each call then tries again. */
export function database(): Promise<Database> {
  return (connection ??= connect().catch((error: unknown) => {
    connection = null;
    throw error;
  }));
}
