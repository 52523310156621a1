// Answers the bridge. Nothing that comes from the page is trusted: not its types, and not who sent it.
import { type BrowserWindow, ipcMain } from 'electron';
import { isRecord } from '../../engine/core/schema';
import type { OpenedFile, Preferences, Result } from '../bridge';
import type { Calls } from '../channels';
import type { Places } from '../files/places';
import type { Saves } from '../files/saves';
import type { SettingsFile } from '../files/settings';
import type { Catalogue } from './catalogue';
import { askWhatToOpen, askWhereToSave, showFolder } from './dialogs';
import type { MenuBar } from './menu';
import { checkMenuItems } from './menu-template';
import { isAppUrl } from './page';

interface Services {
  window: BrowserWindow;
  menuBar: MenuBar;
  places: Places;
  catalogue: Catalogue;
  saves: Saves;
  settings: SettingsFile;
  waitingFiles: string[];
}

type Answers = { [Name in keyof Calls]: (...args: unknown[]) => ReturnType<Calls[Name]> };

const PREFERENCES: readonly string[] = ['muted', 'motion', 'players'] satisfies (keyof Preferences)[];

function preferencesIn(settings: object): Preferences {
  return Object.fromEntries(Object.entries(settings).filter(([key]) => PREFERENCES.includes(key)));
}

async function attempt<Value>(work: () => Promise<Value>): Promise<Result<Value>> {
  try {
    return { ok: true, value: await work() };
  } catch (thrown) {
    return { ok: false, message: (thrown as Error).message };
  }
}

function attemptChange(work: () => Promise<void>): Promise<Result<null>> {
  return attempt(() => work().then(() => null));
}

function answersFrom({
  window,
  menuBar,
  places,
  catalogue,
  saves,
  settings,
  waitingFiles,
}: Services): Answers {
  return {
    listEpisodes: () => catalogue.listEpisodes(),
    readEpisode: (handle) => attempt(() => catalogue.readEpisode(handle)),
    showLibraryFolder: () => showFolder(window, places.library),

    listSaves: () => catalogue.listSaves(),
    readSave: (handle) => attempt(() => catalogue.readSave(handle)),
    autosave: (save) => attemptChange(() => saves.autosave(save)),
    saveAs: (save, suggestedName) =>
      attempt(async () => {
        const path = await askWhereToSave(window, places.saves, String(suggestedName));
        return path === null ? null : saves.saveAs(save, path);
      }),
    deleteSave: (handle) => attemptChange(() => catalogue.deleteSave(handle)),

    async openFile() {
      const path = await askWhatToOpen(window);
      return path === null ? null : catalogue.open(path);
    },
    async takeWaitingFiles() {
      const files: OpenedFile[] = [];
      for (const path of waitingFiles.splice(0)) files.push(await catalogue.open(path));
      return files;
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

export function answerCalls(services: Services): void {
  const { webContents } = services.window;
  for (const [name, answer] of Object.entries(answersFrom(services))) {
    ipcMain.handle(name, ({ sender, senderFrame }, ...args) => {
      const isOurPage = sender === webContents && senderFrame?.parent === null && isAppUrl(senderFrame.url);
      if (!isOurPage) throw new Error(`Only the app’s own page may call ${name}.`);
      return answer(...args);
    });
  }
}
