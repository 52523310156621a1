// The page. scripts/build.js has the builds that run on Node.
import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, normalizePath } from 'vite';
import icons from './scripts/icon-plugin.js';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Names what is loaded on demand after its source, so that profiles and tests can tell one `module` from another. */
function chunkFileNames({ facadeModuleId }) {
  const [, source] = /\/renderer\/((?!.*(?:renderer|node_modules)\/).+?)\.[.\w]+$/.exec(facadeModuleId) ?? [];
  return `assets/${source?.replaceAll('/', '.') ?? '[name]'}-[hash].js`;
}

/** V8 compiles a table's functions while it loads, in the background, and not at the first click that needs each. */
function postBanner({ name, moduleIds }) {
  const isTable = moduleIds.some((id) => /\/renderer\/(play\/|board\/Board|games\/\w+\/table\/)/.test(id));
  return isTable && name !== 'shell' ? '//# allFunctionsCalledOnLoad' : '';
}

/** The modules that a script imports, directly or not, without waiting to be asked. */
function needsOf(entry, context) {
  const needs = new Set([entry]);
  for (const id of needs)
    for (const imported of context.getModuleInfo(id)?.importedIds ?? []) needs.add(imported);
  needs.delete(entry);
  return needs;
}

const needsByBuild = new WeakMap();

/** Each file is a request to the main process. So the home screen comes in two: its own, and what printing needs too. */
function firstChunkOf(id, context) {
  if (!needsByBuild.has(context))
    needsByBuild.set(
      context,
      ['renderer/main.ts', 'renderer/print/press.ts'].map((entry) =>
        needsOf(normalizePath(here(entry)), context),
      ),
    );
  const [home, press] = needsByBuild.get(context);
  if (!home.has(id)) return null;
  return press.has(id) ? 'common' : 'shell';
}

export default defineConfig({
  root: here('renderer'),
  plugins: [svelte({ configFile: here('svelte.config.js') }), icons()],
  worker: { format: 'es' },
  build: {
    outDir: here('dist/renderer'),
    emptyOutDir: true,
    rolldownOptions: {
      input: [here('renderer/index.html'), here('renderer/press.html')],
      output: {
        chunkFileNames,
        postBanner,
        codeSplitting: { groups: [{ name: firstChunkOf, includeDependenciesRecursively: false }] },
      },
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
