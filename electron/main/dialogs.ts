// The native dialogs, which are how the user, and never the page, names a path.
import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { type BrowserWindow, dialog, shell } from 'electron';
import { causeOf } from '../files/failures';
import { isSaveName, SAVE_EXTENSION, saveFileName } from '../files/saves';

export async function askWhatToOpen(window: BrowserWindow): Promise<string | null> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    title: 'Open an episode or a saved game',
    properties: ['openFile'],
    filters: [{ name: 'Episodes and saved games', extensions: ['ptpack', 'ptsave', 'json', 'zip'] }],
  });
  return canceled ? null : filePaths[0];
}

export async function askWhereToSave(
  window: BrowserWindow,
  folder: string,
  name: string,
): Promise<string | null> {
  // If the app's own folder cannot be made, the user can still choose another.
  await mkdir(folder, { recursive: true }).catch(() => {});
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title: 'Save the game',
    defaultPath: join(folder, saveFileName(name)),
    properties: ['createDirectory', 'showOverwriteConfirmation'],
    filters: [{ name: 'Saved games', extensions: ['ptsave'] }],
  });
  if (canceled) return null;
  if (isSaveName(filePath)) return filePath;
  // Linux dialogs add no extension, and so did not ask about replacing the file that has one.
  const path = filePath + SAVE_EXTENSION;
  if (existsSync(path))
    throw new Error(`“${basename(path)}” exists already. To replace it, pick it from the list.`);
  return path;
}

export async function showFolder(window: BrowserWindow, folder: string): Promise<void> {
  const failure = await mkdir(folder, { recursive: true }).then(() => shell.openPath(folder), causeOf);
  if (!failure) return;
  await dialog.showMessageBox(window, {
    type: 'warning',
    message: 'The folder could not be shown.',
    detail: `${folder}: ${failure}`,
  });
}
