// What the app has written to disk, read with the engine.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Session } from '../../engine/core/session';
import { resumeSave } from '../../engine/core/testing/sittings';
import type { Action } from '../../engine/expedition/actions';
import type { ExpeditionEvent } from '../../engine/expedition/events';
import type { ExpeditionGame } from '../../engine/expedition/game';
import type { State } from '../../engine/expedition/state';

export type SavedGame = Session<State, Action, ExpeditionEvent> & { game: ExpeditionGame };

export function autosavesIn(home: string): string[] {
  const folder = join(home, 'autosaves');
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => name.endsWith('.ptsave')).map((name) => join(folder, name));
}

export function readGame(path: string): SavedGame {
  return resumeSave(JSON.parse(readFileSync(path, 'utf8'))) as SavedGame;
}

export function latestAutosave(home: string): SavedGame {
  return readGame(autosavesIn(home).sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)[0]);
}
