import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { startServer, type RunningServer } from '../../../src/server/index.ts';

const inProject = (path: string): string => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** Builds the app into a temporary folder and serves it on loopback. */
export async function serveApp(): Promise<RunningServer> {
  const outDir = await mkdtemp(join(tmpdir(), 'quatre-bras-'));
  await build({
    configFile: inProject('vite.config.ts'),
    root: inProject('src/web'),
    logLevel: 'error',
    build: { outDir },
  });
  const server = await startServer({ root: outDir, port: 0, host: '127.0.0.1' });
  return { url: server.url, close: () => server.close().finally(() => rm(outDir, { recursive: true })) };
}
