// Numbered versions of each kind of file. Every part tells its number, so a mixture of two cannot pass for either.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { readEpisodeFile } from '../../electron/files/episode-file';
import { png, sampleEpisode, sampleSave } from '../../electron/files/testing/samples';
import type { Roster } from '../../engine/core/roster';
import type { Episode } from '../../engine/core/ruleset';
import { checkEpisodeSchema } from '../../engine/episodes';
import type { SaveFile } from '../../engine/generated/save';
import { groupOf, KNIGHT } from '../../engine/skirmish/building/testing/knight';

export const nameOf = (version: number): string => `Version ${version}`;

export function versionIn(name: unknown): number {
  const [, digits] = /Version (\d+)/.exec(String(name)) ?? assert.fail(`“${name}” names no version.`);
  return Number(digits);
}

/** Some 200 kB, as a long game has, so that writing takes a while. */
export const bulkOf = (version: number): string => `${nameOf(version)}\n`.repeat(20_000);

export const coverOf = (version: number): Buffer => png(8 + version, 8);

export const episodeOf = (id: string, version: number, cover?: string): Episode =>
  sampleEpisode({ id, title: nameOf(version), cover, 'x-bulk': bulkOf(version) });

export function saveOf(version: number): SaveFile {
  const save = sampleSave({ name: 'game', 'x-bulk': bulkOf(version) });
  return { ...save, summary: { ...save.summary, status: nameOf(version) } };
}

export const rosterOf = (version: number): Roster =>
  ({
    format: 1,
    ruleset: 'skirmish',
    episode: 'the-undercroft-wars',
    battlegroup: { ...groupOf(KNIGHT), name: nameOf(version) },
  }) as Roster;

/** Gives the version that a text is, and throws unless it is the whole of that. */
export function wholeVersion(text: string, expected: (version: number) => unknown): number {
  const version = versionIn(text.match(/Version \d+/));
  assert.deepEqual(JSON.parse(text), JSON.parse(JSON.stringify(expected(version))), 'It is a mixture.');
  return version;
}

export const textAt = (path: string): string => readFileSync(path, 'utf8');

/** Opens a folder or a pack as the app does, with its picture. */
export async function episodeVersionAt(path: string): Promise<number> {
  const { episode, pictures, notes } = await readEpisodeFile(path);
  assert.deepEqual([...notes, ...checkEpisodeSchema(episode).problems], []);
  const version = wholeVersion(JSON.stringify(episode), (each) => episodeOf(episode.id, each, episode.cover));
  const cover = await (await pictures.art(episode.cover!)).read();
  assert(coverOf(version).equals(cover), `${path} has the picture of another version.`);
  return version;
}
