import {
  closeSync,
  copyFileSync,
  fstatSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { createPrivately, datedPath, flushFile, PRIVATE_FOLDER, WAL_INDEX } from './folder.ts';
import { copyInto, type Sqlite } from './sqlite.ts';
import { enterWal, leaveWal, readHeader } from './wal.ts';

const CHECK_MS = 1000;

type Whereabouts = 'inPlace' | 'gone' | 'overwritten';

function inodeOf(path: string): bigint | undefined {
  return statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
}

/**
 * Detects that an open database's files were removed or replaced. SQLite would not notice, and would go on committing
 * to a file that the next start cannot find.
 */
export class FileWatcher {
  private readonly database: Sqlite;
  private readonly file: string;
  /** Kept open as long as the database is, since closing it would drop SQLite's POSIX locks. */
  private readonly descriptor: number;
  private readonly inode: bigint;
  private readonly version: number;
  private readonly timer: NodeJS.Timeout;
  /** The inodes of the `-wal` and the `-shm`; null while those are being recreated. */
  private walFiles: string | null;

  constructor(database: Sqlite, file: string) {
    this.database = database;
    this.file = file;
    this.descriptor = openSync(file, 'r');
    this.inode = fstatSync(this.descriptor, { bigint: true }).ino;
    this.version = readHeader(this.descriptor).version;
    this.walFiles = this.walFilesNow();
    this.timer = setInterval(() => this.repairQuietly(), CHECK_MS).unref();
  }

  /** Throws if the database file was removed or replaced. Recreates a `-wal` or `-shm` that was removed. */
  confirm(): void {
    if (this.whereabouts() !== 'inPlace') {
      const message = `${this.file} was removed or replaced while in use. Stop the server, then start it again.`;
      throw Object.assign(new Error(message), { code: 'SQLITE_READONLY_DBMOVED' });
    }
    if (this.walFiles === this.walFilesNow()) return;
    this.walFiles = null;
    leaveWal(this.database);
    enterWal(this.database);
    this.walFiles = this.walFilesNow();
  }

  /** Closes the database. If its file is gone, returns the copy into which its games were rescued. */
  close(): string | undefined {
    clearInterval(this.timer);
    try {
      const whereabouts = this.whereabouts();
      if (whereabouts === 'gone') return this.rescue();
      if (whereabouts === 'overwritten') this.detach();
      else this.release();
      return undefined;
    } finally {
      this.database.close();
      closeSync(this.descriptor);
    }
  }

  private whereabouts(): Whereabouts {
    if (inodeOf(this.file) !== this.inode) return 'gone';
    const { usesWal, version } = readHeader(this.descriptor);
    return (usesWal || this.walFiles === null) && version === this.version ? 'inPlace' : 'overwritten';
  }

  private walFilesNow(): string {
    return ['-wal', WAL_INDEX].map((suffix) => inodeOf(this.file + suffix)).join();
  }

  /** Runs on a timer: if the `-wal` is removed under an idle server, its last commits would otherwise be lost. */
  private repairQuietly(): void {
    try {
      this.confirm();
    } catch {
      // The next write reports the failure, and so does `api/health`.
    }
  }

  /** Checkpoints explicitly, since the binding's `close` does not until every statement is garbage-collected. */
  private release(): void {
    try {
      leaveWal(this.database);
    } catch {
      // The disk is full, or a backup is reading. The `-wal` stays, and the next start applies it.
    }
  }

  private rescue(): string {
    const copy = datedPath(dirname(this.file), 'rescued', '.sqlite');
    mkdirSync(dirname(copy), PRIVATE_FOLDER);
    createPrivately(copy);
    try {
      copyInto(this.database, copy);
      return copy;
    } catch (error) {
      rmSync(copy);
      throw error;
    }
  }

  /**
   * Protects a file that was copied over the database. On closing, SQLite would checkpoint the old `-wal` into it, so
   * it is first replaced by a copy of itself, which has another inode.
   */
  private detach(): void {
    const twin = datedPath(dirname(this.file), '.twin');
    copyFileSync(this.file, twin);
    flushFile(twin);
    renameSync(twin, this.file);
  }
}
