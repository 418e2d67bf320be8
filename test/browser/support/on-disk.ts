import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inject } from 'vitest';
import type { RunningServer } from '../../../src/server/index.ts';
import type { Screen } from './screen.ts';

export const oneFile = (): string => readFileSync(inject('oneFile'), 'utf8');

/** A player's folder, with nothing in it but his copies of the one file. */
export class Disk {
  readonly folder = mkdtempSync(join(tmpdir(), 'quatre-bras-'));

  /** Gives the copy's address. */
  put(path: string, content: string | Buffer = oneFile()): string {
    const file = join(this.folder, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
    return pathToFileURL(file).href;
  }

  remove(): void {
    rmSync(this.folder, { recursive: true, maxRetries: 3 });
  }
}

/** In place of a suite's server. Any request but for the file itself then fails the test. */
export async function fromDisk(): Promise<RunningServer> {
  const disk = new Disk();
  return { url: disk.put('Pièces jointes #2/quatre-bras (1).html'), close: async () => disk.remove() };
}

export async function home({ page }: Screen): Promise<void> {
  await page.evaluate(() => (location.hash = ''));
  await page.waitForSelector('.safekeeping');
}

/** The bytes of the file that a click gives, and its name. */
export async function downloaded(screen: Screen, selector: string): Promise<[Buffer, string]> {
  const [file] = await Promise.all([screen.page.waitForEvent('download'), screen.find(selector).click()]);
  return [readFileSync(await file.path()), file.suggestedFilename()];
}
