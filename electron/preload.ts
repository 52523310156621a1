// Gives the page `window.portal`, and nothing else of Electron.
import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Bridge } from './bridge';
import { CALL, type Calls, type Notice } from './channels';

function call<Name extends keyof Calls>(name: Name): Calls[Name] {
  return ((...args: unknown[]) => ipcRenderer.invoke(CALL, name, ...args)) as Calls[Name];
}

/** The listener never gets the event, which would hand the page ipcRenderer itself. */
function hear<Detail>(notice: Notice, listener: (detail: Detail) => void): () => void {
  const relay = (_event: unknown, detail: Detail): void => listener(detail);
  ipcRenderer.on(notice, relay);
  return () => void ipcRenderer.off(notice, relay);
}

const bridge: Bridge = {
  recallEpisodes: call('recallEpisodes'),
  listEpisodes: call('listEpisodes'),
  readEpisode: call('readEpisode'),
  removeEpisode: call('removeEpisode'),
  showLibraryFolder: call('showLibraryFolder'),
  listSaves: call('listSaves'),
  readSave: call('readSave'),
  autosave: call('autosave'),
  saveAs: call('saveAs'),
  deleteSave: call('deleteSave'),
  listRosters: call('listRosters'),
  newRoster: call('newRoster'),
  saveRoster: call('saveRoster'),
  deleteRoster: call('deleteRoster'),
  shareRoster: call('shareRoster'),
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
  readPrintHistory: call('readPrintHistory'),
  rememberPrintSettings: call('rememberPrintSettings'),
  exportEpisode: call('exportEpisode'),
  onExportProgress: (listener) => hear('exportProgress', listener),
  cancelExport: call('cancelExport'),
  openExport: call('openExport'),
  showExportInFolder: call('showExportInFolder'),
  onCloseRequested: (listener) => hear('closeRequested', listener),
  holdWindow: call('holdWindow'),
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
