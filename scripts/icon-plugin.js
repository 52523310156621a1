import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const ICONS_PER_SHARD = 24;

/** Path data by icon name. Every icon of the set is one path in a 512 × 512 box. */
function readOutlines() {
  const file = createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json');
  const { icons } = JSON.parse(readFileSync(file, 'utf8'));
  return Object.entries(icons).map(([name, { body }]) => [name, / d="([^"]+)"/.exec(body)[1]]);
}

/** File contents by file name. The index lists the names in each shard. */
function cutIntoFiles(outlines) {
  const files = new Map();
  const index = [];
  for (let start = 0; start < outlines.length; start += ICONS_PER_SHARD) {
    const shard = Object.fromEntries(outlines.slice(start, start + ICONS_PER_SHARD));
    files.set(`emblems/${index.length}.json`, JSON.stringify(shard));
    index.push(Object.keys(shard));
  }
  return files.set('emblems/index.json', JSON.stringify(index));
}

/**
 * Offers game-icons.net to renderer/ui/emblems.ts in small files, so that start-up never parses the 6 MB set.
 * @returns {import('vite').Plugin}
 */
export default function iconPlugin() {
  let cut;
  const files = () => (cut ??= cutIntoFiles(readOutlines()));

  return {
    name: 'portal-tales:icons',

    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const source = request.url?.startsWith('/emblems/') && files().get(request.url.slice(1));
        if (!source) return next();
        response.setHeader('Content-Type', 'application/json');
        response.end(source);
      });
    },

    generateBundle() {
      for (const [fileName, source] of files()) this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
