// Gathers the licences of all that the build bundles into one file, which goes wherever the build goes.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, ROOT } from './programs.js';

export const LICENCES = 'dist/THIRD-PARTY-LICENCES.txt';
/** The same, for the About page. */
export const NOTICES = 'dist/renderer/notices.json';

/** Where Vite lists the packages in each bundle. */
export const LISTS = ['cli', 'electron', 'renderer'].map((folder) => `dist/${folder}/.licences`);

export const listLicences = (bundle) => ({ fileName: `.licences/${bundle}.json` });

/** What reaches the build as assets or as generated code, which Vite does not list. */
const UNLISTED = {
  '@fontsource/alegreya': ['LICENSE'],
  '@fontsource/alegreya-sans': ['LICENSE'],
  '@fontsource/alegreya-sc': ['LICENSE'],
  ajv: ['LICENSE'],
  'pdfjs-dist': [
    'LICENSE',
    'cmaps/LICENSE',
    'standard_fonts/LICENSE_FOXIT',
    'standard_fonts/LICENSE_LIBERATION',
    'wasm/LICENSE_JBIG2',
    'wasm/LICENSE_OPENJPEG',
    'wasm/LICENSE_PDFJS_JBIG2',
    'wasm/LICENSE_PDFJS_OPENJPEG',
  ],
};

const EMBLEMS = {
  name: 'game-icons.net',
  identifier: 'CC-BY-3.0',
  text:
    'The emblems are from https://game-icons.net, by Lorc, Delapouite and the site’s other contributors.\n' +
    'They are recoloured here, and used under https://creativecommons.org/licenses/by/3.0/.',
};

function unlisted([name, files]) {
  const folder = join(ROOT, 'node_modules', name);
  const { version, license } = readJson(join(folder, 'package.json'));
  const texts = files.map((file) => `[${file}]\n\n${readFileSync(join(folder, file), 'utf8').trim()}`);
  return { name, version, identifier: license, text: texts.join('\n\n') };
}

const titleOf = ({ name, version }) => (version ? `${name} ${version}` : name);

const noticeOf = (entry) => ({
  title: titleOf(entry),
  licence: entry.identifier ?? 'see its text',
  text: entry.text ?? `This package names its licence, ${entry.identifier}, and carries no text of it.`,
});

function section({ title, licence, text }) {
  const rule = '='.repeat(80);
  return `${rule}\n${title} (${licence})\n${rule}\n\n${text}\n`;
}

export function writeLicences() {
  const listed = LISTS.flatMap((folder) =>
    readdirSync(join(ROOT, folder)).flatMap((file) => readJson(join(ROOT, folder, file))),
  );
  const entries = [...listed, ...Object.entries(UNLISTED).map(unlisted), EMBLEMS];
  const byTitle = new Map(entries.map((entry) => [titleOf(entry), noticeOf(entry)]));
  const preface =
    'Portal Tales contains the following fonts, emblems and packages.\n' +
    'Electron and Chromium carry their own: LICENSE.electron.txt and LICENSES.chromium.html.\n';
  const notices = [...byTitle.keys()].sort().map((title) => byTitle.get(title));
  writeFileSync(join(ROOT, LICENCES), [preface, ...notices.map(section)].join('\n'));
  writeFileSync(join(ROOT, NOTICES), JSON.stringify(notices));
}
