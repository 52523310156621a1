// Gives the page `window.portal`, and nothing else of Electron.
import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Bridge } from './bridge';
import type { Calls, Notice } from './channels';

function call<Name extends keyof Calls>(name: Name): Calls[Name] {
  return ((...args: unknown[]) => ipcRenderer.invoke(name, ...args)) as Calls[Name];
}

/** The listener never gets the event, which would hand the page ipcRenderer itself. */
function hear(notice: Notice, listener: (detail: string) => void): void {
  ipcRenderer.on(notice, (_event, detail) => listener(detail));
}

const bridge: Bridge = {
  listEpisodes: call('listEpisodes'),
  readEpisode: call('readEpisode'),
  showLibraryFolder: call('showLibraryFolder'),
  listSaves: call('listSaves'),
  readSave: call('readSave'),
  autosave: call('autosave'),
  saveAs: call('saveAs'),
  deleteSave: call('deleteSave'),
  openFile: call('openFile'),
  openDropped: (file) => call('openDropped')(webUtils.getPathForFile(file)),
  installPack: call('installPack'),
  listWorkshop: call('listWorkshop'),
  discardRecovery: call('discardRecovery'),
  openDraft: call('openDraft'),
  saveDraft: call('saveDraft'),
  keepDraft: call('keepDraft'),
  draftOnDisk: call('draftOnDisk'),
  reloadDraft: call('reloadDraft'),
  closeDraft: call('closeDraft'),
  addPicture: call('addPicture'),
  pictureFaults: call('pictureFaults'),
  exportPack: call('exportPack'),
  exportFiles: call('exportFiles'),
  readTiledMap: (file) => call('readTiledMap')(webUtils.getPathForFile(file)),
  onCloseRequested: (listener) => hear('closeRequested', listener),
  closeWindow: call('closeWindow'),
  readPreferences: call('readPreferences'),
  writePreferences: call('writePreferences'),
  setMenu: call('setMenu'),
  onMenuCommand: (listener) => hear('menuCommand', listener),
  onFileOpened(listener) {
    async function collect(): Promise<void> {
      for (const file of await call('takeWaitingFiles')()) listener(file);
    }
    hear('filesWaiting', collect);
    void collect();
  },
};

contextBridge.exposeInMainWorld('portal', bridge);
