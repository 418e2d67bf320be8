import { execFile } from 'node:child_process';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    builtApp: string;
    /** The path of the game as one file. */
    oneFile: string;
  }
}

/** In a process of its own, since under the test runner's NODE_ENV it would not be the app that ships. */
export async function buildApp(outDir: string): Promise<void> {
  await promisify(execFile)(
    process.execPath,
    ['node_modules/vite/bin/vite.js', 'build', '--outDir', outDir],
    {
      cwd: fileURLToPath(new URL('../../..', import.meta.url)),
      env: { ...process.env, NODE_ENV: 'production' },
    },
  );
}

/** Builds the app once for all the browser tests of a run, unless CI has just built it. */
export async function setup(project: TestProject): Promise<() => Promise<void>> {
  const folder = await mkdtemp(join(tmpdir(), 'quatre-bras-'));
  const app = join(folder, 'web');
  const built = process.env.QUATRE_BRAS_BUILT;
  await (built ? cp(built, folder, { recursive: true }) : buildApp(app));
  project.provide('builtApp', app);
  project.provide('oneFile', join(folder, 'quatre-bras.html'));
  project.onTestsRerun(() => buildApp(app));
  return () => rm(folder, { recursive: true });
}
