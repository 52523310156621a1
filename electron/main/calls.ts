// Answers the bridge. Nothing that comes from the page is trusted: not its types, and not who sent it.
import { join } from 'node:path';
import { type BrowserWindow, ipcMain } from 'electron';
import { isRecord } from '../../engine/core/schema';
import type { OpenedFile, Preferences } from '../bridge';
import type { Answers } from '../channels';
import type { Places } from '../files/places';
import { Rosters } from '../files/rosters';
import { saveFileName, type Saves } from '../files/saves';
import type { SettingsFile } from '../files/settings';
import { readTiledFile } from '../files/tiled';
import { bytesIn, exportedFileIn, listIn } from './arguments';
import { attempt, attemptChange, attemptChangeIn } from './attempt';
import type { Catalogue } from './catalogue';
import { askWhatToOpen, askWhereToSave, FILE_KINDS, showFolder } from './dialogs';
import type { MenuBar } from './menu';
import { checkMenuItems } from './menu-template';
import { isAppUrl } from './page';
import { Printer } from './printer';
import { rosterAnswers } from './roster-calls';
import type { Workshop } from './workshop';

interface Services {
  window: BrowserWindow;
  menuBar: MenuBar;
  places: Places;
  catalogue: Catalogue;
  workshop: Workshop;
  saves: Saves;
  settings: SettingsFile;
  waitingFiles: string[];
}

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

function answersFrom({
  window,
  menuBar,
  places,
  catalogue,
  workshop,
  saves,
  settings,
  waitingFiles,
}: Services): Answers {
  const printer = new Printer(window, places, { catalogue, workshop }, workshop.writer);
  return {
    listEpisodes: () => catalogue.listEpisodes(),
    readEpisode: (handle) => attempt(() => catalogue.readEpisode(handle)),
    showLibraryFolder: () => showFolder(window, places.library),

    listSaves: () => catalogue.listSaves(),
    readSave: (handle) => attempt(() => catalogue.readSave(handle)),
    autosave: (save) => attemptChangeIn(places.autosaves, () => saves.autosave(save)),
    saveAs: (save, suggestedName) =>
      attempt(async () => {
        const path = await askWhereToSave(
          window,
          FILE_KINDS.save,
          join(places.saves, saveFileName(String(suggestedName))),
        );
        return path === null ? null : saves.saveAs(save, path);
      }),
    deleteSave: (handle) => attemptChange(() => catalogue.deleteSave(handle)),

    ...rosterAnswers(window, new Rosters(places.rosters, workshop.writer)),

    async openFile() {
      const path = await askWhatToOpen(window, FILE_KINDS.anything);
      return path === null ? null : catalogue.open(path);
    },
    async takeWaitingFiles() {
      const files: OpenedFile[] = [];
      for (const path of waitingFiles.splice(0)) files.push(await catalogue.open(path));
      return files;
    },

    openDropped: async (path) => (path ? catalogue.open(String(path)) : null),
    installPack: (handle, replace) => attempt(() => catalogue.install(handle, replace === true)),

    listWorkshop: () => workshop.list(),
    discardRecovery: (handle) => attemptChange(() => workshop.discardRecovery(handle)),
    openDraft: (source) => attempt(() => workshop.open(source)),
    saveDraft: (draft, episode, elsewhere) =>
      attempt(() => workshop.save(draft, episode, elsewhere === true)),
    keepDraft: (draft, episode) =>
      attemptChangeIn(places.recovery, () => workshop.draft(draft).keep(episode)),
    draftOnDisk: async (draft) => workshop.draft(draft).lookAtDisk(),
    reloadDraft: (draft) => attempt(() => workshop.draft(draft).reload()),
    closeDraft: (draft) => workshop.close(draft),
    addPicture: (draft, name, bytes) =>
      attempt(() => workshop.draft(draft).addPicture(String(name), bytesIn(bytes))),
    async pictureFaults(draft, paths) {
      const faults: (string | null)[] = [];
      for (const path of listIn(paths))
        faults.push((await workshop.picture(draft, String(path))).fault ?? null);
      return faults;
    },
    exportPack: (draft, episode) => attempt(() => workshop.exportPack(draft, episode)),
    exportFiles: (files) => attempt(() => workshop.exportFiles(listIn(files).map(exportedFileIn))),
    readTiledMap: (path) => readTiledFile(String(path)),

    readPrintHistory: (episodeId) => printer.history(String(episodeId)),
    rememberPrintSettings: (chosen) => attemptChange(() => printer.remember(chosen)),
    exportEpisode: (order) => attempt(() => printer.export(order)),
    cancelExport: async () => printer.cancel(),
    openExport: (handle) => attemptChange(() => printer.open(handle)),
    showExportInFolder: (handle) => attemptChange(async () => printer.showInFolder(handle)),

    holdWindow: async (isHeld) => void (workshop.isHeld = isHeld === true),
    closeWindow: async () => workshop.closeWindow(),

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
