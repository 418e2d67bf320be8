import { readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { build, type InlineConfig, type Plugin, type Rolldown } from 'vite';
import { ONE_FILE } from '../../src/server/one-file.ts';
import { pageOf, type Parts } from './page.ts';

/** Builds the app again, as one script and one style sheet. */
async function partsOf(app: InlineConfig, root: string): Promise<Parts> {
  const { output } = (await build({
    ...app,
    configFile: false,
    mode: 'one-file',
    logLevel: 'warn',
    publicDir: false,
    // Classic workers from `blob:` addresses: Chromium refuses a module worker to a page opened from disk.
    worker: { format: 'iife' },
    resolve: {
      alias: [
        { find: /\?worker$/, replacement: '?worker&inline' },
        { find: /^.*\/OnlineScreen\.tsx$/, replacement: join(root, 'online/NoOnline.tsx') },
      ],
    },
    build: {
      ...app.build,
      write: false,
      modulePreload: false,
      cssCodeSplit: false,
      assetsInlineLimit: Infinity,
      chunkSizeWarningLimit: Infinity,
      reportCompressedSize: false,
      rolldownOptions: {
        ...app.build?.rolldownOptions,
        input: join(root, 'main.tsx'),
        output: { codeSplitting: false },
      },
    },
  })) as Rolldown.RolldownOutput;
  const names = output.map(({ fileName }) => fileName);
  if (names.length !== 3) throw new Error(`${ONE_FILE} has no place for all of ${names.join(', ')}`);
  const built = (ending: string): string => {
    const file = output.find(({ fileName }) => fileName.endsWith(ending))!;
    return file.type === 'chunk' ? file.code : Buffer.from(file.source).toString();
  };
  return {
    index: await readFile(join(root, 'index.html'), 'utf8'),
    script: built('.js'),
    style: built('.css'),
    icon: await readFile(join(root, 'icon.svg'), 'utf8'),
    licences: `${await readFile('LICENSE', 'utf8')}\n${built('.md')}`,
  };
}

/** Writes the whole game as one page: beside the built app, and within it for its host to offer. */
export function oneFile(app: InlineConfig): Plugin {
  let root: string;
  let folder: string;
  return {
    name: 'one-file',
    apply: 'build',
    configResolved(config) {
      root = config.root;
      folder = resolve(root, config.build.outDir);
    },
    async writeBundle() {
      const page = pageOf(await partsOf(app, root));
      await writeFile(join(folder, ONE_FILE), page);
      await writeFile(join(folder, '..', ONE_FILE), page);
    },
  };
}
