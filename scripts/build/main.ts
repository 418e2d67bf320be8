// Builds the library, the command and the app aside, and only then puts them in `dist/`, which a server may be serving.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ENTRIES, putInPlace } from './put-in-place.ts';

const DIST = 'dist';

/** Nothing goes to standard output, which is that of the command that npm is about to run. */
function run(...words: string[]): void {
  const { status } = spawnSync(process.execPath, words, {
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) process.exit(status ?? 1);
}

// To run a checkout's own command, npx links the checkout into its cache, and npm prepares whatever it links.
const isOnlyRunning = process.argv.includes('--prepare') && process.env.npm_command === 'exec';
if (isOnlyRunning && ENTRIES.every((file) => existsSync(join(DIST, file)))) process.exit();

mkdirSync('out', { recursive: true });
const draft = resolve(mkdtempSync('out/dist-'));
process.once('exit', () => rmSync(draft, { recursive: true, force: true }));
// A signal then stops the tool that is running, and the draft is still removed.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
run('node_modules/typescript/bin/tsc', '-p', 'tsconfig.build.json', '--noCheck', '--outDir', draft);
run('node_modules/vite/bin/vite.js', 'build', '--outDir', join(draft, 'web'), '--logLevel', 'warn');
putInPlace(draft, DIST);
console.error(`Built in ${resolve(DIST)}`);
