import { copyFileSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { backUp, DATABASE_FILE } from '../../../src/server/index.ts';
import { scratchFolder, type Host } from './host.ts';

export async function backupOf(host: Host) {
  const file = join(scratchFolder(), DATABASE_FILE);
  await backUp(host.folder, file);
  return file;
}

export function empty(folder: string) {
  for (const name of readdirSync(folder)) rmSync(join(folder, name), { recursive: true });
}

/** Does something to a stopped server's folder, and starts it a minute later with other dice to give. */
export async function whileStopped(host: Host, work: () => unknown) {
  await host.stop();
  await work();
  host.now += 60_000;
  host.phrase += ' again';
  await host.start();
}

export function restoreIntoEmptyFolder(host: Host, backup: string) {
  return whileStopped(host, () => {
    empty(host.folder);
    copyFileSync(backup, join(host.folder, DATABASE_FILE));
  });
}
