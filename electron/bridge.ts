// The only thing that the window and the main process share. Types alone, so that either may import it.
import type { Checked, Problem } from '../engine/core/problems';
import type { Roster } from '../engine/core/roster';
import type { Episode, ScenarioSummary } from '../engine/core/ruleset';
import type { SaveFile, SaveSummary } from '../engine/generated/save';
import type { Settings } from '../engine/generated/settings';
import type { TiledMap } from '../engine/import/tiled/tiled-map';
import type { PrintJob, PrintSettings } from '../engine/print/job';
import type { ExportTask, Progress } from './export/export-task';

export type { Progress };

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
  /** Present if the editor can open it. Bundled episodes and packs are edited as copies. */
  editable?: { title: string; inPlace: boolean };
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

export interface RosterFile extends Checked<Roster> {
  fileName: string;
}

/** One of the player's own. */
export interface RosterEntry extends RosterFile {
  handle: Handle;
}

/** A file from the Open dialog, the command line or the desktop. */
export type OpenedFile =
  | { kind: 'episode'; entry: EpisodeEntry }
  | { kind: 'save'; entry: SaveEntry }
  | { kind: 'roster'; file: RosterFile }
  | { kind: 'pack'; offer: Result<PackOffer> };

export interface Edition {
  title: string;
  version?: string;
  author?: string;
}

/** A pack that has passed its checks, and can be installed. */
export interface PackOffer extends Edition {
  handle: Handle;
  /** The episode in the library that has the same id. */
  rival?: Edition & { isBundled: boolean };
}

export type DraftSource =
  | { kind: 'blank' | 'starter'; ruleset: string }
  | { kind: 'edit' | 'copy' | 'recover'; handle: Handle }
  | { kind: 'choose' };

export interface DraftContent {
  episode: Episode;
  /** What was wrong with the file itself, and will be right once it is saved. */
  notes: Problem[];
}

export interface DraftHome {
  /** Where it is saved, for the author to read. Null before the first save. */
  location: string | null;
  /** Every other episode that the app knows. */
  library: Episode[];
}

/** The episode in the editor. A picture of it is at `/drafts/HANDLE/art/NAME`. */
export interface OpenDraft extends DraftContent, DraftHome {
  handle: Handle;
  isUnsaved: boolean;
}

export interface WorkshopEntry {
  handle: Handle;
  title: string;
  location: string | null;
  /** An ISO 8601 time. */
  changedAt: string;
}

export interface ExportedFile {
  /** Without any folder. */
  name: string;
  bytes: Uint8Array;
}

export type PrintSubject =
  { kind: 'episode'; handle: Handle } | { kind: 'draft'; handle: Handle; episode: Episode };

/** Main makes the job from this, once it has checked it. */
export interface ExportOrder extends Pick<PrintJob, 'settings' | 'selection' | 'isCalibration'> {
  format: ExportTask['format'];
  subject: PrintSubject;
}

/** Only an export that is done has written anything. `count` is of pages or of files. */
export type ExportOutcome =
  | { kind: 'done'; handle: Handle; location: string; count: number; problems: Problem[] }
  | { kind: 'refused'; problems: Problem[] }
  | { kind: 'cancelled' };

export interface PrintHistory {
  settings: PrintSettings;
  /** A fingerprint of each component as it was last printed, by its id. */
  printed: Record<string, string>;
  /** What was wrong with the file that keeps these, if it could not be used. */
  notice?: string;
}

/** A command as the native menus show it. The window owns the commands, and handles their keys itself. */
export interface MenuItem {
  id: string;
  menu: 'file' | 'edit' | 'tools' | 'game' | 'view' | 'help';
  /** Items of one group stand together, between separators. */
  group: string;
  label: string;
  /** In Electron's notation, such as CmdOrCtrl+Z. */
  shortcut?: string;
  enabled: boolean;
  /** Present on a command that switches something on and off. */
  checked?: boolean;
}

export type Preferences = Pick<
  Settings,
  'muted' | 'motion' | 'pace' | 'textSize' | 'players' | 'liveGauge' | 'tutorials'
>;

/** The page has this as `window.portal`. An episode's picture is at `/episodes/ID/art/NAME`. */
export interface Bridge {
  /** The episodes as the last run listed them: at once, and unchecked. A page that is loaded again gets none. */
  recallEpisodes(): Promise<EpisodeEntry[]>;
  /** The bundled episodes, those in the library folder, and those opened since the start. */
  listEpisodes(): Promise<EpisodeEntry[]>;
  readEpisode(handle: Handle): Promise<Result<Episode>>;
  /** One from the library folder is set aside, and one opened from elsewhere is only forgotten. */
  removeEpisode(handle: Handle): Promise<Result<null>>;
  showLibraryFolder(): Promise<void>;

  /** Newest first. */
  listSaves(): Promise<SaveEntry[]>;
  readSave(handle: Handle): Promise<Result<SaveFile>>;
  /**
   * Replaces the autosave of the game with this `save.id`, and answers once it is on disk.
   * A long game is best given as JSON text, which crosses the bridge many times faster.
   * Without `content`, it has that of the last autosave with its id since the app started.
   */
  autosave(save: SaveFile | string): Promise<Result<null>>;
  /** Asks where, and names the save after its file. Gives that name, or null if the user cancels. */
  saveAs(save: SaveFile, suggestedName: string): Promise<Result<string | null>>;
  /** Only a save in the app's own folder can be deleted. */
  deleteSave(handle: Handle): Promise<Result<null>>;

  listRosters(): Promise<RosterEntry[]>;
  /** A handle to save a further roster under. Until then it has no file. */
  newRoster(): Promise<Handle>;
  saveRoster(handle: Handle, roster: Roster): Promise<Result<null>>;
  deleteRoster(handle: Handle): Promise<Result<null>>;
  /** Asks where, and gives that place, or null if the user cancels. */
  shareRoster(roster: Roster, suggestedName: string): Promise<Result<string | null>>;

  /** Asks for an episode, a pack, a save or a roster. Null if the user cancels. */
  openFile(): Promise<OpenedFile | null>;
  /** Also hears of a file that the app was started with, however late the listener comes. */
  onFileOpened(listener: (file: OpenedFile) => void): void;

  /** Null for a file that does not lie on the disk. */
  openDropped(file: File): Promise<OpenedFile | null>;
  /** With `replace`, the episode that has the same id makes way. Otherwise the newcomer gets another id. */
  installPack(handle: Handle, replace: boolean): Promise<Result<EpisodeEntry>>;

  /** The episodes last edited, and unsaved work that a crash left behind. Latest first. */
  listWorkshop(): Promise<{ recent: WorkshopEntry[]; recoveries: WorkshopEntry[] }>;
  discardRecovery(handle: Handle): Promise<Result<null>>;
  /** Null if the user cancels. */
  openDraft(source: DraftSource): Promise<Result<OpenDraft | null>>;
  /** A first save goes to the library. With `elsewhere` the user is asked where, and may cancel. */
  saveDraft(draft: Handle, episode: Episode, elsewhere: boolean): Promise<Result<DraftHome | null>>;
  /** Keeps unsaved work for recovery, apart from the episode's own file. Null when there is none. */
  keepDraft(draft: Handle, episode: Episode | null): Promise<Result<null>>;
  /** What has become of its file since that was last read, saved or asked about. */
  draftOnDisk(draft: Handle): Promise<'same' | 'changed' | 'gone'>;
  reloadDraft(draft: Handle): Promise<Result<DraftContent>>;
  /** Drops whatever is unsaved. */
  closeDraft(draft: Handle): Promise<void>;
  /** Gives the path by which the episode can name the picture. */
  addPicture(draft: Handle, name: string, bytes: Uint8Array): Promise<Result<string>>;
  /** For each, why it cannot be used, or null. */
  pictureFaults(draft: Handle, paths: string[]): Promise<(string | null)[]>;
  /** The next two ask where, and give that place, or null if the user cancels. */
  exportPack(draft: Handle, episode: Episode): Promise<Result<string | null>>;
  exportFiles(files: ExportedFile[]): Promise<Result<string | null>>;
  /** Takes a file that the user picked or dropped. Main reads it, since its tilesets lie in other files. */
  readTiledMap(file: File): Promise<Checked<TiledMap>>;

  readPrintHistory(episodeId: string): Promise<PrintHistory>;
  rememberPrintSettings(settings: Partial<PrintSettings>): Promise<Result<null>>;
  /** Asks where, and gives null if the user cancels that. One export runs at a time. */
  exportEpisode(order: ExportOrder): Promise<Result<ExportOutcome | null>>;
  /** Returns the way to stop listening. */
  onExportProgress(listener: (progress: Progress) => void): () => void;
  cancelExport(): Promise<void>;
  /** Opens a finished PDF in the user's reader, or a finished folder. */
  openExport(handle: Handle): Promise<Result<null>>;
  showExportInFolder(handle: Handle): Promise<Result<null>>;

  /** While a draft is open or the window is held, it does not close by itself, but tells the page. */
  onCloseRequested(listener: () => void): void;
  holdWindow(isHeld: boolean): Promise<void>;
  closeWindow(): Promise<void>;

  /** `notice` says what was wrong with the settings file, if it had to be set aside. */
  readPreferences(): Promise<{ preferences: Preferences; notice?: string }>;
  writePreferences(preferences: Preferences): Promise<Result<null>>;

  setMenu(items: MenuItem[]): Promise<void>;
  onMenuCommand(listener: (id: string) => void): void;
}
