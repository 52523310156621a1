// The player's own rosters, as a game's screens use them. Each change is saved as it is made.
import type { Handle, RosterEntry, RosterFile } from '../../electron/bridge';
import { errorsIn } from '../../engine/core/problems';
import type { Roster } from '../../engine/core/roster';
import { count } from '../../engine/core/words';
import { notify } from './notices.svelte';

export interface Kept<Content extends Roster> {
  readonly handle: Handle;
  readonly roster: Content;
  /** The disk refused its last change. */
  readonly isUnsaved?: boolean;
}

let request: { handle: Handle | null } | null = $state.raw(null);

/** Has the set-up screen show the rosters, and among them the one with this handle. */
export function askForRosters(handle: Handle | null): void {
  request = { handle };
}

/** For a set-up screen to call as it starts. */
export function onRostersAskedFor(show: (handle: Handle | null) => void): void {
  $effect(() => {
    if (!request) return;
    const { handle } = request;
    request = null;
    queueMicrotask(() => show(handle));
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
  const text = JSON.stringify(value);
  const twin = (await window.portal.listRosters()).find((entry) => JSON.stringify(entry.value) === text);
  if (twin) return twin.handle;
  const handle = await window.portal.newRoster();
  const saved = await window.portal.saveRoster(handle, value);
  if (!saved.ok) notify(saved.message, 'error');
  return saved.ok ? handle : null;
}

export class RosterShelf<Content extends Roster> {
  kept: readonly Kept<Content>[] = $state.raw([]);
  /** The files that cannot be read, whatever their game. */
  broken: readonly RosterEntry[] = $state.raw([]);

  constructor(private readonly ruleset: Content['ruleset']) {}

  async refresh(): Promise<void> {
    const entries = await window.portal.listRosters();
    const unsaved = this.kept.filter(({ isUnsaved }) => isUnsaved);
    const read = entries.flatMap(({ handle, value }) =>
      value?.ruleset === this.ruleset && !unsaved.some((each) => each.handle === handle)
        ? { handle, roster: value as Content }
        : [],
    );
    this.kept = [...read, ...unsaved];
    this.broken = entries.filter(({ value }) => !value);
  }

  async add(roster: Content): Promise<Handle> {
    const handle = await window.portal.newRoster();
    this.kept = [...this.kept, { handle, roster }];
    void this.save(handle, roster);
    return handle;
  }

  async save(handle: Handle, roster: Content): Promise<void> {
    this.kept = this.kept.map((each) => (each.handle === handle ? { handle, roster } : each));
    const saved = await window.portal.saveRoster(handle, roster);
    if (saved.ok) return;
    this.kept = this.kept.map((each) => (each.roster === roster ? { ...each, isUnsaved: true } : each));
    notify(`${saved.message} Your work is still on screen, and can be shared as a file.`, 'error', 'roster');
  }

  async remove(handle: Handle): Promise<void> {
    const removed = await window.portal.deleteRoster(handle);
    if (!removed.ok) return notify(removed.message, 'error');
    this.kept = this.kept.filter((each) => each.handle !== handle);
    this.broken = this.broken.filter((each) => each.handle !== handle);
  }
}

export async function shareRoster(roster: Roster, name: string): Promise<void> {
  const shared = await window.portal.shareRoster(roster, name);
  if (!shared.ok) notify(shared.message, 'error');
  else if (shared.value !== null) notify(`Saved as ${shared.value}`);
}
