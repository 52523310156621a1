// The player's own rosters, as a game's screens use them. Each change is saved as it is made.
import { SvelteMap } from 'svelte/reactivity';
import type { Handle, RosterEntry, RosterFile } from '../../electron/bridge';
import { errorsIn } from '../../engine/core/problems';
import type { Roster } from '../../engine/core/roster';
import { isSameJson } from '../../engine/core/same-json';
import { count } from '../../engine/core/words';
import { rostersOf } from '../games/registry';
import { holdWork } from './leaving.svelte';
import { notify, withdraw } from './messages/notices.svelte';
import { confirmLoss } from './messages/questions.svelte';

export interface Kept<Content extends Roster> {
  readonly handle: Handle;
  readonly roster: Content;
  /** The disk refused its last change. */
  readonly isUnsaved?: boolean;
}

interface Request {
  /** The roster to show. */
  handle: Handle | null;
  /** The set-up was opened only for this, so the way back leads to the library. */
  isFromLibrary: boolean;
}

let request: Request | null = $state.raw(null);

/** Has the set-up screen show the rosters. */
export function askForRosters(asked: Request): void {
  request = asked;
}

/** For a set-up screen to call as it starts. */
export function onRostersAskedFor(show: (asked: Request) => void): void {
  $effect(() => {
    if (!request) return;
    const asked = request;
    request = null;
    queueMicrotask(() => show(asked));
  });
}

/** Keeps a copy of a file from elsewhere, unless the player has that very roster. Says why if it cannot. */
export async function adoptRoster({ fileName, value, problems }: RosterFile): Promise<Handle | null> {
  if (!value) {
    const [first, ...more] = errorsIn(problems);
    const rest = more.length > 0 ? ` It has ${count(more.length, 'more problem')}.` : '';
    notify(`“${fileName}” cannot be opened. ${first.message}${rest}`, 'error');
    return null;
  }
  // A misspelt field would otherwise leave a part out without a word.
  if (problems.length > 0) notify(`“${fileName}”: ${problems[0].message}`, 'error');
  const twin = (await window.portal.listRosters()).find((entry) => isSameJson(entry.value, value));
  if (twin) return twin.handle;
  const handle = await window.portal.newRoster();
  const saved = await window.portal.saveRoster(handle, value);
  if (!saved.ok) notify(saved.message, 'error');
  return saved.ok ? handle : null;
}

/** What the disk refused. It is held here, from screen to screen, until the disk takes it. */
const unsaved = new SvelteMap<Handle, Roster>();

/** Gives why it failed, or null. */
async function write(handle: Handle, roster: Roster): Promise<string | null> {
  if (unsaved.has(handle)) unsaved.set(handle, roster);
  const saved = await window.portal.saveRoster(handle, roster);
  if (saved.ok) unsaved.delete(handle);
  else unsaved.set(handle, roster);
  if (unsaved.size === 0) withdraw('roster');
  return saved.ok ? null : saved.message;
}

async function saveAgain(): Promise<void> {
  await Promise.all([...unsaved].map(([handle, roster]) => write(handle, roster)));
}

/** For the app to call as it starts. */
export function holdUnsavedRosters(): void {
  holdWork({
    outlivesScreen: true,
    isAtRisk: () => unsaved.size > 0,
    async mayDrop() {
      await saveAgain();
      const [first] = unsaved.values();
      if (!first) return true;
      const warning = `Changes to your ${rostersOf(first.ruleset)!.name.toLowerCase()} could not be saved. To keep them, cancel and use “Share as a file”.`;
      return confirmLoss('Close without saving?', warning, 'Close');
    },
  });
}

export class RosterShelf<Content extends Roster> {
  private listed: readonly Kept<Content>[] = $state.raw([]);
  readonly kept: readonly Kept<Content>[] = $derived(
    this.listed.map((each) => ({ ...each, isUnsaved: unsaved.has(each.handle) })),
  );
  /** The files that cannot be read, whatever their game. */
  broken: readonly RosterEntry[] = $state.raw([]);

  constructor(private readonly ruleset: Content['ruleset']) {}

  async refresh(): Promise<void> {
    await saveAgain();
    const entries = await window.portal.listRosters();
    const rosters = new Map([...entries.map(({ handle, value }) => [handle, value] as const), ...unsaved]);
    this.listed = [...rosters].flatMap(([handle, roster]) =>
      roster?.ruleset === this.ruleset ? { handle, roster: roster as Content } : [],
    );
    this.broken = entries.filter(({ value }) => !value);
  }

  async add(roster: Content): Promise<Handle> {
    const handle = await window.portal.newRoster();
    this.listed = [...this.listed, { handle, roster }];
    void this.save(handle, roster);
    return handle;
  }

  async save(handle: Handle, roster: Content): Promise<void> {
    this.listed = this.listed.map((each) => (each.handle === handle ? { handle, roster } : each));
    // Told once: the notice would otherwise come back with every key.
    const isTold = unsaved.has(handle);
    const failure = await write(handle, roster);
    if (failure && !isTold)
      notify(
        `Your latest changes are not saved. ${failure} The changes last until you close the app, and can be shared as a file.`,
        'error',
        'roster',
      );
  }

  async remove(handle: Handle): Promise<void> {
    const removed = await window.portal.deleteRoster(handle);
    if (!removed.ok) return notify(removed.message, 'error');
    unsaved.delete(handle);
    this.listed = this.listed.filter((each) => each.handle !== handle);
    this.broken = this.broken.filter((each) => each.handle !== handle);
  }
}

export async function shareRoster(roster: Roster, name: string): Promise<void> {
  const shared = await window.portal.shareRoster(roster, name);
  if (!shared.ok) notify(shared.message, 'error');
  else if (shared.value !== null) notify(`Saved as ${shared.value}`);
}
