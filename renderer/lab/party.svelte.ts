import type { Setup } from '../../engine/core/ruleset';
import type { Muster } from './lab-module';

/** Whom the bots take on the road: the scenario's party, until the author tries another. */
export class Party {
  readonly muster: Muster | null;
  readonly members: string[];
  private wished: string[] = $state.raw([]);

  constructor(musterNow: () => Muster | null) {
    this.muster = $derived(musterNow());
    this.members = $derived.by(() => {
      const { candidates = [], usual = [] } = this.muster ?? {};
      // Somebody may have been deleted since.
      const left = candidates.map(({ id }) => id).filter((id) => this.wished.includes(id));
      return left.length > 0 && !this.isTheUsual(left) ? left : usual;
    });
  }

  get isUsual(): boolean {
    return this.isTheUsual(this.members);
  }

  /** What a set-up needs for this party. */
  get choices(): Setup['choices'] {
    return this.isUsual ? undefined : this.muster?.choicesFor(this.members);
  }

  /** The last member must stay, and a full party takes nobody in. */
  canToggle(id: string): boolean {
    const { members, muster } = this;
    return members.includes(id) ? members.length > 1 : members.length < (muster?.most ?? 0);
  }

  toggle(id: string): void {
    const { members } = this;
    const toggled = members.includes(id) ? members.filter((each) => each !== id) : [...members, id];
    this.wished = this.isTheUsual(toggled) ? [] : toggled;
  }

  reset(): void {
    this.wished = [];
  }

  private isTheUsual(members: string[]): boolean {
    const usual = this.muster?.usual ?? [];
    return members.length === usual.length && members.every((id) => usual.includes(id));
  }
}
