import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

const TEXT = /\.(html|js|css|svg|json|webmanifest)$/;

async function compress(file: string, withBrotli: boolean): Promise<void> {
  const content = await readFile(file);
  if (withBrotli) await writeFile(`${file}.br`, await promisify(brotliCompress)(content));
  // Browsers ask for Brotli only over HTTPS and on loopback.
  await writeFile(`${file}.gz`, await promisify(gzip)(content, { level: 9 }));
}

/** Writes a `.br` and a `.gz` beside each text file of the built app. Brotli would take seconds over `gzipOnly`. */
export function precompress({ gzipOnly }: { gzipOnly: string }): Plugin {
  let folder: string;
  return {
    name: 'precompress',
    apply: 'build',
    configResolved: ({ root, build }) => void (folder = resolve(root, build.outDir)),
    closeBundle: {
      // Last, so that the service worker is written and does not list the copies.
      order: 'post',
      sequential: true,
      async handler(error) {
        if (error) return;
        const files = await readdir(folder, { recursive: true });
        await Promise.all(
          files
            .filter((file) => TEXT.test(file))
            .map((file) => compress(join(folder, file), file !== gzipOnly)),
        );
      },
    },
  };
}
