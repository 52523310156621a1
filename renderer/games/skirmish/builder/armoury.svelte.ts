import type { Handle } from '../../../../electron/bridge';
import { FORMAT } from '../../../../engine/core/limits';
import { firstFree, slugOf } from '../../../../engine/editing/ids';
import type { Battlegroup, SkirmishEpisode } from '../../../../engine/generated/skirmish';
import type { SkirmishRoster } from '../../../../engine/generated/skirmish-roster';
import { RosterShelf, shareRoster } from '../../../shell/rosters.svelte';
import { LONGEST_NAME } from './bench.svelte';

/** A battlegroup that a player can pick. */
export interface Holding {
  /** Tells it from every other. */
  readonly key: string;
  readonly group: Battlegroup;
  readonly origin: 'own' | 'ready' | 'drawn';
  /** Of one of the player's own. */
  readonly handle?: Handle;
  readonly isUnsaved?: boolean;
}

export const readyKey = (id: string): string => `ready:${id}`;
export const drawnHolding = (group: Battlegroup): Holding => ({
  key: crypto.randomUUID(),
  group,
  origin: 'drawn',
});

/** The battlegroups at hand for an episode: the player's own, from any episode, and the episode's. */
export class Armoury {
  readonly shelf = new RosterShelf<SkirmishRoster>('skirmish');
  readonly ready: readonly Holding[];
  readonly own: readonly Holding[] = $derived(
    this.shelf.kept
      .map(({ handle, roster, isUnsaved }): Holding => ({
        key: handle,
        group: roster.battlegroup,
        origin: 'own',
        handle,
        isUnsaved,
      }))
      .sort((a, b) => a.group.name.localeCompare(b.group.name, 'en', { numeric: true })),
  );

  constructor(readonly episode: SkirmishEpisode) {
    this.ready = episode.battlegroups.map((group) => ({ key: readyKey(group.id), group, origin: 'ready' }));
  }

  find(key: string | null | undefined): Holding | undefined {
    return [...this.own, ...this.ready].find((each) => each.key === key);
  }

  /** Keeps a copy as the player's own, under a name that no other has. Gives its key. */
  add(group: Battlegroup): Promise<string> {
    const names = [...this.own, ...this.ready].map((each) => each.group.name);
    const stem = names.includes(group.name)
      ? group.name.replace(/ \d+$/, '').slice(0, LONGEST_NAME)
      : group.name;
    const name = firstFree(stem, (text) => names.includes(text), ' ');
    return this.shelf.add(this.fileOf({ ...group, name }));
  }

  save(handle: Handle, group: Battlegroup): void {
    const kept = this.shelf.kept.find((each) => each.handle === handle);
    void this.shelf.save(handle, { ...kept?.roster, ...this.fileOf(group) });
  }

  share(group: Battlegroup): Promise<void> {
    return shareRoster(this.fileOf(group), group.name);
  }

  fileOf(group: Battlegroup): SkirmishRoster {
    const battlegroup = { ...group, id: slugOf(group.name) || 'battlegroup' };
    return { format: FORMAT, ruleset: 'skirmish', episode: this.episode.id, battlegroup };
  }
}
