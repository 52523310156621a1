// The readers of other programs' files, from the bytes to the changed episode.
import { deepStrictEqual } from 'node:assert';
import { deflateSync, gzipSync } from 'node:zlib';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { error, ProblemError } from '../../engine/core/problems';
import type { Random } from '../../engine/core/random';
import type { Episode } from '../../engine/core/ruleset';
import { bundledLookUp } from '../../engine/core/testing/bundled';
import type { Authoring } from '../../engine/editing/authoring';
import { draftProblems } from '../../engine/editing/drafts';
import { mend } from '../../engine/editing/mend';
import { addThing } from '../../engine/editing/things';
import { lookUpFrom } from '../../engine/episodes';
import { readCsv, writeCsv } from '../../engine/import/sheets/csv';
import { sheetFiles } from '../../engine/import/sheets/export-sheets';
import { importSheet } from '../../engine/import/sheets/import-sheet';
import { workbookOf } from '../../engine/import/sheets/testing/workbooks';
import { readWorkbook, sheetFor } from '../../engine/import/sheets/workbook';
import { planImport } from '../../engine/import/tiled/plan';
import { readTiledMap } from '../../engine/import/tiled/read-map';
import { AUTHORINGS } from '../../engine/registry';
import { specimenOf, times } from '../support/specimens';
import { JsonSample, mutateBytes, mutatedFile, mutateText, repeatedly } from './mutation';
import { TILED_COMPANIONS, tiledJson, tiledXml } from './tiled-samples';
import { requireClear, verdictOn } from './verdict';

/** An import may leave a draft with problems, but never one of the wrong shape. */
function requireDraft(authoring: Authoring, episode: Episode): void {
  deepStrictEqual(mend(authoring.guide, JSON.parse(JSON.stringify(episode))).mends, []);
  const context = { lookUp: lookUpFrom(episode, bundledLookUp), artFault: () => null };
  for (const { message } of draftProblems(authoring, episode, context)) requireClear(message);
}

const TABLES = AUTHORINGS.map((authoring) =>
  sheetFiles(authoring, specimenOf(authoring.ruleset.id)).map(({ bytes }, index) => {
    const [headings, ...rows] = readCsv(strFromU8(bytes), () => 0).map(({ cells }) => cells);
    return { authoring, list: authoring.sheets[index].list, headings, rows };
  }),
);

/** A few rows of a real sheet, as `write` turns them into a damaged file. */
function sheet(random: Random, write: (table: string[][]) => Uint8Array): string {
  const { authoring, list, headings, rows } = random.pick(random.pick(TABLES));
  const bytes = write([headings, ...random.shuffled(rows).slice(0, 3)].map((row) => [...row]));
  const workbook = readWorkbook(authoring, 'cards', bytes);
  const verdict = verdictOn(workbook);
  if (!workbook.value) return verdict;
  const plan = importSheet(authoring, authoring.starter(), list, sheetFor(authoring, workbook.value, list));
  if (plan.value) requireDraft(authoring, plan.value.episode);
  return verdictOn(plan);
}

export function csv(random: Random): string {
  return sheet(random, (table) => {
    if (random.below(2) === 0) return mutatedFile(writeCsv(table), random);
    // Inside a cell, where effects and lists have a grammar of their own.
    const row = random.pick(table.slice(-3));
    const column = random.weighted(row.map(({ length }) => 1 + Math.min(length, 40)));
    row[column] = repeatedly(mutateText, row[column], random);
    return Buffer.from(writeCsv(table));
  });
}

export function xlsx(random: Random): string {
  return sheet(random, (table) => {
    const parts: Record<string, Uint8Array> = unzipSync(workbookOf({ Cards: table }));
    const zipped = (): Uint8Array => zipSync(parts, { level: 1, mtime: '2026-01-01' });
    if (random.below(4) === 0) return repeatedly(mutateBytes, zipped(), random);
    const name = random.pick(Object.keys(parts));
    parts[name] = mutatedFile(strFromU8(parts[name]), random);
    return zipped();
  });
}

const GIDS = times(12, (cell) => 1 + (cell % 6));
const PACKED = Buffer.from(Uint32Array.from(GIDS).buffer);
const base64 = (bytes: Uint8Array): string => Buffer.from(bytes).toString('base64');
const JSON_MAP = new JsonSample(tiledJson(GIDS));

function tiledFiles(random: Random): Record<string, Uint8Array | string> {
  const form = random.pick(['json', 'json', 'xml', 'xml', 'packed', 'companion']);
  if (form === 'json') return { ...TILED_COMPANIONS, map: JSON_MAP.mutated(random) };
  const [compression, bytes] = random.pick([
    ['', PACKED],
    ['zlib', deflateSync(PACKED)],
    ['gzip', gzipSync(PACKED)],
  ] as const);
  const data = base64(form === 'packed' ? mutateBytes(bytes, random) : bytes);
  const map = tiledXml(GIDS, `<data encoding="base64" compression="${compression}">${data}</data>`, random);
  const files: Record<string, string> = { ...TILED_COMPANIONS, map };
  if (form === 'packed') return files;
  const name = form === 'xml' ? 'map' : random.pick(Object.keys(TILED_COMPANIONS));
  return { ...files, [name]: mutatedFile(files[name], random) };
}

const MAP_MAKERS = AUTHORINGS.filter(({ mapImport }) => mapImport);

export async function tiled(random: Random): Promise<string> {
  const files = new Map(Object.entries(tiledFiles(random)));
  const read = await readTiledMap('map', async (path) => {
    if (!files.has(path)) throw new ProblemError([error('not-found', '', 'It does not exist.')]);
    return Buffer.from(files.get(path)!);
  });
  const verdict = verdictOn(read);
  if (!read.value) return verdict;
  const authoring = random.pick(MAP_MAKERS);
  const planned = planImport(read.value, authoring.mapImport!);
  if (planned.value) {
    const { fields, name, leftOut } = planned.value;
    const episode = authoring.starter();
    addThing(authoring, episode, authoring.mapImport!.list, { ...fields, name });
    leftOut.forEach(requireClear);
    requireDraft(authoring, episode);
  }
  return verdictOn(planned);
}
