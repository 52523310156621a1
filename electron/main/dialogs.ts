// The native dialogs, which are how the user, and never the page, names a path.
import { existsSync } from 'node:fs';
import { mkdir, readdir } from 'node:fs/promises';
import { basename, dirname, extname } from 'node:path';
import { type BrowserWindow, dialog, shell } from 'electron';
import { causeOf } from '../files/failures';

interface FileKind {
  title: string;
  name: string;
  extensions: string[];
}

export const FILE_KINDS = {
  anything: {
    title: 'Open an episode or a saved game',
    name: 'Episodes and saved games',
    extensions: ['ptpack', 'ptsave', 'ptroster', 'json', 'zip'],
  },
  episode: { title: 'Edit an episode', name: 'Episodes', extensions: ['json', 'ptpack', 'zip'] },
  save: { title: 'Save the game', name: 'Saved games', extensions: ['ptsave'] },
  pack: { title: 'Share the episode', name: 'Portal Tales packs', extensions: ['ptpack'] },
  roster: { title: 'Share as a file', name: 'Portal Tales rosters', extensions: ['ptroster'] },
  pdf: { title: 'Save the PDF', name: 'PDF documents', extensions: ['pdf'] },
} satisfies Record<string, FileKind>;

export async function askWhatToOpen(
  window: BrowserWindow,
  { title, ...filter }: FileKind,
): Promise<string | null> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    title,
    properties: ['openFile'],
    filters: [filter],
  });
  return canceled ? null : filePaths[0];
}

export async function askForFolder(window: BrowserWindow, title: string): Promise<string | null> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    title,
    properties: ['openDirectory', 'createDirectory'],
  });
  return canceled ? null : filePaths[0];
}

/** Without a filter, the name may be that of a new folder. */
export async function askForName(
  window: BrowserWindow,
  title: string,
  defaultPath: string,
  filters: Electron.FileFilter[] = [],
): Promise<string | null> {
  // If the app's own folder cannot be made, the user can still choose another.
  await mkdir(dirname(defaultPath), { recursive: true }).catch(() => {});
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title,
    defaultPath,
    properties: ['createDirectory', 'showOverwriteConfirmation'],
    filters,
  });
  return canceled ? null : filePath;
}

export async function askWhereToSave(
  window: BrowserWindow,
  { title, ...filter }: FileKind,
  defaultPath: string,
): Promise<string | null> {
  const chosen = await askForName(window, title, defaultPath, [filter]);
  const extension = `.${filter.extensions[0]}`;
  if (chosen === null || extname(chosen).toLowerCase() === extension) return chosen;
  // Linux dialogs add no extension, and so did not ask about replacing the file that has one.
  const path = chosen + extension;
  if (existsSync(path))
    throw new Error(`“${basename(path)}” exists already. To replace it, pick it from the list.`);
  return path;
}

/** The folder is not made yet, or is empty, so that nothing of the user's is replaced or mixed in. */
export async function askForNewFolder(window: BrowserWindow, defaultPath: string): Promise<string | null> {
  const path = await askForName(window, 'Name a new folder for the files', defaultPath);
  if (path === null || !existsSync(path) || (await readdir(path).catch(() => null))?.length === 0)
    return path;
  throw new Error(`“${basename(path)}” exists already. Give the new folder another name.`);
}

export async function confirmReplacing(window: BrowserWindow, names: string[]): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'question',
    message: 'Replace the files of the same name in that folder?',
    detail: names.slice(0, 10).join(', '),
    buttons: ['Replace', 'Cancel'],
    defaultId: 1,
    cancelId: 1,
  });
  return response === 0;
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
