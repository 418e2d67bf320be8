// A commit counter, in the table `tally`. It tells whether a `-wal` belongs to the database beside it: applying the
// right one raises the counter, by no more than the number of commits that it holds.
import { closeSync, openSync, readSync } from 'node:fs';
import { closing, connect, connectWithoutWal, valueOf, type Sqlite } from './sqlite.ts';

const WAL_HEADER_BYTES = 32;
const FRAME_HEADER_BYTES = 24;

/** Every transaction that writes must run this. */
export const COUNT_COMMIT = 'UPDATE tally SET commits = commits + 1';

/**
 * Call before entering WAL mode. The counter starts at random, so that a copy from another run is far from it. The
 * table is in no migration: it matters for one run only, and must exist at every schema version.
 */
export function startCommitCounter(database: Sqlite): void {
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

function commitCountOf(database: Sqlite): number {
  return valueOf(database, 'SELECT commits FROM tally');
}

/** Whether the `-wal` continues this very file; null if the counter cannot tell. */
export function walContinues(file: string): boolean | null {
  try {
    return closing(connect(file, { readOnly: true }), (database) => {
      // This read transaction stops a running server from checkpointing later commits, or resetting the `-wal`.
      database.exec('BEGIN');
      const latest = commitCountOf(database);
      const added = latest - closing(connectWithoutWal(file), commitCountOf);
      return added === 0 ? null : added > 0 && added <= commitsIn(`${file}-wal`);
    });
  } catch {
    // Release 0.1 kept no counter, and a crash during a checkpoint leaves the file unreadable without its `-wal`.
    return null;
  }
}
