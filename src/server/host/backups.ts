import { existsSync, realpathSync } from 'node:fs';
import { mkdir, readdir, rm, stat, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { StorageContext } from '../context.ts';
import { partialIn } from '../data/backup.ts';
import { PRIVATE_FOLDER, stampOf } from '../data/folder.ts';
import { hashOf } from '../keys.ts';

export interface BackupOptions {
  readonly folder: string;
  readonly everyMs: number;
  readonly keep: number;
  /** Writes one backup atomically, off this thread. If aborted, it settles once it has stopped. */
  readonly write: (target: string, signal: AbortSignal) => Promise<void>;
}

interface BackupHealth {
  /** When the newest backup was begun; null if there is none. */
  readonly lastAt: number | null;
  readonly isFailing: boolean;
}

/** The longest sleep between checks, since the machine may be suspended or its clock changed. */
const CHECK_MS = 60_000;
const RETRY_MS = 15 * 60_000;
const NAME = /^games-(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)Z-([0-9a-f]{8})\.sqlite$/;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/**
 * Backups on a schedule, named `games-DATE-TAG.sqlite` in UTC. The newest name tells when the next is due, so a restart
 * neither skips one nor adds one.
 */
export class Backups {
  health: BackupHealth = { lastAt: null, isFailing: false };
  private readonly context: Pick<StorageContext, 'system' | 'log'>;
  private readonly file: string;
  private readonly options: BackupOptions;
  /** Identifies this database at this path. Only files with this tag are pruned, so other backups are safe. */
  private readonly tag: string;
  private readonly stopping = new AbortController();
  private running: Promise<void> | undefined;
  private failedAt = -Infinity;

  constructor(
    context: Pick<StorageContext, 'store' | 'system' | 'log'>,
    file: string,
    options: BackupOptions,
  ) {
    this.context = context;
    this.file = file;
    this.options = options;
    this.tag = hashOf(`backups:${context.store.folder.row().secret}:${realpathSync(file)}`).slice(0, 8);
  }

  start(): void {
    const { signal } = this.stopping;
    this.running = (async () => {
      while (!signal.aborted) {
        const wait = (await this.backUpIfDue()) - this.context.system.now();
        await sleep(Math.max(0, Math.min(wait, CHECK_MS)), null, { signal, ref: false }).catch(() => null);
      }
    })();
  }

  async close(): Promise<void> {
    this.stopping.abort();
    await this.running;
  }

  /** Makes a backup if one is due. Returns the time of the next check. */
  async backUpIfDue(): Promise<number> {
    const { folder, everyMs } = this.options;
    const now = this.context.system.now();
    const pause = Math.min(everyMs, RETRY_MS);
    if (now >= this.failedAt && now < this.failedAt + pause) return this.failedAt + pause;
    try {
      await mkdir(folder, PRIVATE_FOLDER);
      const earlier = await this.timesUpTo(now);
      this.health = { ...this.health, lastAt: earlier.at(0) ?? null };
      if (earlier.length === 0 || now >= earlier[0] + everyMs) await this.backUp(now, earlier);
      this.health = { ...this.health, isFailing: false };
      return this.health.lastAt! + everyMs;
    } catch (error) {
      this.failedAt = this.context.system.now();
      this.health = { ...this.health, isFailing: true };
      if (!this.stopping.signal.aborted)
        this.context.log.error({ folder, why: (error as Error).message }, 'backup failed');
      return this.failedAt + pause;
    }
  }

  /** Writes a backup, and only then prunes the oldest. */
  private async backUp(now: number, earlier: readonly number[]): Promise<void> {
    const file = this.pathAt(now);
    await this.removePartials();
    await this.checkFreeSpace();
    await this.options.write(file, this.stopping.signal).finally(() => this.removePartials());
    this.health = { ...this.health, lastAt: now - (now % 1000) };
    const surplus = earlier.slice(this.options.keep - 1);
    for (const time of surplus) await rm(this.pathAt(time), { force: true });
    this.context.log.info({ file, removed: surplus.length }, 'backup written');
  }

  private pathAt(time: number): string {
    return join(this.options.folder, `games-${stampOf(time)}-${this.tag}.sqlite`);
  }

  /** The times of this server's backups, newest first. One dated in the future is ignored: a clock was wrong. */
  private async timesUpTo(now: number): Promise<number[]> {
    const times = (await readdir(this.options.folder)).flatMap((name) => {
      const [, hour, minute, second, tag] = NAME.exec(name) ?? [];
      return tag === this.tag ? Date.parse(`${hour}:${minute}:${second}Z`) : [];
    });
    return times.filter((time) => time <= now).sort((a, b) => b - a);
  }

  /** Throws if a backup would leave too little space on the disk that holds the games. */
  private async checkFreeSpace(): Promise<void> {
    const { folder } = this.options;
    const [database, target, disk] = await Promise.all([stat(this.file), stat(folder), statfs(folder)]);
    if (database.dev === target.dev && disk.bavail * disk.bsize < 2 * database.size)
      throw new Error('The disk that holds the games has less room than twice their size.');
  }

  /** Removes the temporary files of backups whose process was killed. */
  private async removePartials(): Promise<void> {
    const { folder } = this.options;
    for (const name of await readdir(folder)) {
      const pid = Number(/\d+/.exec(name));
      const partial = partialIn(folder, pid);
      if (pid > 0 && existsSync(partial) && !isRunning(pid))
        for (const path of [`${partial}-journal`, partial]) await rm(path, { force: true });
    }
  }
}
