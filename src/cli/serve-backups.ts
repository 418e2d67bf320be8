import { execFile } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InvalidArgumentError, type Command } from 'commander';
import type { BackupOptions } from '../server/host/backups.ts';
import type { Text } from '../text/index.ts';
import { wholeNumber } from './input.ts';

export interface BackupFlags {
  readonly backupEvery?: string;
  readonly backupKeep?: number;
  readonly backupDir?: string;
}

const DEFAULT_EVERY = '1d';
const DEFAULT_KEEP = 14;
const MOST_KEPT = 10_000;
const UNIT_MS: Readonly<Record<string, number>> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

/** Reads a period such as `6h`; NaN for anything else. */
function millisecondsIn(period: string): number {
  const [, count, unit] = /^([1-9]\d{0,5})([smhd])$/.exec(period) ?? [];
  return Number(count) * UNIT_MS[unit];
}

/** Runs `backup` in a process of its own: unlike a thread, it can be stopped at once, and shares none of the server's locks. */
function backUpInChildProcess(data: string, target: string, signal: AbortSignal): Promise<void> {
  const main = fileURLToPath(new URL('./main.js', import.meta.url));
  return new Promise((done, fail) => {
    signal.throwIfAborted();
    const stop = (): void => void child.kill('SIGKILL');
    const child = execFile(process.execPath, [main, 'backup', target, '--data', data], (error, _, why) => {
      signal.removeEventListener('abort', stop);
      if (error) fail(new Error(why.trim() || String(error.signal ?? error.code)));
      else done();
    });
    signal.addEventListener('abort', stop);
    try {
      if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
    } catch {
      // The backup then runs at normal priority.
    }
  });
}

/** No backups unless a flag asks for them: they copy every secret and take disk space, so the host must choose. */
export function backupOptionsOf(flags: BackupFlags, data: string): BackupOptions | undefined {
  const { backupEvery, backupKeep, backupDir } = flags;
  if ((backupEvery ?? backupKeep ?? backupDir) === undefined) return undefined;
  return {
    folder: resolve(backupDir ?? join(data, 'backups')),
    everyMs: millisecondsIn(backupEvery ?? DEFAULT_EVERY),
    keep: backupKeep ?? DEFAULT_KEEP,
    write: (target, signal) => backUpInChildProcess(resolve(data), target, signal),
  };
}

export function describeBackups({ t }: Text, flags: BackupFlags, backups: BackupOptions | undefined): string {
  if (!backups) return t('cli.serve.noBackups');
  const { folder, keep } = backups;
  return t('cli.serve.backups', { folder, keep, period: flags.backupEvery ?? DEFAULT_EVERY });
}

export function addBackupOptions(serve: Command, text: Text): void {
  const { t } = text;
  const period = (value: string): string => {
    if (Number.isNaN(millisecondsIn(value))) throw new InvalidArgumentError(t('cli.serve.badPeriod'));
    return value;
  };
  serve
    .option('--backup-every <PERIOD>', t('cli.serve.backupEvery'), period)
    .option(
      '--backup-keep <N>',
      t('cli.serve.backupKeep', { keep: DEFAULT_KEEP }),
      wholeNumber(text, 1, MOST_KEPT),
    )
    .option('--backup-dir <DIR>', t('cli.serve.backupDir'));
}
