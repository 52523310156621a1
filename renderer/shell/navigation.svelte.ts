// Which screen shows, and the ways from one to another.
import type { Component } from 'svelte';
import type { DraftSource, EpisodeEntry, OpenedFile, RosterFile, SaveEntry } from '../../electron/bridge';
import { errorsIn, type Problem } from '../../engine/core/problems';
import type { Episode, Setup } from '../../engine/core/ruleset';
import type { Editor } from '../editor/editor.svelte';
import type { GameModule } from '../games/game-module';
import { gameName, loadEditor, loadGame } from '../games/registry';
import type { PlayController } from '../play/controller.svelte';
import type { Opening } from '../play/sitting';
import type { Studio } from '../print/studio/studio.svelte';
import { offerPack } from './library/installing';
import { isAtRisk, mayDropWork } from './leaving.svelte';
import { notify } from './messages/notices.svelte';
import { adoptRoster, askForRosters } from './rosters.svelte';

export type Screen =
  | { kind: 'library' }
  | {
      kind: 'set-up';
      module: GameModule;
      episode: Episode;
      library: Episode[];
      scenario?: string;
      begin(setup: Setup, ways: Opening): void;
    }
  | { kind: 'play'; controller: PlayController; View: Component<{ controller: PlayController }> }
  | { kind: 'print'; studio: Studio; View: Component<{ studio: Studio }> }
  | { kind: 'edit'; editor: Editor; View: Component<{ editor: Editor }> };

let screen: Screen = $state.raw({ kind: 'library' });

export function currentScreen(): Screen {
  return screen;
}

/** Asks about unsaved work, if there is any. */
async function mayLeave(what: 'screen' | 'window' = 'screen'): Promise<boolean> {
  return (await mayDropWork(what)) && (screen.kind !== 'edit' || screen.editor.file.mayClose());
}

async function replaceScreen(next: Screen): Promise<void> {
  const left = screen;
  screen = next;
  if (left.kind === 'play') left.controller.close();
  if (left.kind === 'edit') await left.editor.close();
}

export async function show(next: Screen): Promise<void> {
  const isFree = screen.kind !== 'edit' && !isAtRisk('screen');
  if (isFree || (await mayLeave())) await replaceScreen(next);
}

/** Asks nothing, since the game takes over what was made for it: in the set-up, or in the game before. */
export function goOnTo(game: Screen): Promise<void> {
  return replaceScreen(game);
}

export async function closeWindow(): Promise<void> {
  if (!(await mayLeave('window'))) return;
  if (screen.kind === 'edit') await screen.editor.close();
  await window.portal.closeWindow();
}

export async function openDraft(source: DraftSource): Promise<void> {
  if (!(await mayLeave())) return;
  const opened = await window.portal.openDraft(source);
  if (!opened.ok) return notify(opened.message, 'error');
  if (opened.value === null) return;
  const [{ Editor }, { default: View }, module] = await Promise.all([
    import('../editor/editor.svelte'),
    import('../editor/EditorScreen.svelte'),
    loadEditor(opened.value.episode.ruleset),
  ]);
  await replaceScreen({ kind: 'edit', editor: new Editor(module, opened.value), View });
}

function refuse(fileName: string, problems: Problem[]): void {
  const [first, ...more] = errorsIn(problems);
  notify(
    `“${fileName}” cannot be opened. ${first.message}${more.length > 0 ? ` The library lists ${more.length} more.` : ''}`,
    'error',
  );
  if (screen.kind !== 'edit') void show({ kind: 'library' });
}

/** The episode, and then every other of its game. Says why if it cannot be read. */
async function readWithGuests(entry: EpisodeEntry): Promise<Episode[] | void> {
  if (!entry.playable) return refuse(entry.fileName, entry.problems);
  const { id, ruleset } = entry.playable;
  const others = (await window.portal.listEpisodes()).filter(
    ({ playable }) => playable?.ruleset === ruleset && playable.id !== id,
  );
  const [own, ...guests] = await Promise.all(
    [entry, ...others].map(({ handle }) => window.portal.readEpisode(handle)),
  );
  if (!own.ok) return notify(own.message, 'error');
  return [own.value, ...guests.flatMap((read) => (read.ok ? read.value : []))];
}

/** A game, and all that playing one needs. */
export function loadPlay(ruleset: string): Promise<[GameModule, typeof import('../play/entrance')]> {
  return Promise.all([loadGame(ruleset), import('../play/entrance')]);
}

/** Shows its set-up, at the first scenario unless given another. */
export async function openEpisode(entry: EpisodeEntry, scenario?: string): Promise<void> {
  // It loads while the episodes are read.
  if (entry.playable) void loadPlay(entry.playable.ruleset);
  const library = await readWithGuests(entry);
  if (!library) return;
  const [episode] = library;
  const [module, { beginGame, screenOf }] = await loadPlay(episode.ruleset);
  const begin = (setup: Setup, ways: Opening): void =>
    void goOnTo(screenOf(beginGame(module, setup, library, ways)));
  await show({ kind: 'set-up', module, episode, library, scenario, begin });
}

/** With `handle`, that one is in view. */
export async function openRosters(entry: EpisodeEntry, handle: string | null = null): Promise<void> {
  const left = screen;
  await openEpisode(entry);
  if (screen !== left && screen.kind === 'set-up') askForRosters({ handle, isFromLibrary: true });
}

/** Keeps it, and shows it unless that would interrupt a game or an author. */
async function openRoster(file: RosterFile): Promise<void> {
  const handle = await adoptRoster(file);
  if (handle === null) return;
  const { ruleset, episode } = file.value!;
  if (screen.kind === 'set-up' && screen.episode.ruleset === ruleset)
    return askForRosters({ handle, isFromLibrary: false });
  const hosts = (await window.portal.listEpisodes()).filter(({ playable }) => playable?.ruleset === ruleset);
  const host = hosts.find(({ playable }) => playable!.id === episode) ?? hosts[0];
  if (host && screen.kind !== 'play' && screen.kind !== 'edit') await openRosters(host, handle);
  else notify(`“${file.fileName}” has been kept for your next game of ${gameName(ruleset)}.`);
}

export async function openPrinting(entry: EpisodeEntry): Promise<void> {
  const library = await readWithGuests(entry);
  if (!library) return;
  const [{ Studio }, { default: View }] = await Promise.all([
    import('../print/studio/studio.svelte'),
    import('../print/studio/PrintScreen.svelte'),
  ]);
  const subject = { kind: 'episode', handle: entry.handle } as const;
  await show({ kind: 'print', studio: await Studio.open({ subject, episode: library[0], library }), View });
}

export async function openSave(entry: SaveEntry): Promise<void> {
  if (!entry.playable) return refuse(entry.fileName, entry.problems);
  const read = await window.portal.readSave(entry.handle);
  if (!read.ok) return notify(read.message, 'error');
  const [module, { resumeGame, screenOf }] = await loadPlay(read.value.ruleset);
  await show(screenOf(resumeGame(module, read.value, entry.kind === 'named')));
}

export async function openFile(file: OpenedFile | null): Promise<void> {
  if (file?.kind === 'save') await openSave(file.entry);
  if (file?.kind === 'roster') await openRoster(file.file);
  if (file?.kind === 'pack' && (await offerPack(file.offer)) && screen.kind !== 'edit')
    await show({ kind: 'library' });
  if (file?.kind !== 'episode') return;
  const { playable, editable, handle } = file.entry;
  // A draft that cannot be played yet is opened to be worked on.
  if (editable && (screen.kind === 'edit' || !playable)) await openDraft({ kind: 'edit', handle });
  else await openEpisode(file.entry);
}
