import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { startServer, type RunningServer } from '../../../src/server/index.ts';
import type { Engine, Size } from './driver.ts';
import { Visit } from './visit.ts';

interface Addresses {
  /** The app, served on loopback. */
  readonly site: string;
  /** The one file, on disk. */
  readonly file: string;
}

export interface Trial {
  readonly viewport: Size;
  play(visit: Visit, addresses: Addresses): Promise<void>;
}

const TIMEOUT = 600_000;

/** Copies this run's build, with the engine's watcher if it has one. Mail leaves a file under such a name. */
async function copyBuild(folder: string, { watcher }: Engine): Promise<{ root: string; file: string }> {
  const [root, file] = [join(folder, 'web'), join(folder, 'reçu quatre-bras (1).html')];
  await cp(inject('builtApp'), root, { recursive: true, filter: (path) => !/\.html\.(br|gz)$/.test(path) });
  await cp(inject('oneFile'), file);
  if (watcher) {
    const plant = async (page: string, script: string): Promise<void> =>
      writeFile(page, (await readFile(page, 'utf8')).replace('<head>', `<head>${script}`));
    // The server's policy allows no inline script, and the file's own binds only what follows it.
    await writeFile(join(root, 'watcher.js'), watcher);
    await plant(join(root, 'index.html'), '<script src="watcher.js"></script>');
    await plant(file, `<script>${watcher}</script>`);
  }
  return { root, file };
}

/** Each trial has a browser of its own, and also fails on a page's error, or on a request for anything but the app. */
export function engineSuite(engine: Engine, trials: Record<string, Trial>): void {
  const start = engine.find();
  describe(engine.name, () => {
    if (!start) {
      const names = Object.keys(trials);
      const message = `${engine.howToInstall}\nLeft out:\n${names.map((name) => `  ${engine.name} > ${name}\n`).join('')}`;
      // The reporter would drop it from the console.
      process.stderr.write(message);
      // Not `CI`, which may be set where nobody has installed these.
      if (process.env.QUATRE_BRAS_ALL_BROWSERS) test('is installed', () => expect.fail(message));
      for (const name of names) test.skip(name);
      return;
    }

    let folder: string;
    let server: RunningServer;
    let addresses: Addresses;
    beforeAll(async () => {
      folder = await mkdtemp(join(tmpdir(), 'quatre-bras-'));
      const { root, file } = await copyBuild(folder, engine);
      server = await startServer({ root, port: 0, host: '127.0.0.1' });
      addresses = { site: server.url, file: pathToFileURL(file).href };
    });
    afterAll(async () => {
      await server?.close();
      await rm(folder, { recursive: true });
    });

    for (const [name, { viewport, play }] of Object.entries(trials)) {
      test(name, { timeout: TIMEOUT }, async ({ onTestFinished }) => {
        const visit = new Visit();
        onTestFinished(() => visit.end());
        await visit.begin(start, viewport);
        try {
          await play(visit, addresses);
          await visit.driver.evaluate('null');
        } catch (error) {
          // Nobody can look at the screen of a CI run.
          const shown = await visit.texts('.prompt, .notices, .coach, dialog[open]').catch(() => []);
          console.error(`The page showed:\n${shown.join('\n')}`);
          throw error;
        } finally {
          const own = [addresses.site, addresses.file, 'blob:', 'data:'];
          expect.soft(visit.faults).toEqual([]);
          expect.soft(visit.requests.filter((url) => !own.some((each) => url.startsWith(each)))).toEqual([]);
        }
      });
    }
  });
}
