// What the app is doing when it is killed, and how to tell afterwards which version it left.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PDFDocument } from '@cantoo/pdf-lib';
import type { ExportOrder, Handle } from '../../electron/bridge';
import { pathsIn } from '../../electron/files/disk';
import { readRecovery } from '../../electron/files/recovery';
import { readRoster } from '../../electron/files/rosters';
import { zipOf } from '../../electron/files/testing/samples';
import { checkSave } from '../../engine/core/reading/save';
import { DEFAULT_SETTINGS } from '../../engine/print/job';
import { rulesetNamed } from '../../engine/registry';
import {
  bulkOf,
  coverOf,
  episodeOf,
  episodeVersionAt,
  nameOf,
  rosterOf,
  saveOf,
  textAt,
  versionIn,
  wholeVersion,
} from './editions';
import type { Victim } from './victim';

export interface Chore {
  name: string;
  /** How many of twenty kills it gets. */
  share: number;
  /** A kill comes within so many operations on the disk, or so many milliseconds. */
  span: { steps: number; milliseconds: number };
  /** Gives the way to write a version. */
  begin(app: Victim): Promise<(version: number) => Promise<unknown>>;
  /** Throws unless the file opens and is wholly one version. */
  read(): Promise<number>;
}

const COVER = 'art/cover.png';
const ONE_FILE = { steps: 8, milliseconds: 150 };
const SEVERAL_FILES = { steps: 20, milliseconds: 400 };

export const packed = (id: string, version: number): Record<string, unknown> => ({
  'episode.json': episodeOf(id, version, COVER),
  [COVER]: coverOf(version),
});

async function saveVersionAt(path: string): Promise<number> {
  assert(checkSave(JSON.parse(textAt(path)), rulesetNamed).value, 'It does not open.');
  return wholeVersion(textAt(path), saveOf);
}

async function rosterVersionAt(path: string): Promise<number> {
  assert.deepEqual((await readRoster(path)).problems, []);
  return wholeVersion(textAt(path), rosterOf);
}

/** `documents` stands for the user's own folders. */
export function choresIn(home: string, documents: string): Chore[] {
  const own = (name: string): string => join(documents, name);

  async function edit(app: Victim, out?: string): Promise<Handle> {
    app.choose = own('tale/episode.json');
    const { handle } = await app.call('openDraft', { kind: 'choose' });
    app.choose = out;
    return handle;
  }

  const illustrated = async (app: Victim, draft: Handle, version: number) =>
    episodeOf('tale', version, await app.call('addPicture', draft, 'cover.png', coverOf(version)));

  async function exportCard(app: Victim, handle: Handle, format: ExportOrder['format'], version: number) {
    const subject = { kind: 'draft', handle, episode: episodeOf('tale', version) } as const;
    const selection = { only: ['challenges/ford'] };
    const outcome = await app.call('exportEpisode', {
      format,
      subject,
      settings: DEFAULT_SETTINGS,
      selection,
    });
    assert.equal(outcome.kind, 'done', JSON.stringify(outcome));
  }

  return [
    {
      name: 'autosave',
      share: 3,
      span: ONE_FILE,
      begin: async (app) => (version) => app.call('autosave', JSON.stringify(saveOf(version))),
      read: () => saveVersionAt(join(home, 'autosaves/game-1.ptsave')),
    },
    {
      name: 'episode',
      share: 3,
      span: SEVERAL_FILES,
      async begin(app) {
        const draft = await edit(app);
        return async (version) => app.call('saveDraft', draft, await illustrated(app, draft, version), false);
      },
      read: () => episodeVersionAt(own('tale')),
    },
    {
      name: 'install',
      share: 3,
      span: { steps: 12, milliseconds: 600 },
      begin: async (app) => async (version) => {
        writeFileSync((app.choose = own('gift.ptpack')), zipOf(packed('gift', version)));
        const file = await app.call('openFile');
        assert(file.kind === 'pack' && file.offer.ok);
        await app.call('installPack', file.offer.value.handle, true);
      },
      async read() {
        assert.deepEqual(await pathsIn(join(home, 'library')), [join(home, 'library/gift')]);
        for (const folder of await pathsIn(join(home, 'replaced')))
          for (const earlier of await pathsIn(folder)) await episodeVersionAt(earlier);
        return episodeVersionAt(join(home, 'library/gift'));
      },
    },
    {
      name: 'named save',
      share: 2,
      span: ONE_FILE,
      async begin(app) {
        app.choose = own('game.ptsave');
        return (version) => app.call('saveAs', saveOf(version), 'game');
      },
      read: () => saveVersionAt(own('game.ptsave')),
    },
    {
      name: 'battlegroup',
      share: 2,
      span: ONE_FILE,
      async begin(app) {
        const [{ handle }] = await app.call('listRosters');
        return (version) => app.call('saveRoster', handle, rosterOf(version));
      },
      read: () => rosterVersionAt(join(home, 'rosters/mine.ptroster')),
    },
    {
      name: 'shared battlegroup',
      share: 1,
      span: ONE_FILE,
      async begin(app) {
        app.choose = own('shared.ptroster');
        return (version) => app.call('shareRoster', rosterOf(version), 'shared');
      },
      read: () => rosterVersionAt(own('shared.ptroster')),
    },
    {
      name: 'settings',
      share: 1,
      span: ONE_FILE,
      begin: async (app) => (version) => app.call('writePreferences', { players: [nameOf(version)] }),
      read: async () => versionIn(JSON.parse(textAt(join(home, 'settings.json'))).players),
    },
    {
      name: 'unsaved draft',
      share: 1,
      span: ONE_FILE,
      async begin(app) {
        const [kept] = (await app.call('listWorkshop')).recoveries;
        const { handle } = await app.call('openDraft', { kind: 'recover', handle: kept.handle });
        return (version) => app.call('keepDraft', handle, episodeOf('draft', version));
      },
      async read() {
        const { episode } =
          (await readRecovery(join(home, 'recovery/draft'))) ?? assert.fail('It does not open.');
        return wholeVersion(JSON.stringify(episode), (version) => episodeOf('draft', version));
      },
    },
    {
      name: 'pack',
      share: 1,
      span: SEVERAL_FILES,
      async begin(app) {
        const draft = await edit(app, own('tale.ptpack'));
        return async (version) => app.call('exportPack', draft, await illustrated(app, draft, version));
      },
      read: () => episodeVersionAt(own('tale.ptpack')),
    },
    {
      name: 'spreadsheet',
      share: 1,
      span: ONE_FILE,
      async begin(app) {
        app.choose = documents;
        return (version) =>
          app.call('exportFiles', [{ name: 'cards.csv', bytes: Buffer.from(bulkOf(version)) }]);
      },
      async read() {
        const text = textAt(own('cards.csv'));
        assert(text === bulkOf(versionIn(text)), 'It is cut short.');
        return versionIn(text);
      },
    },
    {
      name: 'PDF',
      share: 1,
      span: { steps: 6, milliseconds: 3000 },
      async begin(app) {
        const draft = await edit(app, own('tale.pdf'));
        return (version) => exportCard(app, draft, 'pdf', version);
      },
      async read() {
        if (!existsSync(own('tale.pdf'))) return 0;
        assert.match(textAt(own('tale.pdf')).slice(-10), /%%EOF\s*$/);
        const pdf = await PDFDocument.load(readFileSync(own('tale.pdf')), { updateMetadata: false });
        assert(pdf.getPageCount() > 0);
        return versionIn(pdf.getTitle());
      },
    },
    {
      name: 'pictures',
      share: 1,
      span: { steps: 5, milliseconds: 3000 },
      async begin(app) {
        const draft = await edit(app);
        return (version) => {
          app.choose = own(`pictures/${nameOf(version)}`);
          return exportCard(app, draft, 'png', version);
        };
      },
      async read() {
        const folders = await pathsIn(own('pictures'));
        for (const folder of folders) {
          const listed = textAt(join(folder, 'counts.csv')).match(/[\w-]+\.png/g)!;
          assert.deepEqual(new Set(readdirSync(folder)), new Set([...listed, 'counts.csv', 'credits.txt']));
          for (const file of listed)
            assert.equal(readFileSync(join(folder, file), 'latin1').slice(-8, -4), 'IEND');
        }
        return Math.max(0, ...folders.map(versionIn));
      },
    },
  ];
}
