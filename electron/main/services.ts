// All that needs the games' rules. It is most of this process's code, so it is loaded only once the page asks.
import { join } from 'node:path';
import type { OpenedFile } from '../bridge';
import type { Answers } from '../channels';
import { Findings } from '../files/findings';
import { finishInstalling } from '../files/install';
import { Rosters } from '../files/rosters';
import { saveFileName, Saves } from '../files/saves';
import { bytesIn, exportedFileIn, listIn } from './arguments';
import { attempt, attemptChange, attemptChangeIn } from './attempt';
import type { Basics, BasicAnswers } from './calls';
import { Catalogue } from './catalogue';
import { askWhatToOpen, askWhereToSave, FILE_KINDS, showFolder } from './dialogs';
import { Printer } from './printer';
import { rosterAnswers } from './roster-calls';
import { Workshop } from './workshop';

export interface Services {
  catalogue: Catalogue;
  workshop: Workshop;
  answers: Omit<Answers, keyof BasicAnswers>;
}

export async function startServices(basics: Basics): Promise<Services> {
  const { window, places, writer, settings, episodeHandles, caches } = basics;
  // A library that cannot be changed must not stop the start. The next one tries again.
  await finishInstalling(places, writer).catch(() => {});
  const saves = new Saves(places, writer);
  const findings = new Findings(await caches.verdicts.read());
  const catalogue = new Catalogue(places, saves, writer, episodeHandles, findings, caches);
  const workshop = new Workshop(window, places, catalogue, settings, writer);
  return { catalogue, workshop, answers: answersFrom(basics, saves, catalogue, workshop) };
}

function answersFrom(
  { window, places, waitingFiles }: Basics,
  saves: Saves,
  catalogue: Catalogue,
  workshop: Workshop,
): Services['answers'] {
  const printer = new Printer(window, places, { catalogue, workshop }, workshop.writer);
  return {
    listEpisodes: () => catalogue.listEpisodes(),
    readEpisode: (handle) => attempt(() => catalogue.readEpisode(handle)),
    removeEpisode: (handle) => attemptChange(() => catalogue.removeEpisode(handle)),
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
    readTiledMap: async (path) => (await import('../files/tiled')).readTiledFile(String(path)),

    readPrintHistory: (episodeId) => printer.history(String(episodeId)),
    rememberPrintSettings: (chosen) => attemptChange(() => printer.remember(chosen)),
    exportEpisode: (order) => attempt(() => printer.export(order)),
    cancelExport: async () => printer.cancel(),
    openExport: (handle) => attemptChange(() => printer.open(handle)),
    showExportInFolder: (handle) => attemptChange(async () => printer.showInFolder(handle)),

    holdWindow: async (isHeld) => void (workshop.isHeld = isHeld === true),
    closeWindow: async () => workshop.closeWindow(),
  };
}
