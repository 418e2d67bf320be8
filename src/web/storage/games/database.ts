import type { DBSchema } from 'idb';
import type { SavedEntry, SavedHeader, SavedState } from '../../../record/index.ts';
import { lazyConnection } from '../browser/lazy-connection.ts';
import type { Summary } from './summary.ts';

const NAME = 'quatre-bras';
const VERSION = 1;

/** A game's id, then an index in one of its lists. */
type ListKey = [string, number];

/** A save is kept in parts, so that an action writes only what it has changed. Keys are games' ids. */
interface Schema extends DBSchema {
  summaries: { key: string; value: Summary };
  headers: { key: string; value: SavedHeader };
  states: { key: string; value: SavedState };
  entries: { key: ListKey; value: SavedEntry };
  checkpoints: { key: ListKey; value: SavedState };
}

export const GAME_STORES = ['summaries', 'headers', 'states', 'entries', 'checkpoints'] as const;

/** The keys of a game's entries or checkpoints, from this index on. */
export function listFrom(id: string, index = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, index], [id, Infinity]);
}

export const database = lazyConnection<Schema>(NAME, VERSION, GAME_STORES);

/** Rejects if nothing can be stored, which reading does not show. It leaves nothing behind. */
export async function tryWriting(): Promise<void> {
  const { store, done } = (await database()).transaction('states', 'readwrite', { durability: 'relaxed' });
  const write = async (): Promise<unknown> =>
    Promise.all([store.put({} as SavedState, ''), store.delete('')]);
  await Promise.all([write(), done]);
}
