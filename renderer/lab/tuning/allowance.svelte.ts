import { SvelteMap } from 'svelte/reactivity';
import type { Lever } from '../../../engine/balance/tuning/tunable';

/** Which numbers a tuning may change. A choice about a group also holds for the numbers that join it later. */
export class Allowance {
  sparesOthers = $state(false);

  private readonly groups = new SvelteMap<string, boolean>();
  /** By the lever's id. These go over the choice about its group. */
  private readonly exceptions = new SvelteMap<string, { group: string; isAllowed: boolean }>();

  /** Whether the author can choose it at all. */
  offers({ alsoIn }: Lever): boolean {
    return !this.sparesOthers || alsoIn.length === 0;
  }

  allows(lever: Lever): boolean {
    return (
      this.offers(lever) && (this.exceptions.get(lever.id)?.isAllowed ?? this.groups.get(lever.group) ?? true)
    );
  }

  spareOthers(isWanted: boolean): void {
    this.sparesOthers = isWanted;
  }

  setLever({ id, group }: Lever, isAllowed: boolean): void {
    this.exceptions.set(id, { group, isAllowed });
  }

  setGroup(group: string, isAllowed: boolean): void {
    this.groups.set(group, isAllowed);
    for (const [id, exception] of this.exceptions) if (exception.group === group) this.exceptions.delete(id);
  }
}
