import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const CONTENT = new URL('../content/', import.meta.url);

/** Path data by icon name. Every icon of the set is one path in a 512 × 512 box. */
function readOutlines() {
  const file = createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json');
  const { icons } = JSON.parse(readFileSync(file, 'utf8'));
  return Object.entries(icons).map(([name, { body }]) => [name, / d="([^"]+)"/.exec(body)[1]]);
}

/** The words in quotes of an entry and all that it loads at once. Those that name an icon may be on its first screen. */
function wordsIn(entry, bundle) {
  const chunks = new Set([entry]);
  for (const { imports } of chunks) for (const name of imports) chunks.add(bundle[name]);
  return [...chunks].flatMap(({ code }) => code.match(/(?<=["'`])[a-z][a-z0-9-]+(?=["'`])/g) ?? []);
}

function bundledEmblems() {
  return readdirSync(CONTENT, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => JSON.parse(readFileSync(new URL(`${name}/episode.json`, CONTENT), 'utf8')).emblem);
}

/**
 * Offers game-icons.net to renderer/ui/emblems.ts as a list of names and a text with a line for each, which needs
 * no parsing. Those of the home screen are in the page itself.
 * @returns {import('vite').Plugin}
 */
export default function iconPlugin() {
  let all;
  const outlines = () => (all ??= readOutlines());

  return {
    name: 'portal-tales:icons',

    transformIndexHtml(_html, { path, chunk, bundle }) {
      if (path !== '/index.html') return [];
      const wanted = new Set([...wordsIn(chunk, bundle), ...bundledEmblems()]);
      const children = JSON.stringify(outlines().filter(([name]) => wanted.has(name)));
      return [
        { tag: 'script', attrs: { type: 'application/json', id: 'emblems' }, children, injectTo: 'head' },
      ];
    },

    generateBundle() {
      const files = {
        'index.json': JSON.stringify(outlines().map(([name]) => name)),
        'outlines.txt': outlines()
          .map(([, outline]) => outline)
          .join('\n'),
      };
      for (const [name, source] of Object.entries(files))
        this.emitFile({ type: 'asset', fileName: `emblems/${name}`, source });
    },
  };
}
