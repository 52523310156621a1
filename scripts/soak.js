// Runs the long checks in soak/. A part is a program, NAME.soak.ts, that fails by its exit status.
import { readdirSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, forNode } from './build.js';
import { launch, ROOT, SetupError } from './programs.js';

const SUFFIX = '.soak.ts';
const BUNDLES = join(ROOT, 'node_modules/.cache/soak');

/** Lets the tests' helpers find their fixtures, and the scripts their tools, as they do when not bundled. */
const keepPlaces = {
  name: 'keep-places',
  enforce: 'pre',
  resolveId(source, importer = ROOT) {
    const path = resolve(dirname(importer), source);
    const isScript = source.startsWith('.') && path.startsWith(join(ROOT, 'scripts') + sep);
    if (isScript) return { id: pathToFileURL(path).href, external: true };
    return source === '@playwright/test' ? { id: source, external: true } : null;
  },
  transform: (code, id) =>
    code.includes('import.meta.url')
      ? { code: code.replaceAll('import.meta.url', JSON.stringify(pathToFileURL(id).href)), map: null }
      : null,
};

/** Bundled as the app is, since the source runs much more slowly. */
async function bundle(part) {
  const vite = await import('vite');
  const config = forNode(join(BUNDLES, part), { [part]: `soak/${part}${SUFFIX}` });
  const output = { entryFileNames: '[name].mjs', chunkFileNames: '[name].mjs' };
  const additions = { logLevel: 'warn', plugins: [keepPlaces], build: { rolldownOptions: { output } } };
  await vite.build(vite.mergeConfig(config, additions));
  return join(BUNDLES, part, `${part}.mjs`);
}

/** The names of parts come first. What follows the first flag is handed to each part. */
export async function soak(args) {
  const known = readdirSync(join(ROOT, 'soak'))
    .filter((name) => name.endsWith(SUFFIX))
    .map((name) => name.slice(0, -SUFFIX.length));
  const firstFlag = args.findIndex((arg) => arg.startsWith('-'));
  const [names, flags] = firstFlag < 0 ? [args, []] : [args.slice(0, firstFlag), args.slice(firstFlag)];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new SetupError(`There is no part “${unknown}”. The parts are ${known.join(', ')}.`);

  await build(['cli']);
  const failed = [];
  for (const part of names.length > 0 ? names : known) {
    console.log(`\n${part}`);
    await launch([process.execPath, await bundle(part), ...flags], part).catch((thrown) => {
      if (!(thrown instanceof SetupError)) throw thrown;
      failed.push(part);
    });
  }
  if (failed.length > 0) throw new SetupError(`These parts failed: ${failed.join(', ')}.`);
}
