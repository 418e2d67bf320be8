import { defineConfig, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { oneFile } from './scripts/one-file/plugin.ts';
import { precompress } from './scripts/precompress.ts';
import { ONE_FILE } from './src/server/one-file.ts';

/** So that the libraries which read a person's files stay out of the first load and of the workers. */
const FILE_READERS = { test: /[\\/]src[\\/]record[\\/]parse\.ts$/, sideEffects: false };

const app: UserConfig = {
  root: 'src/web',
  // Relative addresses, so that the built folder works from any path.
  base: './',
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The limit that counts is on the bytes sent, and a test holds it.
    chunkSizeWarningLimit: 900,
    license: { fileName: 'licences.md' },
    // So the page leaves the computer's search and networks to the worker, and fetches one language.
    rolldownOptions: {
      treeshake: {
        moduleSideEffects: [{ test: /[\\/]src[\\/](ai|text)[\\/]/, sideEffects: false }, FILE_READERS],
      },
    },
  },
  worker: { rolldownOptions: { treeshake: { moduleSideEffects: [FILE_READERS] } } },
};

export default defineConfig({
  ...app,
  plugins: [
    oneFile(app),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'offline',
      filename: 'sw.ts',
      injectRegister: false,
      injectManifest: {
        globPatterns: ['**/*'],
        globIgnores: ['*.webmanifest', 'licences.md', ONE_FILE],
        rollupFormat: 'iife',
      },
      includeManifestIcons: false,
      manifest: {
        name: 'Les Quatre Bras',
        short_name: 'Quatre Bras',
        categories: ['games'],
        theme_color: '#2f2a21',
        background_color: '#f4ecd6',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
    precompress({ gzipOnly: ONE_FILE }),
  ],
});
