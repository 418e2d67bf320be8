import { openDB, type IDBPDatabase, type StoreNames } from 'idb';
import { inTime } from './time-limit.ts';

/**
 * Returns a function that opens a database once, and shares the connection. It rejects while storage is blocked, and
 * each call then tries again. If storage hangs, the first call times out, and later ones reject at once until it
 * answers.
 */
export function lazyConnection<Schema>(
  name: string,
  version: number,
  stores: readonly StoreNames<Schema>[],
): () => Promise<IDBPDatabase<Schema>> {
  let connection: Promise<IDBPDatabase<Schema>> | null = null;
  const connect = async (): Promise<IDBPDatabase<Schema>> => {
    const opened = await openDB<Schema>(name, version, {
      upgrade: (created) => stores.forEach((store) => created.createObjectStore(store)),
      // A later version of the app, in another tab, needs every connection closed.
      blocking: () => {
        opened.close();
        connection = null;
      },
      terminated: () => (connection = null),
    });
    connection = Promise.resolve(opened);
    return opened;
  };
  return () =>
    (connection ??= inTime(
      connect().catch((error: unknown) => {
        connection = null;
        throw error;
      }),
    ));
}
