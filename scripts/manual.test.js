import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './programs.js';

const FILES = readdirSync(join(ROOT, 'docs'), { recursive: true }).map((name) => join(ROOT, 'docs', name));
const PAGES = [join(ROOT, 'README.md'), ...FILES.filter((file) => file.endsWith('.md'))];

const SOURCE_FOLDERS = 'bench content e2e electron engine install renderer schemas scripts soak'.split(' ');
const SOURCE_NAME = new RegExp(`^(${SOURCE_FOLDERS.join('|')})/|\\w\\.(ts|svelte)$`);
const PLACEHOLDER = /\b(NAME|N)\b/;

const proseOf = (page) => readFileSync(page, 'utf8').replace(/^ *```.*?^ *```/gms, '');

/** As GitHub makes them, with a number after a heading that has come before. */
function anchorsOf(page) {
  const slugs = [...proseOf(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((each) => each === slug).length;
    return earlier === 0 ? slug : `${slug}-${earlier}`;
  });
}

const ANCHORS = new Map(PAGES.map((page) => [page, anchorsOf(page)]));

const LINKS = PAGES.flatMap((page) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
    page,
    target: path ? join(dirname(page), path) : page,
    anchor,
  })),
);

test('every link of the manual leads to a file, and to a heading in it', () => {
  const broken = LINKS.filter(
    ({ target, anchor }) => !existsSync(target) || (anchor && !ANCHORS.get(target).includes(anchor)),
  );
  expect(
    broken.map(({ page, target, anchor }) => `${relative(ROOT, page)}: ${relative(ROOT, target)}#${anchor}`),
  ).toEqual([]);
});

test('every page and picture of the manual is linked from another page', () => {
  const linked = new Set(LINKS.filter(({ page, target }) => page !== target).map(({ target }) => target));
  expect(FILES.filter((file) => /\.(md|jpg)$/.test(file) && !linked.has(file))).toEqual([]);
});

test('every source file or folder that the manual names is there', () => {
  const paths = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map(
      (name) => `/${folder}/${name.replaceAll(sep, '/')}`,
    ),
  );
  // A name may leave out the folders before it, and `<game>` stands for any game's.
  const isThere = (name) => {
    const ending = new RegExp(
      `/${name.replace(/\/$/, '').replaceAll('.', '\\.').replace('<game>', '[a-z]+')}(/|$)`,
    );
    return paths.some((path) => ending.test(path));
  };
  const missing = PAGES.flatMap((page) =>
    [...proseOf(page).matchAll(/`([\w./<>-]+)`/g)]
      .map(([, name]) => name)
      .filter((name) => SOURCE_NAME.test(name) && !PLACEHOLDER.test(name) && !isThere(name))
      .map((name) => `${relative(ROOT, page)}: ${name}`),
  );
  expect(missing).toEqual([]);
});
