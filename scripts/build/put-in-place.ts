import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';

const SERVICE_WORKER = join('web', 'sw.js');
/** The files that lead to the others, in the order in which they are replaced. */
export const ENTRIES = [join('src', 'cli', 'main.js'), join('web', 'index.html'), SERVICE_WORKER];

function filesIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  return names.filter((name) => statSync(join(folder, name)).isFile());
}

const uncompressed = (file: string): string => file.replace(/\.(br|gz)$/, '');

function replace(source: string, target: string): void {
  if (existsSync(target) && readFileSync(source).equals(readFileSync(target))) return;
  const twin = `${target}.${process.pid}.new`;
  mkdirSync(dirname(target), { recursive: true });
  copyFileSync(source, twin);
  renameSync(twin, target);
}

/**
 * Makes `dist` hold the build in `draft`, with no instant at which a file is missing, half written, or names one that
 * is not there yet. A file that is the same is not touched. The last build's assets stay until the next, for the pages
 * that are open.
 */
export function putInPlace(draft: string, dist: string): void {
  const worker = join(dist, SERVICE_WORKER);
  // The service worker lists every asset of its build.
  const lastAssets = existsSync(worker) ? readFileSync(worker, 'utf8') : '';
  const rank = (file: string): number => ENTRIES.indexOf(uncompressed(file));
  const files = new Set(filesIn(draft).sort((a, b) => rank(a) - rank(b)));
  for (const file of files) replace(join(draft, file), join(dist, file));
  for (const file of filesIn(dist))
    if (!files.has(file) && !lastAssets.includes(`assets/${basename(uncompressed(file))}`))
      rmSync(join(dist, file));
}
