// Answers the bridge's calls about rosters, which the page knows by handle.
import { basename, join } from 'node:path';
import { app, type BrowserWindow } from 'electron';
import type { RosterEntry } from '../bridge';
import type { Answers } from '../channels';
import { rosterFileName, type Rosters } from '../files/rosters';
import { attempt, attemptChange, attemptChangeIn } from './attempt';
import { askWhereToSave, FILE_KINDS } from './dialogs';
import { Handles } from './handles';

type RosterAnswers = Pick<
  Answers,
  'listRosters' | 'newRoster' | 'saveRoster' | 'deleteRoster' | 'shareRoster'
>;

export function rosterAnswers(window: BrowserWindow, rosters: Rosters): RosterAnswers {
  const handles = new Handles();
  return {
    listRosters: async () =>
      (await rosters.list()).map(({ path, ...read }): RosterEntry => ({
        handle: handles.handleFor(path),
        fileName: basename(path),
        ...read,
      })),
    newRoster: async () => handles.handleFor(rosters.freshPath()),
    saveRoster: (handle, roster) =>
      attemptChangeIn(rosters.folder, () => rosters.write(handles.pathOf(handle), roster)),
    deleteRoster: (handle) => attemptChange(() => rosters.delete(handles.pathOf(handle))),
    shareRoster: (roster, name) =>
      attempt(async () => {
        const suggested = join(app.getPath('documents'), rosterFileName(String(name)));
        const path = await askWhereToSave(window, FILE_KINDS.roster, suggested);
        if (path !== null) await rosters.write(path, roster);
        return path;
      }),
  };
}
