// Everyday work that can be given any size.
import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readEpisodeFile, textOf } from '../../electron/files/episode-file';
import { checkDraft, readDraft } from '../../electron/files/episodes';
import { Library } from '../../electron/files/library';
import { placesIn } from '../../electron/files/places';
import { Saves } from '../../electron/files/saves';
import { png, zipOf } from '../../electron/files/testing/samples';
import { readTiledFile } from '../../electron/files/tiled';
import { Writer } from '../../electron/files/writer';
import { errorsIn } from '../../engine/core/problems';
import { Random } from '../../engine/core/random';
import type { Episode, Setup } from '../../engine/core/ruleset';
import { bundledLookUp } from '../../engine/core/testing/bundled';
import { beginSession, isOver, playOn, resumeSave, saveOf } from '../../engine/core/testing/sittings';
import type { Authoring } from '../../engine/editing/authoring';
import { thingsIn } from '../../engine/editing/things';
import { sheetFiles } from '../../engine/import/sheets/export-sheets';
import { importSheet } from '../../engine/import/sheets/import-sheet';
import { readWorkbook } from '../../engine/import/sheets/workbook';
import { planImport } from '../../engine/import/tiled/plan';
import { filled, layer, tmx } from '../../engine/import/tiled/testing/maps';
import { authoringOf, AUTHORINGS } from '../../engine/registry';
import { setupOf, specimenOf, times } from '../support/specimens';

export interface Job {
  name: string;
  usual: number;
  files(size: number): Record<string, unknown>;
  /** Throws unless all of the work was done. */
  run(folder: string, size: number): unknown;
}

/** Checks an episode, opens it as the editor does, and makes the text of its save. */
async function checkAndSave(path: string): Promise<void> {
  deepStrictEqual(errorsIn((await checkDraft(await readDraft(path), bundledLookUp)).problems), []);
  textOf((await readEpisodeFile(path)).episode);
}

/** The starter, with more cards like those of its first sheet. */
function withCards(
  authoring: Authoring,
  size: number,
  more: (index: number) => object = () => ({}),
): Episode {
  const [episode, [{ list }]] = [authoring.starter(), authoring.sheets];
  const own = thingsIn(episode, list);
  const added = times(size, (index) => ({
    ...own[index % own.length],
    id: `c${index}`,
    name: `Card ${index}`,
    ...more(index),
  }));
  return { ...episode, [list]: [...own, ...added] };
}

/** A tenth of a long random game. */
const USUAL_DECISIONS: Record<string, number> = { expedition: 100, labyrinth: 100, skirmish: 50 };
/** Random champions would soon lose. */
const LONG_GAME: Record<string, Setup['rules']> = {
  expedition: { roundLimit: 10_000, decks: { tile: { settlement: 1 } } },
};

function jobsOf(authoring: Authoring): Job[] {
  const { ruleset, sheets } = authoring;
  return [
    {
      name: `${ruleset.id}: cards checked and saved`,
      usual: 200,
      files: (size) => ({ 'episode.json': withCards(authoring, size) }),
      run: checkAndSave,
    },
    {
      name: `${ruleset.id}: rows of CSV imported`,
      usual: 100,
      files: (size) => ({ 'a.csv': sheetFiles(authoring, withCards(authoring, size))[0].bytes }),
      run(folder, size) {
        const [sheet] = readWorkbook(authoring, 'a.csv', readFileSync(join(folder, 'a.csv'))).value!;
        strictEqual(
          importSheet(authoring, authoring.starter(), sheets[0].list, sheet).value?.changes.length,
          size,
        );
      },
    },
    {
      name: `${ruleset.id}: decisions of a save resumed`,
      usual: USUAL_DECISIONS[ruleset.id],
      files: (size) => ({ 'a.ptsave': saveAfter(specimenOf(ruleset.id), size) }),
      async run(folder, size) {
        const { value } = await new Saves(placesIn(folder), new Writer()).read(join(folder, 'a.ptsave'));
        strictEqual(resumeSave(value).length, size);
      },
    },
  ];
}

/** Of the first random game that lasts so long. */
function saveAfter(episode: Episode, decisions: number): object {
  for (let nth = 0; nth < 200; nth++) {
    const setup = { ...setupOf(episode, nth), rules: LONG_GAME[episode.ruleset] };
    const [session, whims] = [beginSession(setup, bundledLookUp), Random.seeded(nth)];
    while (session.length < decisions && !isOver(session)) playOn(session, whims);
    if (session.length === decisions) return saveOf(session, setup, bundledLookUp);
  }
  throw new Error(`No game of “${episode.title}” lasts ${decisions} decisions.`);
}

const EXPEDITION = authoringOf('expedition')!;
const sideOf = (cells: number): number => Math.round(Math.sqrt(cells));

/** The starter's map in the corner of open ground. */
function mapJob(authoring: Authoring): Job {
  return {
    name: `${authoring.ruleset.id}: cells of a map checked and saved`,
    usual: 1600,
    files(cells) {
      const [episode, side] = [authoring.starter(), sideOf(cells)];
      const [map] = thingsIn(episode, 'maps') as { id: string; rows: string[] }[];
      const rows = times(side, (row) => (map.rows[row] ?? '').padEnd(side, '.'));
      return { 'episode.json': { ...episode, maps: [{ ...map, rows }] } };
    },
    run: checkAndSave,
  };
}

export const JOBS: Job[] = [
  ...AUTHORINGS.flatMap(jobsOf),
  ...AUTHORINGS.filter(({ mapImport }) => mapImport).map(mapJob),
  {
    name: 'faulty cards listed',
    usual: 500,
    files: (size) => ({ 'episode.json': { ...EXPEDITION.starter(), champions: Array(size).fill({}) } }),
    run: async (folder, size) => ok((await readDraft(folder)).problems.length >= size),
  },
  {
    name: 'cells of a Tiled map imported',
    usual: 1600,
    files(cells) {
      const side = sideOf(cells);
      return { 'a.tmx': tmx(layer(filled(side, side)), { width: side, height: side }) };
    },
    async run(folder) {
      ok(planImport((await readTiledFile(join(folder, 'a.tmx'))).value!, EXPEDITION.mapImport!).value);
    },
  },
  {
    name: 'pictures of a pack checked',
    usual: 30,
    files: (size) => ({
      'a.ptpack': zipOf({
        'episode.json': withCards(EXPEDITION, size, (index) => ({ art: `art/${index}.png` })),
        ...Object.fromEntries(times(size, (index) => [`art/${index}.png`, png()])),
      }),
    }),
    run: (folder) => checkAndSave(join(folder, 'a.ptpack')),
  },
  {
    name: 'episodes of a library checked',
    usual: 20,
    files: (size) =>
      Object.fromEntries(
        times(size, (index) => [`library/e${index}.json`, { ...EXPEDITION.starter(), id: `e${index}` }]),
      ),
    async run(folder, size) {
      const library = await Library.read({ ...placesIn(folder), bundled: join(folder, 'none') });
      strictEqual(library.episodes.length, size);
      for (const shelved of library.episodes) ok((await library.check(shelved)).value);
    },
  },
];
