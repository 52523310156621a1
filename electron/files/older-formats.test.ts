// Makes up two formats before the first, and takes a file of each kind from there through its real reader.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { FORMAT } from '../../engine/core/limits';
import type { FileKind, FormatMigrations, Migration } from '../../engine/core/reading/migrating';
import { checkRoster } from '../../engine/core/roster';
import type { Ruleset } from '../../engine/core/ruleset';
import { checkSave } from '../../engine/core/reading/save';
import { rulesetNamed } from '../../engine/registry';
import { pathsIn } from './disk';
import { readEpisodeFile } from './episode-file';
import { readDraft } from './episodes';
import { installPack, readPack } from './install';
import { Library } from './library';
import { placesIn } from './places';
import { PrintMemory } from './print-memory';
import { readRecovery } from './recovery';
import { readRoster } from './rosters';
import { Saves } from './saves';
import { saveInPlace } from '../cli/save-in-place';
import { SettingsFile } from './settings';
import { folderWith } from './testing/folders';
import { frozenJson } from './testing/frozen';
import { zipOf } from './testing/samples';
import { Writer } from './writer';

vi.mock('../../engine/core/reading/migrations', async (importOriginal) => {
  const { MIGRATIONS } = await importOriginal<{ MIGRATIONS: FormatMigrations }>();
  const kinds: FileKind[] = ['episode', 'save', 'roster', 'settings', 'print', 'recovery'];
  const unwrap =
    (field: string): Migration =>
    (file) => {
      Object.assign(file, Object.fromEntries(file[field] as [string, unknown][]));
      delete file[field];
    };
  return {
    MIGRATIONS: {
      ...MIGRATIONS,
      0: Object.fromEntries(kinds.map((kind) => [kind, unwrap('outer')])),
      1: Object.fromEntries(kinds.map((kind) => [kind, unwrap(kind)])),
    },
  };
});

/** Nothing of it can be read but by both of its own kind's migrations, in order. */
const aged = (kind: FileKind, { format: _, ...fields }: Record<string, unknown>) => ({
  format: -1,
  outer: [[kind, Object.entries(fields)]],
});

const EPISODE = frozenJson('format-1/recovery.json').episode;
const SAVE = frozenJson('format-1/expedition/state-1-named.ptsave');
const ROSTER = frozenJson('format-1/skirmish/my-watch.ptroster');
const OLD_EPISODE = aged('episode', EPISODE);

test.each([
  ['episode.json', OLD_EPISODE],
  ['old.ptpack', zipOf({ 'episode.json': OLD_EPISODE })],
])('an older %s opens to play and to edit, and reading leaves it as it is', async (name, content) => {
  const path = join(folderWith({ [name]: content }), name);
  const before = readFileSync(path);
  const draft = await readDraft(path);
  expect(draft).toMatchObject({ problems: [], draftTitle: EPISODE.title });
  expect(draft.content!.episode).toMatchObject({ format: FORMAT, id: EPISODE.id });
  const { episode, notes } = await readEpisodeFile(path);
  expect(episode).toEqual(draft.content!.episode);
  expect(notes).toMatchObject([{ severity: 'warning', code: 'older-format' }]);
  expect(readFileSync(path)).toEqual(before);
});

test('saving an older episode writes the present format, and keeps a backup', async () => {
  const file = await readEpisodeFile(folderWith({ 'episode.json': OLD_EPISODE }));
  const [report] = await saveInPlace(file, file.episode);
  const [, backup] = /kept as (.+)\.$/.exec(report)!;
  expect(JSON.parse(readFileSync(backup, 'utf8'))).toEqual(OLD_EPISODE);
  expect(JSON.parse(readFileSync(file.path, 'utf8'))).toEqual(file.episode);
});

test.each([
  ['of an older format', { 'episode.json': OLD_EPISODE }],
  ['with a file that packing leaves out', { 'episode.json': EPISODE, 'notes.txt': 'Mine' }],
])('a pack %s gets a backup when it is first changed in place', async (_, entries) => {
  const pack = Buffer.from(zipOf(entries));
  const path = join(folderWith({ 'old.ptpack': pack }), 'old.ptpack');
  const retitle = async (title: string) => {
    const file = await readEpisodeFile(path);
    return saveInPlace(file, { ...file.episode, title });
  };
  const [, backup] = /kept as (.+)\.$/.exec((await retitle('Once'))[0])!;
  expect(await retitle('Twice')).toEqual([]);
  expect(readFileSync(backup)).toEqual(pack);
  expect(await readEpisodeFile(path)).toMatchObject({ episode: { title: 'Twice' }, notes: [] });
});

test('installing an older pack over an episode keeps that episode, and the pack as it is', async () => {
  const [mine, pack] = [{ ...EPISODE, title: 'Mine' }, Buffer.from(zipOf({ 'episode.json': OLD_EPISODE }))];
  const home = folderWith({ 'library/mine/episode.json': mine, 'old.ptpack': pack });
  const [places, path] = [placesIn(home), join(home, 'old.ptpack')];
  const folder = await installPack(
    await readPack(path),
    true,
    await Library.read(places),
    places,
    new Writer(),
  );
  expect(await readEpisodeFile(folder)).toMatchObject({ episode: { title: EPISODE.title }, notes: [] });
  const [kept] = await pathsIn(places.replaced);
  expect(JSON.parse(readFileSync(join(kept, 'mine/episode.json'), 'utf8'))).toEqual(mine);
  expect(readFileSync(path)).toEqual(pack);
});

test('an older save opens, and so do the episodes in it', async () => {
  const content = SAVE.content.map((episode: Record<string, unknown>) => aged('episode', episode));
  const home = folderWith({ 'saves/old.ptsave': aged('save', { ...SAVE, content }) });
  const [{ value, problems }] = await new Saves(placesIn(home), new Writer()).list();
  expect(problems).toEqual([]);
  expect(value).toEqual(checkSave(SAVE, rulesetNamed).value);
});

test('an older roster, settings file, print memory and recovery open', async () => {
  const home = folderWith({
    'old.ptroster': aged('roster', ROSTER),
    'settings.json': aged('settings', { muted: true }),
    'print.json': aged('print', { settings: { paper: 'letter' } }),
    'recovery.json': aged('recovery', frozenJson('format-1/recovery.json')),
  });
  const [places, writer] = [placesIn(home), new Writer()];
  expect(await readRoster(join(home, 'old.ptroster'))).toMatchObject(checkRoster(ROSTER, rulesetNamed));
  expect((await SettingsFile.read(places.settings, writer)).current).toEqual({ format: FORMAT, muted: true });
  expect((await PrintMemory.read(places, writer)).choices).toEqual({ paper: 'letter' });
  expect(await readRecovery(home)).toMatchObject({ format: FORMAT, episode: EPISODE });
});

const amended = (changes: Partial<Ruleset>) => (id: unknown) => ({ ...rulesetNamed(id)!, ...changes });

test('a game’s own migration follows the shared one', () => {
  const roster: Migration = (file) => void (file.episode = `${file.episode}-revised`);
  const { value } = checkRoster(aged('roster', ROSTER), amended({ migrations: { 1: { roster } } }));
  expect(value?.episode).toBe('frozen-skirmish-revised');
});

test('a state goes through each version after its own, and the data that was given stays as it is', () => {
  const visit =
    (version: number): Migration =>
    (save) =>
      void (save.name += ` ${version}`);
  const ruleset = amended({ stateVersion: 4, stateMigrations: { 2: visit(2), 3: visit(3), 4: visit(4) } });
  const stored = { ...checkSave(SAVE, rulesetNamed).value, stateVersion: 2 };
  expect(checkSave(stored, ruleset).value).toMatchObject({ stateVersion: 4, name: 'Sunday 3 4' });
  expect(stored).toMatchObject({ stateVersion: 2, name: 'Sunday' });
});

test.each([
  ['too damaged to migrate', { ...SAVE, format: 0 }, 'older-format', '/format'],
  ['of a format that never was', { ...SAVE, format: -7 }, 'invalid-value', '/format'],
  [
    'with a damaged older episode',
    { ...SAVE, content: [{ format: 0 }] },
    'older-format',
    '/content/0/format',
  ],
  [
    'with a newer episode',
    { ...SAVE, content: [{ format: FORMAT + 1 }] },
    'newer-format',
    '/content/0/format',
  ],
])('a save %s is refused, with the place', (_, save, code, path) => {
  expect(checkSave(save, rulesetNamed)).toMatchObject({ problems: [{ severity: 'error', code, path }] });
});
