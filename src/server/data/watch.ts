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

const LOOK_EVERY_MS = 1000;

type Whereabouts = 'inPlace' | 'gone' | 'overwritten';

function inodeOf(path: string): bigint | undefined {
  return statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
}

/** Watches the files of an open database. Once one is removed or replaced, SQLite would write on to no purpose. */
export class Watch {
  private readonly database: Sqlite;
  private readonly file: string;
  /** Open for as long as the database, since closing it would drop SQLite's locks. */
  private readonly descriptor: number;
  private readonly inode: bigint;
  private readonly version: number;
  private readonly timer: NodeJS.Timeout;
  /** Null while they are being made again. */
  private sideFiles: string | null;

  constructor(database: Sqlite, file: string) {
    this.database = database;
    this.file = file;
    this.descriptor = openSync(file, 'r');
    this.inode = fstatSync(this.descriptor, { bigint: true }).ino;
    this.version = readHeader(this.descriptor).version;
    this.sideFiles = this.sideFilesNow();
    this.timer = setInterval(() => this.mendQuietly(), LOOK_EVERY_MS).unref();
  }

  /** Throws unless the next start would find what is committed. Side files that were removed are made again. */
  confirm(): void {
    if (this.whereabouts() !== 'inPlace') {
      const message = `${this.file} was removed or replaced while in use. Stop the server, then start it again.`;
      throw Object.assign(new Error(message), { code: 'SQLITE_READONLY_DBMOVED' });
    }
    if (this.sideFiles === this.sideFilesNow()) return;
    this.sideFiles = null;
    leaveWal(this.database);
    enterWal(this.database);
    this.sideFiles = this.sideFilesNow();
  }

  /** Closes the database. If its file is gone, returns the copy into which its games were rescued. */
  close(): string | undefined {
    clearInterval(this.timer);
    try {
      const whereabouts = this.whereabouts();
      if (whereabouts === 'gone') return this.rescue();
      if (whereabouts === 'overwritten') this.disown();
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
    return (usesWal || this.sideFiles === null) && version === this.version ? 'inPlace' : 'overwritten';
  }

  private sideFilesNow(): string {
    return ['-wal', WAL_INDEX].map((ending) => inodeOf(this.file + ending)).join();
  }

  /** An idle server's last commits would otherwise stay in a file that has no name. */
  private mendQuietly(): void {
    try {
      this.confirm();
    } catch {
      // The next write, and health, report it.
    }
  }

  /** The module's `close` lets go of nothing while a statement awaits the collector. */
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

  /** On closing, SQLite folds its `-wal` into the file, unless another file has taken that name. */
  private disown(): void {
    const twin = datedPath(dirname(this.file), '.twin');
    copyFileSync(this.file, twin);
    flushFile(twin);
    renameSync(twin, this.file);
  }
}
