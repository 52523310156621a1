// Which screen shows, and the ways from one to another.
import type { EpisodeEntry, OpenedFile, SaveEntry } from '../../electron/bridge';
import { errorsIn, type Problem } from '../../engine/core/problems';
import type { Episode } from '../../engine/core/ruleset';
import type { GameModule } from '../games/game-module';
import { loadGame } from '../games/registry';
import { PlayController } from '../play/controller.svelte';
import { notify } from './notices.svelte';

export type Screen =
  | { kind: 'library' }
  | { kind: 'set-up'; module: GameModule; episode: Episode; library: Episode[] }
  | { kind: 'play'; controller: PlayController };

let screen: Screen = $state.raw({ kind: 'library' });

export function currentScreen(): Screen {
  return screen;
}

export function show(next: Screen): void {
  if (screen.kind === 'play') screen.controller.close();
  screen = next;
}

function refuse(fileName: string, problems: Problem[]): void {
  const [first, ...more] = errorsIn(problems);
  notify(
    `“${fileName}” cannot be opened. ${first.message}${more.length > 0 ? ` The library lists ${more.length} more.` : ''}`,
    'error',
  );
  show({ kind: 'library' });
}

export async function openEpisode(entry: EpisodeEntry): Promise<void> {
  if (!entry.playable) return refuse(entry.fileName, entry.problems);
  const { id, ruleset } = entry.playable;
  const others = (await window.portal.listEpisodes()).filter(
    ({ playable }) => playable?.ruleset === ruleset && playable.id !== id,
  );
  const [own, ...guests] = await Promise.all(
    [entry, ...others].map(({ handle }) => window.portal.readEpisode(handle)),
  );
  if (!own.ok) return notify(own.message, 'error');
  const library = [own.value, ...guests.flatMap((read) => (read.ok ? read.value : []))];
  show({ kind: 'set-up', module: await loadGame(ruleset), episode: own.value, library });
}

export async function openSave(entry: SaveEntry): Promise<void> {
  if (!entry.playable) return refuse(entry.fileName, entry.problems);
  const read = await window.portal.readSave(entry.handle);
  if (!read.ok) return notify(read.message, 'error');
  const module = await loadGame(read.value.ruleset);
  show({ kind: 'play', controller: PlayController.resume(module, read.value, entry.kind === 'named') });
}

export async function openFile(file: OpenedFile | null): Promise<void> {
  if (file?.kind === 'episode') await openEpisode(file.entry);
  if (file?.kind === 'save') await openSave(file.entry);
}
