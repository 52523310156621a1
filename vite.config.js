// The page. scripts/build.js has the builds that run on Node.
import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import icons from './scripts/icon-plugin.js';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here('renderer'),
  plugins: [svelte({ configFile: here('svelte.config.js') }), icons()],
  worker: { format: 'es' },
  build: {
    outDir: here('dist/renderer'),
    emptyOutDir: true,
    rolldownOptions: {
      input: [here('renderer/index.html'), here('renderer/press.html')],
      checks: { bundlerTimings: false },
    },
    target: 'chrome140',
    // The content security policy refuses fonts and scripts in data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // Both of these are about downloads, and the page loads from disk.
    reportCompressedSize: false,
    chunkSizeWarningLimit: Infinity,
  },
});
