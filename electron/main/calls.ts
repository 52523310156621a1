// Answers the bridge. Nothing that comes from the page is trusted: not its types, and not who sent it.
import { type BrowserWindow, ipcMain } from 'electron';
import { isRecord } from '../../engine/core/schema';
import type { Preferences } from '../bridge';
import { type Answers, CALL } from '../channels';
import { bundledListing } from '../files/listing';
import type { Places } from '../files/places';
import type { SettingsFile } from '../files/settings';
import type { Writer } from '../files/writer';
import { attemptChange } from './attempt';
import type { Caches } from './caches';
import type { Handles } from './handles';
import type { MenuBar } from './menu';
import { checkMenuItems } from './menu-template';
import { isAppUrl } from './page';
import type { Services } from './services';

/** What the app has from its start. */
export interface Basics {
  window: BrowserWindow;
  menuBar: MenuBar;
  places: Places;
  writer: Writer;
  settings: SettingsFile;
  caches: Caches;
  episodeHandles: Handles;
  waitingFiles: string[];
}

/** All that the home screen needs to appear. */
export type BasicAnswers = Pick<
  Answers,
  'recallEpisodes' | 'readPreferences' | 'writePreferences' | 'setMenu'
>;

const PREFERENCES: readonly string[] = [
  'muted',
  'motion',
  'pace',
  'textSize',
  'players',
  'liveGauge',
  'tutorials',
] satisfies (keyof Preferences)[];

function preferencesIn(settings: object): Preferences {
  return Object.fromEntries(Object.entries(settings).filter(([key]) => PREFERENCES.includes(key)));
}

function answersFrom({ menuBar, places, settings, caches, episodeHandles }: Basics): BasicAnswers {
  let isRecalled = false;
  return {
    async recallEpisodes() {
      if (isRecalled) return [];
      isRecalled = true;
      const listing = (await caches.listing.read()) ?? (await bundledListing(places.bundled));
      return listing.map(({ path, ...entry }) => ({ ...entry, handle: episodeHandles.handleFor(path) }));
    },

    readPreferences: async () => ({ preferences: preferencesIn(settings.current), notice: settings.notice }),
    writePreferences: (preferences) =>
      attemptChange(async () => {
        if (!isRecord(preferences)) throw new TypeError('Preferences are a group of fields.');
        await settings.change(preferencesIn(preferences));
      }),

    setMenu: async (items) => menuBar.show(checkMenuItems(items)),
  };
}

export function answerCalls(basics: Basics, services: () => Promise<Services>): void {
  const { webContents } = basics.window;
  const basicAnswers = answersFrom(basics);
  ipcMain.handle(CALL, async ({ sender, senderFrame }, name: keyof Answers, ...args) => {
    const isOurPage = sender === webContents && senderFrame?.parent === null && isAppUrl(senderFrame.url);
    if (!isOurPage) throw new Error(`Only the app’s own page may call ${name}.`);
    const answers: Partial<Answers> = Object.hasOwn(basicAnswers, name)
      ? basicAnswers
      : (await services()).answers;
    if (!Object.hasOwn(answers, name)) throw new TypeError(`The bridge has no call ${name}.`);
    return answers[name]!(...args);
  });
}
