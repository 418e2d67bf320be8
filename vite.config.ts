import { defineConfig } from 'vite';

export default defineConfig({
  root: 'src/web',
  // Relative addresses, so that the built folder works from any path.
  base: './',
  build: { outDir: '../../dist/web', emptyOutDir: true, chunkSizeWarningLimit: 700 },
});
