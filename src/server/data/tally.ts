// A count of commits, kept in the database, which ties a `-wal` to the very file that it continues.
import { closeSync, openSync, readSync } from 'node:fs';
import { closing, connect, connectWithoutWal, valueOf, type Sqlite } from './sqlite.ts';

const WAL_HEADER_BYTES = 32;
const FRAME_HEADER_BYTES = 24;

/** For every transaction that writes. */
export const COUNT_COMMIT = 'UPDATE tally SET commits = commits + 1';

/**
 * Before the database has a `-wal`. The start is random, so that no copy from another run is near it.
 * The table is in no migration: it holds nothing that outlives a run, and must be there at every version.
 */
export function startTally(database: Sqlite): void {
  database.exec(`BEGIN; CREATE TABLE IF NOT EXISTS tally (commits INTEGER NOT NULL) STRICT;
    DELETE FROM tally; INSERT INTO tally VALUES (random() >> 16); COMMIT`);
}

/** See https://sqlite.org/fileformat.html#wal_file_format. */
function commitsIn(wal: string): number {
  const descriptor = openSync(wal, 'r');
  try {
    const [header, frame] = [Buffer.alloc(WAL_HEADER_BYTES), Buffer.alloc(FRAME_HEADER_BYTES)];
    readSync(descriptor, header, { position: 0 });
    const [pageBytes, salt] = [header.readUInt32BE(8), header.readBigUInt64BE(16)];
    let commits = 0;
    for (let position = WAL_HEADER_BYTES; ; position += FRAME_HEADER_BYTES + pageBytes) {
      const isWhole = readSync(descriptor, frame, { position }) === frame.length;
      if (!isWhole || frame.readBigUInt64BE(8) !== salt) return commits;
      if (frame.readUInt32BE(4) !== 0) commits++;
    }
  } finally {
    closeSync(descriptor);
  }
}

function tallyOf(database: Sqlite): number {
  return valueOf(database, 'SELECT commits FROM tally');
}

/** Whether the `-wal` takes up where the file leaves off; null if the tally does not tell. */
export function walContinues(file: string): boolean | null {
  try {
    return closing(connect(file, { readOnly: true }), (database) => {
      // While this is open, a running server can neither fold in later commits nor drop those that are counted.
      database.exec('BEGIN');
      const latest = tallyOf(database);
      const added = latest - closing(connectWithoutWal(file), tallyOf);
      return added === 0 ? null : added > 0 && added <= commitsIn(`${file}-wal`);
    });
  } catch {
    // Release 0.1 kept none, and a crash while the `-wal` is being folded in leaves the file unreadable alone.
    return null;
  }
}
