// The only thing that the window and the main process share. Types alone, so that either may import it.
import type { Problem } from '../engine/core/problems';
import type { Episode, ScenarioSummary } from '../engine/core/ruleset';
import type { SaveFile, SaveSummary } from '../engine/generated/save';
import type { Settings } from '../engine/generated/settings';

/** Stands for a file that is in the library or that the user chose. The window never names a path. */
export type Handle = string;

/** What a call gives when the input or the machine may let it down. The message is for the user. */
export type Result<Value> = { ok: true; value: Value } | { ok: false; message: string };

export interface EpisodeEntry {
  handle: Handle;
  /** The name of its folder or file. */
  fileName: string;
  origin: 'bundled' | 'library' | 'opened';
  problems: Problem[];
  /** Missing when one of the problems is an error. */
  playable?: Episode & { scenarios: ScenarioSummary[] };
}

export interface SaveEntry {
  handle: Handle;
  fileName: string;
  /** An autosave follows a game as it is played. A named save stays as it was written. */
  kind: 'autosave' | 'named';
  problems: Problem[];
  /** Missing when one of the problems is an error. */
  playable?: SaveSummary & { ruleset: string; episode: string; name?: string; savedAt: string };
}

/** A file from the Open dialog, the command line or the desktop. */
export type OpenedFile = { kind: 'episode'; entry: EpisodeEntry } | { kind: 'save'; entry: SaveEntry };

/** A command as the native menus show it. The window owns the commands, and handles their keys itself. */
export interface MenuItem {
  id: string;
  menu: 'file' | 'edit' | 'game' | 'view' | 'help';
  /** Items of one group stand together, between separators. */
  group: string;
  label: string;
  /** In Electron's notation, such as CmdOrCtrl+Z. */
  shortcut?: string;
  enabled: boolean;
  /** Present on a command that switches something on and off. */
  checked?: boolean;
}

export type Preferences = Pick<Settings, 'muted' | 'motion' | 'players'>;

/** The page has this as `window.portal`. An episode's picture is at `/episodes/ID/art/NAME`. */
export interface Bridge {
  /** The bundled episodes, those in the library folder, and those opened since the start. */
  listEpisodes(): Promise<EpisodeEntry[]>;
  readEpisode(handle: Handle): Promise<Result<Episode>>;
  showLibraryFolder(): Promise<void>;

  /** Newest first. */
  listSaves(): Promise<SaveEntry[]>;
  readSave(handle: Handle): Promise<Result<SaveFile>>;
  /** Replaces the autosave of the game with this `save.id`, and answers once it is on disk. */
  autosave(save: SaveFile): Promise<Result<null>>;
  /** Asks where, and names the save after its file. Gives that name, or null if the user cancels. */
  saveAs(save: SaveFile, suggestedName: string): Promise<Result<string | null>>;
  /** Only a save in the app's own folder can be deleted. */
  deleteSave(handle: Handle): Promise<Result<null>>;

  /** Asks for an episode, a pack or a save. Null if the user cancels. */
  openFile(): Promise<OpenedFile | null>;
  /** Also hears of a file that the app was started with, however late the listener comes. */
  onFileOpened(listener: (file: OpenedFile) => void): void;

  /** `notice` says what was wrong with the settings file, if it had to be set aside. */
  readPreferences(): Promise<{ preferences: Preferences; notice?: string }>;
  writePreferences(preferences: Preferences): Promise<Result<null>>;

  setMenu(items: MenuItem[]): Promise<void>;
  onMenuCommand(listener: (id: string) => void): void;
}
